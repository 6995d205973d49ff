import { z } from 'zod';
import { mustFind, plain, recordOf, refuse, removeWhere, titled } from '../../core';
import { ANIMAL_KINDS, type Campaign, id, STOCKS, type Supplies, suppliesSchema } from '../../model';
import { travellers } from '../party';
import { holdWater, inCoins } from '../travel';

/** The supplies that are shared out by number. */
export const STORES = [...STOCKS, 'waterskins'] as const;
export type Store = (typeof STORES)[number];

const ids = z.array(id).overwrite((all) => [...new Set(all)]);

/** What passes from one group to another. */
export const shareSchema = z.object({
  who: ids,
  stores: z.strictObject(recordOf(STORES, (store) => suppliesSchema.shape[store])).partial(),
  animalIds: ids,
  gearIds: ids,
});
export type Share = z.infer<typeof shareSchema>;
export type Things = Omit<Share, 'who'>;

/** The part of the group's living members that these are, from 0 to 1. */
export function partByHead(campaign: Campaign, who: readonly string[]): number {
  const living = travellers(campaign);
  return living.filter(({ id }) => who.includes(id)).length / Math.max(1, living.length);
}

/** Their share by head of each store and of each kind of animal. Gear stays until the GM says who takes it. */
export function shareByHead(campaign: Campaign, who: string[]): Share & { stores: Record<Store, number> } {
  const { supplies } = campaign;
  const part = partByHead(campaign, who);
  const animals = ANIMAL_KINDS.flatMap((kind) => {
    const alike = supplies.animals.filter((animal) => animal.kind === kind);
    return alike.slice(alike.length - Math.round(alike.length * part));
  });
  return {
    who,
    stores: recordOf(STORES, (store) => Math.min(supplies[store], Math.round(supplies[store] * part))),
    animalIds: animals.map(({ id }) => id),
    gearIds: [],
  };
}

export function everythingOf({ party, supplies }: Campaign): Share {
  return { who: party.map(({ id }) => id), ...allOf(supplies) };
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
    first.load = inCoins(first.load + item.load);
    removeWhere(gear, (other) => other.id === id);
  }
}

export function passThings(from: Supplies, to: Supplies, { stores, animalIds, gearIds }: Things): void {
  for (const store of STORES) {
    const [amount, held] = [stores[store] ?? 0, from[store]];
    if (amount > held) refuse(`${titled(store)}: there is only ${held}.`, 'invalid');
    from[store] = inCoins(held - amount);
    to[store] = inCoins(to[store] + amount);
  }
  move(from.animals, to.animals, animalIds, 'animal');
  move(from.gear, to.gear, gearIds, 'gear');
  poolCampGear(to, gearIds);
}

export function passShare(from: Campaign, to: Campaign, { who, ...things }: Share): void {
  passThings(from.supplies, to.supplies, things);
  for (const { supplies } of [from, to]) holdWater(supplies);
  for (const id of who) {
    const character =
      from.party.find((one) => one.id === id) ?? refuse('They are in another group.', 'missing');
    character.groupId = to.groupId;
  }
}
