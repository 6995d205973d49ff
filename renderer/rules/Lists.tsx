import type { ReactNode } from 'react';
import { type ListEdit, titled } from '#shared/core';
import { STATISTICS, TRAP_EFFECTS } from '#shared/model';
import { featuresOf } from '#shared/rules/rulesets';
import { dispatch, useCampaign } from '../store';
import {
  Checkbox,
  type CommitResult,
  Grid,
  newId,
  NumberField,
  Panel,
  Row,
  Select,
  Stack,
  TextField,
} from '../ui';
import { AddButton, type ListRow, ListRows } from '../widgets';

interface ListProps<Item> {
  title: string;
  noun: string;
  items: readonly Item[];
  onEdit: (edit: ListEdit<Item>) => CommitResult;
  blank: () => NoInfer<Item>;
  children: (row: ListRow<Item>) => ReactNode;
}

function List<Item extends { name: string }>({ title, noun, blank, ...list }: ListProps<Item>): ReactNode {
  return (
    <Panel title={title}>
      <Stack gap={1}>
        <ListRows {...list} />
      </Stack>
      <Row>
        <AddButton size="small" onEdit={list.onEdit} blank={blank}>
          Add a {noun}
        </AddButton>
      </Row>
    </Panel>
  );
}

const STATISTIC_OPTIONS = STATISTICS.map((value) => ({ value, label: titled(value) }));
const EFFECT_OPTIONS = [null, ...TRAP_EFFECTS].map((value) => ({
  value,
  label: titled(value ?? 'no effect'),
}));

export function Lists(): ReactNode {
  const { skills, toolsets, dcGuide, trapKinds } = useCampaign(({ rules }) => rules);
  const { statistics } = useCampaign(featuresOf);
  return (
    <Grid min={380} fit align="start">
      {statistics && (
        <List
          title="Skills"
          noun="skill"
          items={skills}
          onEdit={(edit) => dispatch({ type: 'editSkills', edit })}
          blank={() => ({ id: newId(), name: 'New skill', statistic: 'spirit' as const, social: false })}
        >
          {({ field, choice, toggle, item, index }) => (
            <>
              <TextField {...field('name', `Skill ${index + 1}`)} />
              <Select
                {...choice('statistic', `${item.name}’s statistic`)}
                width={120}
                options={STATISTIC_OPTIONS}
              />
              <Checkbox {...toggle('social', 'Social')} hideLabel={false} />
            </>
          )}
        </List>
      )}
      <Grid min={280} fit align="start">
        <List
          title="DC guide"
          noun="step"
          items={dcGuide}
          onEdit={(edit) => dispatch({ type: 'editDcGuide', edit })}
          blank={() => ({ dc: 30, name: 'New step' })}
        >
          {({ field, item, index }) => (
            <>
              <NumberField {...field('dc', `${item.name} DC`)} width={56} />
              <TextField {...field('name', `Step ${index + 1}`)} />
            </>
          )}
        </List>
        {statistics && (
          <List
            title="Toolsets"
            noun="toolset"
            items={toolsets}
            onEdit={(edit) => dispatch({ type: 'editToolsets', edit })}
            blank={() => ({ id: newId(), name: 'New toolset' })}
          >
            {({ field, index }) => <TextField {...field('name', `Toolset ${index + 1}`)} />}
          </List>
        )}
        <List
          title="Kinds of trap"
          noun="kind"
          items={trapKinds}
          onEdit={(edit) => dispatch({ type: 'editTrapKinds', edit })}
          blank={() => ({ name: 'New kind', effect: null })}
        >
          {({ field, choice, index }) => (
            <>
              <TextField {...field('name', `Kind ${index + 1}`)} />
              <Select
                {...choice('effect', `What kind ${index + 1} does`)}
                width={104}
                options={EFFECT_OPTIONS}
              />
            </>
          )}
        </List>
      </Grid>
    </Grid>
  );
}
