import type { ReactNode } from 'react';
import type { Gear } from '#shared/model';
import { Chips, NumberField, optionsOf, Row } from '../ui';

type Counts = Record<string, number>;

interface ShareGearProps {
  gear: readonly Gear[];
  counts: Counts;
  /** Called with only what the GM has just changed. */
  onChange: (counts: Counts) => void;
}

/** How many go of each stack, and which of the single things. */
export function ShareGear({ gear, counts, onChange }: ShareGearProps): ReactNode {
  const [stacks, singles] = [gear.filter(({ count }) => count > 1), gear.filter(({ count }) => count === 1)];
  const chosen = singles.filter(({ id }) => counts[id]).map(({ id }) => id);

  function choose(ids: string[]): void {
    const toggled = singles.filter(({ id }) => ids.includes(id) !== chosen.includes(id));
    onChange(Object.fromEntries(toggled.map(({ id }) => [id, Number(ids.includes(id))])));
  }

  return (
    <>
      {singles.length > 0 && (
        <Chips label="Gear" options={optionsOf(singles)} value={chosen} onChange={choose} />
      )}
      {stacks.length > 0 && (
        <Row align="start">
          {stacks.map(({ id, name, count }) => (
            <NumberField
              key={id}
              label={name}
              width={name.length > 12 ? 192 : 92}
              min={0}
              max={count}
              description={`of ${count}`}
              value={counts[id] ?? 0}
              onDraft={(amount: number) => onChange({ [id]: amount })}
            />
          ))}
        </Row>
      )}
    </>
  );
}
