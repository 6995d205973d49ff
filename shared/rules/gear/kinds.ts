import { type GearKind, type GearUse, type NewGear, USUAL_SLEEPERS } from '../../model';

export const CLOTHING = ['coldGear', 'heatGear'] as const;
export type Clothing = (typeof CLOTHING)[number];

/** The plainest thing of each use. Clothes are worn, and so are no load. */
export const USUAL_GEAR: Readonly<Record<GearUse, GearKind>> = {
  tents: { name: 'Tent', load: 1, value: 0, use: 'tents', sleeps: 1 },
  fuel: { name: 'Fuel', load: 1, value: 0, use: 'fuel' },
  boat: { name: 'Boat', load: 0, value: 0, use: 'boat' },
  coldGear: { name: 'Cold gear', load: 0, value: 0, use: 'coldGear' },
  heatGear: { name: 'Heat gear', load: 0, value: 0, use: 'heatGear' },
  torch: { name: 'Torch', load: 0.2, value: 0, use: 'torch' },
  lantern: { name: 'Lantern', load: 1, value: 0, use: 'lantern' },
  oil: { name: 'Flask of oil', load: 0.2, value: 0, use: 'oil' },
};

/** How many people one of them serves at once. */
export function placesIn({ use, sleeps = USUAL_SLEEPERS }: GearKind): number {
  return use === 'tents' ? sleeps : 1;
}

export function isSameKind(a: GearKind, b: GearKind): boolean {
  return (
    a.name === b.name && a.load === b.load && a.value === b.value && a.use === b.use && a.sleeps === b.sleeps
  );
}

/** All but a character's plain set of clothing, which is only a tick on their sheet. */
export function isWorthListing(item: NewGear): boolean {
  return item.ownerId === undefined || !CLOTHING.some((use) => isSameKind(item, USUAL_GEAR[use]));
}
