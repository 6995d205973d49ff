import { peek, removeWhere } from '../../core';
import { type Campaign, type Journey, type Leg, MOST_VISITS, type Place, type Visit } from '../../model';
import { currentPlace, hopsFrom, lineOfLeg } from '../../world';
import { ask, holdClock, type Play, remember, somethingHappens } from '../engine';
import { setKnown } from './known';
import { confirmSketch, lookAbout } from './sight';

/** When the group reached the place where it stands, or the last that it was at. */
export function arrivalOf({ marks, startedAt }: Journey): number {
  return marks.findLast(({ kind }) => kind === 'place')?.at ?? startedAt;
}

export function placeJustReached(campaign: Campaign): Place | undefined {
  const { journey, clock } = campaign;
  return journey.behind.length > 0 && arrivalOf(journey) === clock ? currentPlace(campaign) : undefined;
}

/** The visits to a place, latest first. That of the group in view, if it is there now, has no end. */
export function visitsTo(
  campaign: Campaign,
  placeId: string,
): (Omit<Visit, 'until'> & { until: number | null })[] {
  const { world, journey, groupId } = campaign;
  const past = world.visits.filter((visit) => visit.placeId === placeId).reverse();
  if (currentPlace(campaign)?.id !== placeId) return past;
  const from = arrivalOf(journey);
  const earlier = past.filter((visit) => visit.groupId !== groupId || visit.from !== from);
  return [{ placeId, groupId, from, until: null }, ...earlier];
}

// A forecast has no journal, and its world remembers nothing. It keeps a map only where what the group knows matters.

export function noteDeparture(play: Play, { wayId }: Leg): void {
  if (!play.journal) return;
  if (wayId !== null) setKnown(play.campaign, 'ways', wayId);
  noteLeaving(play);
}

/** Ends the group's visit to the place where it stands. */
export function noteLeaving(play: Play): void {
  const { campaign } = play;
  const { world, journey, groupId, clock } = campaign;
  const placeId = currentPlace(campaign)?.id;
  if (placeId === undefined) return;
  setKnown(campaign, 'places', placeId);
  const [from, last] = [arrivalOf(journey), world.visits.at(-1)];
  // A group may board and then think better of it.
  if (last?.placeId === placeId && last.groupId === groupId && last.from === from) last.until = clock;
  else remember(play, world.visits, { placeId, groupId, from, until: clock }, MOST_VISITS);
}

/** The group has reached the end of a leg. The GM has a place to describe, and may have a way to choose. */
export function noteArrival(play: Play, { to, wayId }: Leg): void {
  const { world, journey } = play.campaign;
  if (!play.journal && !world.map) return;
  setKnown(play.campaign, 'places', to.id);
  if (play.journal) confirmSketch(play.campaign);
  // A way from a place that is not on the map has no hexes to enter.
  if (wayId !== null && !lineOfLeg(play.campaign, journey.behind.length - 1)) lookAbout(play);
  if (play.montage) return;
  const mustChoose = journey.ahead.length === 0 && standsAtFork(play.campaign);
  if (mustChoose) ask(play, { kind: 'fork' });
  if (mustChoose || !to.passThrough) {
    somethingHappens(play);
    holdClock(play);
  }
}

/** Whatever else a group does at a fork answers "Which way?" for now. */
export function stayAtFork({ prompts }: Campaign): void {
  removeWhere(prompts, ({ kind }) => kind === 'fork');
}

/** The group is at a place with more than one way on, besides the one that it came by. */
export function standsAtFork(campaign: Campaign): boolean {
  const { world, journey } = campaign;
  const [place, { wayId }] = [currentPlace(campaign), journey.behind.at(-1) ?? journey.origin];
  const hops = place ? hopsFrom(peek(world.ways), { placeId: place.id }) : [];
  return hops.filter((hop) => hop.wayId !== wayId).length > 1;
}
