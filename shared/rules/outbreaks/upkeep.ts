import { peek } from '../../core';
import type { Outbreak, WholeCampaign } from '../../model';
import { newsOf, poolNews } from './news';
import { bySeverity, keyOfOutbreak, type OutbreakKey } from './stages';

/** As if they had never been: no place is spared by them, and no group has heard of them. */
export function dropOutbreaks(whole: WholeCampaign, isDropped: (key: OutbreakKey) => boolean): void {
  const isKept = (key: OutbreakKey): boolean => !isDropped(key);
  whole.outbreaks = peek(whole.outbreaks).filter(isKept);
  for (const group of whole.groups)
    if (group.known.outbreaks) group.known.outbreaks = newsOf(group).filter(isKept);
}

/** A place has been merged into another. Where both had one disease, the worse outbreak stands. */
export function mergeOutbreaks(whole: WholeCampaign, id: string, intoId: string): void {
  const worst = new Map<string, Outbreak>();
  for (const outbreak of peek(whole.outbreaks)) {
    const rival = worst.get(keyOfOutbreak(outbreak));
    if (!rival || bySeverity(outbreak, rival) < 0) worst.set(keyOfOutbreak(outbreak), outbreak);
  }
  whole.outbreaks = [...worst.values()];
  for (const group of whole.groups) {
    if (group.known.outbreaks) group.known.outbreaks = poolNews(newsOf(group));
    if (group.gate?.placeId === id) group.gate.placeId = intoId;
  }
}
