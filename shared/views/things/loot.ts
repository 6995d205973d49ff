import { HOUR } from '../../core';
import type { Campaign, Entry, Spoils } from '../../model';
import { eventOf } from '../../wording';

/**
 * The fallen who still lie at hand: the group has not marched since, and no hour has passed. A fight in the `lastStep`
 * counts wherever that step has left the group, as the GM has had no chance to search it.
 */
export function spoilsAtHand({ scene, clock, activity }: Campaign, lastStep: readonly Entry[]): Spoils[] {
  if (scene.fight || !scene.spoils) return [];
  const ended = lastStep.filter((entry) => eventOf(entry)?.type === 'encounterEnd').map(({ at }) => at);
  const since = activity === 'travel' ? clock : clock - HOUR;
  return scene.spoils.filter(({ at }) => at >= since || ended.includes(at));
}
