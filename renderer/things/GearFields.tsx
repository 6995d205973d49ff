import type { ReactNode } from 'react';
import { GEAR_USES, type GearKind, type GearUse, MOST_COINS, USUAL_SLEEPERS } from '#shared/model';
import { NumberField, type Option, Row, Select } from '../ui';
import { controlsOf, type ListRow } from '../widgets';

const USE_NAMES: Record<GearUse, string> = {
  tents: 'Tent',
  fuel: 'Fuel',
  boat: 'Boat',
  coldGear: 'Cold gear',
  heatGear: 'Heat gear',
  torch: 'Torch',
  lantern: 'Lantern',
  oil: 'Lantern oil',
};

export const USE_OPTIONS: Option<GearUse | null>[] = [
  { value: null, label: 'Other gear' },
  ...GEAR_USES.map((value) => ({ value, label: USE_NAMES[value] })),
];

type KindRow = Pick<ListRow<GearKind>, 'item' | 'change'>;

function UseCell({ item: { name, use, sleeps = USUAL_SLEEPERS }, change }: KindRow): ReactNode {
  const { choice, field } = controlsOf(
    { use: use ?? null, sleeps },
    (changes) =>
      change(
        'use' in changes ? { use: changes.use ?? undefined, sleeps: undefined } : { sleeps: changes.sleeps },
      ),
    true,
  );
  return (
    <Row gap={1} style={{ width: 112 }}>
      <Select {...choice('use', `${name} counts as`)} width={112} options={USE_OPTIONS} />
      {use === 'tents' && (
        <NumberField
          {...field('sleeps', `How many ${name} sleeps`)}
          width={112}
          unit={sleeps === 1 ? 'sleeper' : 'sleepers'}
        />
      )}
    </Row>
  );
}

function AmountCell({ of, item, change }: KindRow & { of: 'load' | 'value' }): ReactNode {
  const label = `${of === 'load' ? 'Load' : 'Value'} of ${item.name}`;
  return (
    <NumberField
      {...controlsOf(item, change, true).field(of, label)}
      width={58}
      min={0}
      max={MOST_COINS}
      decimal
    />
  );
}

/** The columns that say what one of a thing is, for a `ListTable`. */
export const KIND_COLUMNS = {
  Load: ({ item, change }: KindRow) => <AmountCell of="load" item={item} change={change} />,
  Value: ({ item, change }: KindRow) => <AmountCell of="value" item={item} change={change} />,
  'Counts as': ({ item, change }: KindRow) => <UseCell item={item} change={change} />,
};
