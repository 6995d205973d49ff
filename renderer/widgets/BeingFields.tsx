import type { ReactNode } from 'react';
import { type ListEdit, titled } from '#shared/core';
import type { Attack, Senses } from '#shared/model';
import { SENSES } from '#shared/rules/senses';
import { Checkbox, type CommitResult, DiceField, Grid, NumberField, Row, TextField } from '../ui';
import { AddButton, ListTable } from './EditableList';
import { PoisonSelect } from './PoisonSelect';

interface SenseProps {
  value: Senses;
  onChange: (value: Senses) => CommitResult;
}

const USUAL_RANGE = 60;

/** A character's or creature's senses, each with its range. */
export function SenseFields({ value, onChange }: SenseProps): ReactNode {
  return (
    <Grid min={210} gap={2}>
      {SENSES.map((sense) => (
        <Row key={sense} wrap={false} style={{ minHeight: 32 }}>
          <Checkbox
            label={titled(sense)}
            isSelected={value[sense] > 0}
            onChange={(has) => onChange({ ...value, [sense]: has ? USUAL_RANGE : 0 })}
          />
          {value[sense] > 0 && (
            <NumberField
              hideLabel
              label={`${titled(sense)} range`}
              unit="ft"
              width={84}
              value={value[sense]}
              onCommit={(range) => onChange({ ...value, [sense]: range })}
            />
          )}
        </Row>
      ))}
    </Grid>
  );
}

const NEW_ATTACK: Attack = { name: 'Attack', missile: false, bonus: 0, damage: '1d6', poisonId: null };

interface AttackProps {
  attacks: Attack[];
  onEdit: (edit: ListEdit<Attack>) => CommitResult;
  /** Adds a column for each attack's whole modifier. */
  totals?: string[];
}

/** A character's or creature's attacks. */
export function AttackFields({ attacks, onEdit, totals }: AttackProps): ReactNode {
  return (
    <>
      <ListTable<Attack>
        label="Attacks"
        items={attacks}
        onEdit={onEdit}
        wide={['Attack']}
        size="small"
        columns={{
          Attack: ({ field, index }) => <TextField {...field('name', `Attack ${index + 1}`)} />,
          Missile: ({ toggle, item }) => <Checkbox {...toggle('missile', `${item.name} is a missile`)} />,
          Bonus: ({ field, item }) => (
            <NumberField {...field('bonus', `${item.name} bonus`)} showSign width={52} />
          ),
          ...(totals && { Roll: ({ index }) => totals[index] }),
          Damage: ({ field, item }) => (
            <DiceField {...field('damage', `${item.name} damage`)} allowsEmpty width={84} />
          ),
          Poison: ({ choice, item }) => (
            <PoisonSelect {...choice('poisonId', `${item.name} poison`)} width={120} />
          ),
        }}
      />
      <Row>
        <AddButton size="small" onEdit={onEdit} blank={() => NEW_ATTACK}>
          Add an attack
        </AddButton>
      </Row>
    </>
  );
}
