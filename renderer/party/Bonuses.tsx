import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Bonus, Campaign } from '#shared/model';
import { featuresOf, rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Button, IconButton, NumberField, type Option, Panel, Row, Select, Text, TextField } from '../ui';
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

export function Bonuses({ character: { bonuses }, edit, live }: SheetEditing): ReactNode {
  const targets = targetsOf(useCampaign());
  return (
    <Panel
      title="Bonuses"
      actions={
        <Button
          size="small"
          icon={Plus}
          adds
          onPress={() => edit({ bonuses: [...bonuses, { name: 'Bonus', value: 1, appliesTo: 'checks' }] })}
        >
          Add a bonus
        </Button>
      }
    >
      {bonuses.length === 0 && (
        <Text tone="soft">A lucky ring, a blessing, a limp: each is named in the rolls it touches.</Text>
      )}
      {bonuses.map((bonus, index) => {
        const changed = (changes: Partial<Bonus>): { bonuses: Bonus[] } => ({
          bonuses: bonuses.with(index, { ...bonus, ...changes }),
        });
        return (
          <Row key={index} wrap={false} align="start">
            <TextField
              hideLabel
              label={`Bonus ${index + 1}`}
              value={bonus.name}
              onCommit={(name) => edit(changed({ name }))}
            />
            <NumberField
              hideLabel
              showSign
              label={`${bonus.name} amount`}
              width={56}
              value={bonus.value}
              {...live((value: number) => changed({ value }))}
            />
            <Select
              hideLabel
              label={`${bonus.name} applies to`}
              width={170}
              options={targets}
              value={bonus.appliesTo}
              onChange={(appliesTo) => edit(changed({ appliesTo }))}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${bonus.name}`}
              onPress={() => edit({ bonuses: bonuses.toSpliced(index, 1) })}
            />
          </Row>
        );
      })}
    </Panel>
  );
}
