import { dayOf, removeWhere } from '../../core';
import type { Camp, Campaign, Character, Journey, Mark } from '../../model';
import { milesTravelled } from '../../world';
import { type Play, remember } from '../engine';

/** The trail is for the route's picture. The journal keeps what drops off its far end. */
const KEPT = 2000;
const LONGEST_TEXT = 200;

export function markTrail(play: Play, kind: Mark['kind'], of: string | Character): void {
  const { journey, clock } = play.campaign;
  const subject =
    typeof of === 'string' ? { text: of.slice(0, LONGEST_TEXT) } : { text: of.name, who: of.id };
  remember(play, journey.marks, { at: clock, miles: milesTravelled(play.campaign), kind, ...subject }, KEPT);
}

export function unmarkEncounter({ campaign: { journey } }: Play, markedAt: number | undefined): void {
  const mark = journey.marks.findLast(({ kind, at }) => kind === 'encounter' && at === markedAt);
  removeWhere(journey.marks, (other) => other === mark);
}

export function unmarkDeath({ campaign }: Play, { id, death }: Character): void {
  removeWhere(
    campaign.journey.marks,
    (mark) => mark.kind === 'death' && mark.who === id && mark.at === death?.at,
  );
}

export function renameOnTrail({ campaign }: Play, { id }: Character, name: string): void {
  for (const mark of campaign.journey.marks) if (mark.who === id) mark.text = name;
}

/** How far the party had come by the end of yesterday. No camp is marked at a journey's end, but the place is. */
export function milesBeforeToday({ journey, clock }: Campaign): number {
  const isEarlier = ({ at }: Camp | Mark): boolean => dayOf(at) < dayOf(clock);
  return Math.max(
    journey.camps.findLast(isEarlier)?.miles ?? 0,
    journey.marks.findLast(isEarlier)?.miles ?? 0,
  );
}

export function markCamp(play: Play, camp: Camp): void {
  remember(play, play.campaign.journey.camps, camp, KEPT);
}

/** Not `at(-1)`, which a forecast finds slow. */
export function lastCamp({ camps }: Journey): Camp | undefined {
  return camps.length > 0 ? camps[camps.length - 1] : undefined;
}

/** On a long day the party eats on the move, and camps where the march ends. */
export function moveCamp({ campaign }: Play): void {
  const { journey, clock } = campaign;
  const camp = lastCamp(journey);
  if (camp && dayOf(camp.at) === dayOf(clock)) camp.miles = milesTravelled(campaign);
}
