import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Creature, MOST_FOES } from '#shared/model';
import type { Band } from '#shared/rules/encounters';
import { IconButton, NumberField, Table } from '../../ui';
import { CreatureFinder } from './CreatureFinder';

const NUMBERS = [
  { key: 'maxHealth', name: 'Health', min: 1 },
  { key: 'defence', name: 'Defence', min: 0, max: 100 },
  { key: 'stealth', name: 'Stealth', min: -100, max: 100, showSign: true },
  { key: 'alertness', name: 'Alertness', min: 0, max: 100 },
] as const;

const COLUMNS = [{ name: 'How many', fit: true } as const, 'Creature', ...NUMBERS, null];

interface BandsFieldProps {
  bands: Band[];
  onChange: (bands: Band[]) => void;
}

function Bands({ bands, onChange }: BandsFieldProps): ReactNode {
  return (
    <Table label="Creatures to add" columns={COLUMNS}>
      {bands.map(({ creature, count }, index) => (
        <tr key={creature.id}>
          <td data-fit>
            <NumberField
              hideLabel
              label={`How many: ${creature.name}`}
              width={52}
              min={1}
              max={MOST_FOES}
              value={count}
              onDraft={(next) => onChange(bands.with(index, { creature, count: next }))}
            />
          </td>
          <th scope="row">{creature.name}</th>
          {NUMBERS.map(({ key, name, ...limits }) => (
            <td key={key} data-fit>
              <NumberField
                {...limits}
                hideLabel
                label={`${name}: ${creature.name}`}
                width={52}
                value={creature[key]}
                onDraft={(value) =>
                  onChange(bands.with(index, { creature: { ...creature, [key]: value }, count }))
                }
              />
            </td>
          ))}
          <td data-fit>
            <IconButton
              size="small"
              icon={X}
              label={`Leave out ${creature.name}`}
              onPress={() => onChange(bands.toSpliced(index, 1))}
            />
          </td>
        </tr>
      ))}
    </Table>
  );
}

/** Which creatures to bring in, how many, and with what numbers. */
export function BandsField({ bands, onChange }: BandsFieldProps): ReactNode {
  function pick(creature: Creature, count: number): void {
    const index = bands.findIndex((band) => band.creature.id === creature.id);
    const band = bands[index];
    onChange(
      band ? bands.with(index, { ...band, count: band.count + count }) : [...bands, { creature, count }],
    );
  }

  return (
    <>
      <CreatureFinder onPick={pick} />
      {bands.length > 0 && <Bands bands={bands} onChange={onChange} />}
    </>
  );
}
