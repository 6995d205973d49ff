import { z } from 'zod';
import { counted, mustFind, plain, recordOf, refuse, removeWhere, titled, toHundredths } from '../../core';
import { id, STOCKS, type Supplies, suppliesSchema } from '../../model';
import { goods } from '../../wording';

/** The supplies that are shared out by number. */
export const STORES = [...STOCKS, 'waterskins'] as const;
export type Store = (typeof STORES)[number];

export const idSet = z.array(id).overwrite((all) => [...new Set(all)]);

/** What is taken out of some supplies, for another group or a stash. */
export const thingsSchema = z.object({
  stores: z.strictObject(recordOf(STORES, (store) => suppliesSchema.shape[store])).partial(),
  animalIds: idSet,
  gearIds: idSet,
});
export type Things = z.infer<typeof thingsSchema>;

export function noSupplies(): Supplies {
  return { ...recordOf(STORES, () => 0), gear: [], animals: [] };
}

export function allOf(supplies: Supplies): Things {
  return {
    stores: recordOf(STORES, (store) => supplies[store]),
    animalIds: supplies.animals.map(({ id }) => id),
    gearIds: supplies.gear.map(({ id }) => id),
  };
}

/** One such item stands for everyone's, and so can be divided. */
export function isShared({ use }: Supplies['gear'][number]): boolean {
  return use === 'tents' || use === 'fuel';
}

function move<Item extends { id: string }>(from: Item[], to: Item[], ids: string[], what: string): void {
  to.push(...ids.map((id) => plain(mustFind(from, id, what))));
  removeWhere(from, ({ id }) => ids.includes(id));
}

/** Tents or fuel that were shared out at a split become one item again. */
function poolCampGear({ gear }: Supplies, newIds: string[]): void {
  for (const id of newIds) {
    const item = mustFind(gear, id, 'gear');
    const first = gear.find(({ use, name }) => use === item.use && name === item.name);
    if (!isShared(item) || !first || first.id === id) continue;
    first.load = toHundredths(first.load + item.load);
    removeWhere(gear, (other) => other.id === id);
  }
}

export function passThings(from: Supplies, to: Supplies, { stores, animalIds, gearIds }: Things): void {
  for (const store of STORES) {
    const [amount, held] = [stores[store] ?? 0, from[store]];
    if (amount > held) refuse(`${titled(store)}: there is only ${held}.`, 'invalid');
    from[store] = toHundredths(held - amount);
    to[store] = toHundredths(to[store] + amount);
  }
  move(from.animals, to.animals, animalIds, 'animal');
  move(from.gear, to.gear, gearIds, 'gear');
  poolCampGear(to, gearIds);
}

/** "3 rations", "Rope". Empty for nothing. */
export function thingsInWords(things: Supplies): string[] {
  return [
    ...STOCKS.filter((key) => things[key] > 0).map((key) => goods(key, things[key])),
    ...(things.waterskins > 0 ? [counted(things.waterskins, 'waterskin')] : []),
    ...[...things.gear, ...things.animals].map(({ name }) => name),
  ];
}
