import type { ReactNode } from 'react';
import { edited } from '#shared/core';
import { type Creature, SAVES } from '#shared/model';
import { rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../../store';
import { Eyebrow, Grid, NumberField, TextArea, type CommitResult } from '../../ui';
import { AttackFields, SenseFields } from '../../widgets';

interface CreatureFieldsProps {
  creature: Creature;
  onChange: (changes: Partial<Creature>) => CommitResult;
}

const NUMBERS = [
  { field: 'maxHealth', label: 'Full health', showSign: false },
  { field: 'defence', label: 'Defence', showSign: false },
  { field: 'alertness', label: 'Alertness', showSign: false },
  { field: 'initiative', label: 'Initiative', showSign: true },
  { field: 'stealth', label: 'Stealth', showSign: true },
] as const;

/** A creature's numbers, whether it is in the library or in the scene. */
export function CreatureFields({ creature, onChange }: CreatureFieldsProps): ReactNode {
  const { saves } = creature;
  const named = useCampaign((campaign) => rulesetOf(campaign).saves);
  return (
    <>
      <Grid min={96} gap={2} align="start">
        {NUMBERS.map(({ field, ...look }) => (
          <NumberField
            key={field}
            {...look}
            value={creature[field]}
            onCommit={(value) => onChange({ [field]: value })}
          />
        ))}
        {SAVES.map((save) => (
          <NumberField
            key={save}
            label={named.find(({ standsFor }) => standsFor === save)?.name ?? save}
            showSign
            value={saves[save]}
            onCommit={(value) => onChange({ saves: { ...saves, [save]: value } })}
          />
        ))}
      </Grid>
      <AttackFields
        attacks={creature.attacks}
        onEdit={(edit) => onChange({ attacks: edited(creature.attacks, edit) })}
      />
      <Eyebrow>Senses</Eyebrow>
      <SenseFields value={creature.senses} onChange={(senses) => onChange({ senses })} />
      <TextArea label="Notes" value={creature.notes} onCommit={(notes) => onChange({ notes })} />
    </>
  );
}
