import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import type { Attack, Senses } from '#shared/model';
import { SENSES } from '#shared/rules/senses';
import { useCampaign } from '../store';
import {
  Button,
  Checkbox,
  type CommitResult,
  DiceField,
  Grid,
  IconButton,
  NumberField,
  Row,
  Select,
  Table,
  TextField,
  VisuallyHidden,
} from '../ui';

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => CommitResult;
}

const USUAL_RANGE = 60;

/** A character's or creature's senses, each with its range. */
export function SenseFields({ value, onChange }: Props<Senses>): ReactNode {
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

/** A character's or creature's attacks. `totalOf` adds a column for the whole modifier. */
export function AttackFields({
  value,
  onChange,
  totalOf,
}: Props<Attack[]> & { totalOf?: (attack: Attack) => string }): ReactNode {
  const poisons = useCampaign(({ library }) => library.poisons);
  const poisonOptions = [
    { value: null, label: 'None' },
    ...poisons.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <>
      {value.length > 0 && (
        <Table label="Attacks">
          <thead>
            <tr>
              {['Attack', 'Missile', 'Bonus', ...(totalOf ? ['Roll'] : []), 'Damage', 'Poison'].map(
                (heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ),
              )}
              <th scope="col">
                <VisuallyHidden>Remove</VisuallyHidden>
              </th>
            </tr>
          </thead>
          <tbody>
            {value.map((attack, index) => {
              const change = (changes: Partial<Attack>): CommitResult =>
                onChange(value.with(index, { ...attack, ...changes }));
              const { name } = attack;
              return (
                <tr key={index}>
                  <td>
                    <TextField
                      hideLabel
                      label={`Attack ${index + 1}`}
                      value={name}
                      onCommit={(name) => change({ name })}
                    />
                  </td>
                  <td data-fit>
                    <Checkbox
                      hideLabel
                      label={`${name} is a missile`}
                      isSelected={attack.missile}
                      onChange={(missile) => change({ missile })}
                    />
                  </td>
                  <td data-fit>
                    <NumberField
                      hideLabel
                      showSign
                      label={`${name} bonus`}
                      width={52}
                      value={attack.bonus}
                      onCommit={(bonus) => change({ bonus })}
                    />
                  </td>
                  {totalOf && <td data-fit>{totalOf(attack)}</td>}
                  <td data-fit>
                    <DiceField
                      hideLabel
                      allowsEmpty
                      label={`${name} damage`}
                      width={84}
                      value={attack.damage}
                      onCommit={(damage) => change({ damage })}
                    />
                  </td>
                  <td data-fit>
                    <Select
                      hideLabel
                      label={`${name} poison`}
                      width={120}
                      options={poisonOptions}
                      value={attack.poisonId}
                      onChange={(poisonId) => change({ poisonId })}
                    />
                  </td>
                  <td data-fit>
                    <IconButton
                      size="small"
                      icon={Trash2}
                      label={`Remove ${name}`}
                      onPress={() => onChange(value.toSpliced(index, 1))}
                    />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </Table>
      )}
      <Row>
        <Button size="small" icon={Plus} adds onPress={() => onChange([...value, NEW_ATTACK])}>
          Add an attack
        </Button>
      </Row>
    </>
  );
}
