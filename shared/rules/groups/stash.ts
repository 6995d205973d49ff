import { counted, plain, recordOf } from '../../core';
import { STOCKS, type Supplies, type World } from '../../model';
import { goods } from '../../wording';
import { allOf, passThings, STORES } from './shares';

export function noSupplies(): Supplies {
  return { ...recordOf(STORES, () => 0), gear: [], animals: [] };
}

/** A copy of all that has been left at a place. Two places that were merged may each have had a stash. */
export function stashAt({ stashes }: World, placeId: string): Supplies {
  const all = noSupplies();
  for (const stash of stashes) if (stash.placeId === placeId) passThings(plain(stash), all, allOf(stash));
  return all;
}

/** "3 rations", "Rope". Empty for nothing. */
export function thingsInWords(things: Supplies): string[] {
  return [
    ...STOCKS.filter((key) => things[key] > 0).map((key) => goods(key, things[key])),
    ...(things.waterskins > 0 ? [counted(things.waterskins, 'waterskin')] : []),
    ...[...things.gear, ...things.animals].map(({ name }) => name),
  ];
}
