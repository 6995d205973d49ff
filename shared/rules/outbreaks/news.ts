import { dayOf, peek } from '../../core';
import { type Campaign, MOST_OUTBREAKS, type OutbreakNews, type Place } from '../../model';
import type { Play } from '../engine';
import { setKnown } from '../places';
import { namesOfOutbreak } from './course';
import { isActive, isSameOutbreak, isShowing, keyOfOutbreak, type OutbreakKey, outbreaksAt } from './stages';

export function newsOf({ known }: Pick<Campaign, 'known'>): readonly OutbreakNews[] {
  return peek(known.outbreaks) ?? [];
}

/** The latest that either list has of each outbreak. */
export function poolNews(...lists: (readonly OutbreakNews[])[]): OutbreakNews[] {
  const all = lists.flat().sort((a, b) => a.day - b.day);
  const latest = new Map(all.map((news) => [keyOfOutbreak(news), news]));
  return [...latest.values()].slice(-MOST_OUTBREAKS);
}

function learn(
  { campaign, journal }: Play,
  key: OutbreakKey,
  stage: OutbreakNews['stage'],
  isTold: boolean,
): void {
  const [known, day] = [newsOf(campaign), dayOf(campaign.clock)];
  const old = known.find((news) => isSameOutbreak(news, key));
  if (!isTold && old?.stage === stage && (old.day === day || stage === 'over')) return;
  const { placeId, diseaseId } = key;
  campaign.known.outbreaks = [
    ...known.filter((news) => news !== old),
    { placeId, diseaseId, stage, day },
  ].slice(-MOST_OUTBREAKS);
  if (isTold || old?.stage !== stage)
    journal?.add(isTold ? 'outbreakHeard' : 'outbreakSeen', { ...namesOfOutbreak(campaign, key), stage });
}

/** The group sees for itself what has shown in a place, and that what it knew of there has passed. */
export function seeOutbreaks(play: Play, { id }: Place): void {
  const here = outbreaksAt(play.campaign, id);
  for (const outbreak of here) if (isShowing(outbreak)) learn(play, outbreak, outbreak.stage, false);
  for (const news of newsOf(play.campaign)) {
    if (news.placeId !== id) continue;
    const outbreak = here.find((one) => isSameOutbreak(one, news));
    // A place where it brews anew looks like one where it is over.
    const looksOver = !outbreak || !isActive(outbreak) || (!isShowing(outbreak) && news.stage !== 'brewing');
    if (looksOver) learn(play, news, 'over', false);
  }
}

/** The GM tells the group how things stand, which also tells it of the place. */
export function tellOfOutbreak(play: Play, key: OutbreakKey): void {
  const outbreak = outbreaksAt(play.campaign, key.placeId).find((one) => isSameOutbreak(one, key));
  setKnown(play.campaign, 'places', key.placeId);
  learn(play, key, outbreak && isActive(outbreak) ? outbreak.stage : 'over', true);
}
