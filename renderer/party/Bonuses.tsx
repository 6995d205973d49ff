import type { ReactNode } from 'react';
import type { ListEdit } from '#shared/core';
import type { Bonus, Campaign } from '#shared/model';
import { featuresOf, rulesetOf } from '#shared/rules/rulesets';
import { dispatch, useCampaign } from '../store';
import { type CommitResult, NumberField, type Option, Panel, Select, Text, TextField } from '../ui';
import { AddButton, ListRows } from '../widgets';
import type { SheetEditing } from './useSheet';

function targetsOf(campaign: Campaign): Option<string>[] {
  const ruleset = rulesetOf(campaign);
  const skills = ruleset.skills(campaign.rules);
  const named = [
    ...ruleset.saves.filter((save) => !skills.some(({ id }) => id === save.id)),
    ...skills,
    ...(featuresOf(campaign).statistics ? campaign.rules.toolsets : []),
  ];
  return [
    { value: 'checks', label: 'All checks' },
    { value: 'saves', label: 'All saves' },
    { value: 'attacks', label: 'All attacks' },
    { value: 'initiative', label: 'Initiative' },
    ...named.map(({ id, name }) => ({ value: id, label: name })),
  ];
}

export function Bonuses({ character: { id, bonuses }, draft }: SheetEditing): ReactNode {
  const targets = useCampaign(targetsOf);
  function onEdit(edit: ListEdit<Bonus>): CommitResult {
    draft({});
    return dispatch({ type: 'editBonuses', id, edit });
  }
  return (
    <Panel
      title="Bonuses"
      actions={
        <AddButton
          size="small"
          onEdit={onEdit}
          blank={() => ({ name: 'Bonus', value: 1, appliesTo: 'checks' })}
        >
          Add a bonus
        </AddButton>
      }
    >
      {bonuses.length === 0 && (
        <Text tone="soft">A lucky ring, a blessing, a limp: each is named in the rolls it touches.</Text>
      )}
      <ListRows items={bonuses} onEdit={onEdit} align="start">
        {({ field, choice, item, index }) => (
          <>
            <TextField {...field('name', `Bonus ${index + 1}`)} />
            <NumberField
              {...field('value', `${item.name} amount`)}
              showSign
              width={56}
              onDraft={(value) => draft({ bonuses: bonuses.with(index, { ...item, value }) })}
            />
            <Select {...choice('appliesTo', `${item.name} applies to`)} width={170} options={targets} />
          </>
        )}
      </ListRows>
    </Panel>
  );
}
