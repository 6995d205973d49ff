import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Refusal, titled } from '#shared/core';
import { type Rules, STATISTICS } from '#shared/model';
import { featuresOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import {
  Button,
  Checkbox,
  Grid,
  IconButton,
  newId,
  NumberField,
  Panel,
  Row,
  Select,
  Stack,
  TextField,
} from '../ui';
import { changeRules, commitRules } from './change';

type ListName = 'skills' | 'toolsets' | 'dcGuide' | 'trapKinds';

interface ListProps<Item> {
  title: string;
  list: ListName;
  items: readonly Item[];
  noun: string;
  blank: () => Item;
  nameOf: (item: Item) => string;
  children: (item: Item, replace: (item: Item) => Refusal | undefined, label: string) => ReactNode;
}

function List<Item>({ title, list, items, noun, blank, nameOf, children }: ListProps<Item>): ReactNode {
  return (
    <Panel title={title}>
      <Stack gap={1}>
        {items.map((item, index) => (
          <Row key={index} wrap={false}>
            {children(
              item,
              (other) => commitRules({ [list]: items.with(index, other) }),
              `${titled(noun)} ${index + 1}`,
            )}
            <IconButton
              icon={Trash2}
              label={`Remove ${nameOf(item)}`}
              onPress={() => changeRules({ [list]: items.toSpliced(index, 1) })}
            />
          </Row>
        ))}
      </Stack>
      <Row>
        <Button size="small" icon={Plus} adds onPress={() => changeRules({ [list]: [...items, blank()] })}>
          Add a {noun}
        </Button>
      </Row>
    </Panel>
  );
}

const nameOf = ({ name }: { name: string }): string => name;
const STATISTIC_OPTIONS = STATISTICS.map((value) => ({ value, label: titled(value) }));

function Skills({ skills }: Pick<Rules, 'skills'>): ReactNode {
  const blank = (): Rules['skills'][number] => ({
    id: newId(),
    name: 'New skill',
    statistic: 'spirit',
    social: false,
  });
  return (
    <List title="Skills" list="skills" items={skills} noun="skill" blank={blank} nameOf={nameOf}>
      {(skill, replace, label) => (
        <>
          <TextField
            hideLabel
            label={label}
            value={skill.name}
            onCommit={(name) => replace({ ...skill, name })}
          />
          <Select
            hideLabel
            label={`${skill.name}’s statistic`}
            width={120}
            options={STATISTIC_OPTIONS}
            value={skill.statistic}
            onChange={(statistic) => replace({ ...skill, statistic })}
          />
          <Checkbox
            label="Social"
            isSelected={skill.social}
            onChange={(social) => replace({ ...skill, social })}
          />
        </>
      )}
    </List>
  );
}

export function Lists(): ReactNode {
  const campaign = useCampaign();
  const { skills, toolsets, dcGuide, trapKinds } = campaign.rules;
  const { statistics } = featuresOf(campaign);
  return (
    <Grid min={380} fit align="start">
      {statistics && <Skills skills={skills} />}
      <Grid min={280} fit align="start">
        <List
          title="DC guide"
          list="dcGuide"
          items={dcGuide}
          noun="step"
          blank={() => ({ dc: 30, name: 'New step' })}
          nameOf={nameOf}
        >
          {(step, replace, label) => (
            <>
              <NumberField
                hideLabel
                label={`${step.name} DC`}
                width={56}
                value={step.dc}
                onCommit={(dc) => replace({ ...step, dc })}
              />
              <TextField
                hideLabel
                label={label}
                value={step.name}
                onCommit={(name) => replace({ ...step, name })}
              />
            </>
          )}
        </List>
        {statistics && (
          <List
            title="Toolsets"
            list="toolsets"
            items={toolsets}
            noun="toolset"
            blank={() => ({ id: newId(), name: 'New toolset' })}
            nameOf={nameOf}
          >
            {(toolset, replace, label) => (
              <TextField
                hideLabel
                label={label}
                value={toolset.name}
                onCommit={(name) => replace({ ...toolset, name })}
              />
            )}
          </List>
        )}
        <List
          title="Kinds of trap"
          list="trapKinds"
          items={trapKinds}
          noun="kind"
          blank={() => 'New kind'}
          nameOf={String}
        >
          {(kind, replace, label) => <TextField hideLabel label={label} value={kind} onCommit={replace} />}
        </List>
      </Grid>
    </Grid>
  );
}
