import { z } from 'zod';
import { counted, mustFind, plain, recordOf, refuse, removeWhere, titled, toHundredths } from '../../core';
import { count, id, STOCKS, type Supplies, suppliesSchema } from '../../model';
import { gearAsGoods, goods } from '../../wording';
import { putGear, takeGear } from '../gear';

/** The supplies that are shared out by number. */
export const STORES = [...STOCKS, 'waterskins'] as const;
export type Store = (typeof STORES)[number];

export const idSet = z.array(id).overwrite((all) => [...new Set(all)]);

/** What is taken out of some supplies, for another group or a stash. */
export const thingsSchema = z.object({
  stores: z.strictObject(recordOf(STORES, (store) => suppliesSchema.shape[store])).partial(),
  animalIds: idSet,
  /** How many of each, by its id. */
  gear: z.record(id, count),
});
export type Things = z.infer<typeof thingsSchema>;

export function noSupplies(): Supplies {
  return { ...recordOf(STORES, () => 0), gear: [], animals: [] };
}

export function allOf(supplies: Supplies): Things {
  return {
    stores: recordOf(STORES, (store) => supplies[store]),
    animalIds: supplies.animals.map(({ id }) => id),
    gear: Object.fromEntries(supplies.gear.map(({ id, count }) => [id, count])),
  };
}

export function passThings(from: Supplies, to: Supplies, { stores, animalIds, gear }: Things): void {
  for (const store of STORES) {
    const [amount, held] = [stores[store] ?? 0, from[store]];
    if (amount > held) refuse(`${titled(store)}: there is only ${held}.`, 'invalid');
    from[store] = toHundredths(held - amount);
    to[store] = toHundredths(to[store] + amount);
  }
  to.animals.push(...animalIds.map((id) => plain(mustFind(from.animals, id, 'animal'))));
  removeWhere(from.animals, ({ id }) => animalIds.includes(id));
  for (const [id, count] of Object.entries(gear)) if (count > 0) putGear(to, takeGear(from, id, count));
}

/** "3 rations", "Rope". Empty for nothing. */
export function thingsInWords(things: Supplies): string[] {
  return [
    ...STOCKS.filter((key) => things[key] > 0).map((key) => goods(key, things[key])),
    ...(things.waterskins > 0 ? [counted(things.waterskins, 'waterskin')] : []),
    ...things.gear.map(gearAsGoods),
    ...things.animals.map(({ name }) => name),
  ];
}
