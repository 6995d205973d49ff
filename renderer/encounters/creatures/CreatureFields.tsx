import type { ReactNode } from 'react';
import type { ListEdit } from '#shared/core';
import { type Attack, type Creature, SAVES, USUAL_TEMPER } from '#shared/model';
import { rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../../store';
import {
  Checkbox,
  Eyebrow,
  Grid,
  NumberField,
  optionsOf,
  Row,
  Select,
  TextArea,
  TextField,
  useByName,
  type CommitResult,
} from '../../ui';
import { AttackFields, controlsOf, SenseFields } from '../../widgets';
import { TEMPER_OPTIONS } from '../tempers';

interface CreatureFieldsProps {
  creature: Creature;
  onChange: (changes: Partial<Creature>) => CommitResult;
  onAttacks: (edit: ListEdit<Attack>) => CommitResult;
}

/** A creature's numbers, whether it is in the library or in the scene. */
export function CreatureFields({ creature, onChange, onAttacks }: CreatureFieldsProps): ReactNode {
  const { field } = controlsOf(creature, onChange);
  const { temper = USUAL_TEMPER, fearless = false, carries = '', lootTableId = null } = creature;
  const {
    choice,
    toggle,
    field: optional,
  } = controlsOf({ temper, fearless, carries, lootTableId }, (changes) => onChange(changes));
  const tables = useByName(useCampaign(({ library }) => library.tables));
  const saves = controlsOf(creature.saves, (changes) =>
    onChange({ saves: { ...creature.saves, ...changes } }),
  );
  const named = useCampaign((campaign) => rulesetOf(campaign).saves);
  return (
    <>
      <Grid min={96} gap={2} align="start">
        <NumberField {...field('maxHealth', 'Full health')} />
        <NumberField {...field('defence', 'Defence')} />
        <NumberField {...field('alertness', 'Alertness')} />
        <NumberField {...field('initiative', 'Initiative')} showSign />
        <NumberField {...field('stealth', 'Stealth')} showSign />
        {SAVES.map((save) => (
          <NumberField
            key={save}
            {...saves.field(save, named.find(({ standsFor }) => standsFor === save)?.name ?? save)}
            showSign
          />
        ))}
      </Grid>
      <AttackFields attacks={creature.attacks} onEdit={onAttacks} />
      <Row gap={4} align="end">
        <Select {...choice('temper', 'Temper')} options={TEMPER_OPTIONS} />
        <Checkbox
          {...toggle('fearless', 'Fearless')}
          description="It fights on when half of its side is down."
        />
      </Row>
      <Grid min={200} gap={2} fit align="start">
        <TextField {...optional('carries', 'Each carries')} placeholder="a spear, 2d6 coins" />
        <Select
          {...choice('lootTableId', 'Loot table')}
          options={[{ value: null, label: 'None' }, ...optionsOf(tables)]}
        />
      </Grid>
      <Eyebrow>Senses</Eyebrow>
      <SenseFields value={creature.senses} onChange={(senses) => onChange({ senses })} />
      <TextArea {...field('notes', 'Notes')} />
    </>
  );
}
