import { plain } from '../../core';
import type { Campaign, Supplies, Way, World } from '../../model';
import { atlasOf, currentPlace, groundOfWay, waysAt } from '../../world';
import { allOf, noSupplies, passThings } from '../supplies';

/** A copy of all that has been left at a place. Two places that were merged may each have had a stash. */
export function stashAt({ stashes }: World, placeId: string): Supplies {
  const all = noSupplies();
  for (const stash of stashes) if (stash.placeId === placeId) passThings(plain(stash), all, allOf(stash));
  return all;
}

export const KEEP_IN_WORDS = {
  stabled: 'Animals are stabled here until someone comes for them.',
  grazing: 'Animals graze here until someone comes for them.',
  thirsty: 'There is no water here, so no animal can be left.',
  hungry: 'The land is barren all round and nobody here feeds travellers, so no animal can be left.',
};

/** How animals would fare if they were left at the place where the group is. */
export function keepOfAnimals(campaign: Campaign): keyof typeof KEEP_IN_WORDS {
  const place = currentPlace(campaign);
  if (!place?.water) return 'thirsty';
  if (place.feeds) return 'stabled';
  const atlas = atlasOf(campaign);
  const around = waysAt(atlas.ways, place.id);
  const isBarren = (way: Way): boolean => groundOfWay(atlas, way).barren;
  return around.length > 0 && around.every(isBarren) ? 'hungry' : 'grazing';
}
