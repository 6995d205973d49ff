import { removeWhere } from '../engine/lookup';
import { remember, type Turn } from '../engine/turn';
import type { Camp, Campaign, Character, Mark } from '../model';
import { dayOf } from '../time/units';
import { milesTravelled } from './position';

/** The trail is for the route's picture. The journal keeps what drops off its far end. */
const KEPT = 2000;
const LONGEST_TEXT = 200;

export function markTrail(turn: Turn, kind: Mark['kind'], text: string): void {
  const { journey, clock } = turn.campaign;
  remember(
    turn,
    journey.marks,
    { at: clock, miles: milesTravelled(journey), kind, text: text.slice(0, LONGEST_TEXT) },
    KEPT,
  );
}

export function unmarkDeath({ campaign }: Turn, { name, death }: Character): void {
  removeWhere(
    campaign.journey.marks,
    (mark) => mark.kind === 'death' && mark.text === name && mark.at === death?.at,
  );
}

/** The pins of an illness or a death go by the character's name. */
export function renameOnTrail({ campaign }: Turn, from: string, to: string): void {
  for (const mark of campaign.journey.marks)
    if ((mark.kind === 'illness' || mark.kind === 'death') && mark.text === from) mark.text = to;
}

/** How far the party had come by the end of yesterday. No camp is marked at a journey's end, but the place is. */
export function milesBeforeToday({ journey, clock }: Campaign): number {
  const isEarlier = ({ at }: Camp | Mark): boolean => dayOf(at) < dayOf(clock);
  return Math.max(
    journey.camps.findLast(isEarlier)?.miles ?? 0,
    journey.marks.findLast(isEarlier)?.miles ?? 0,
  );
}

export function markCamp(turn: Turn, camp: Camp): void {
  remember(turn, turn.campaign.journey.camps, camp, KEPT);
}

/** On a long day the party eats on the move, and camps where the march ends. */
export function moveCamp({ campaign: { journey, clock } }: Turn): void {
  const camp = journey.camps.at(-1);
  if (camp && dayOf(camp.at) === dayOf(clock)) camp.miles = milesTravelled(journey);
}
