import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, peek, plain } from '../../core';
import { type Campaign, type Hex, LONGEST_LIST, type Lost, type Point, type Stretch } from '../../model';
import type { LostEnding } from '../../wording';
import {
  atlasOf,
  endOfHop,
  forEachValue,
  legsAhead,
  legsWalked,
  milesTravelled,
  nameOfPosition,
  positionOf,
  refreshLegs,
  trueLine,
  truePointAt,
} from '../../world';
import { type Play, somethingHappens } from '../engine';
import { CROSSED, lookAbout, raiseTo, reveal } from '../places';
import { dropRoute, quickestHops, setRoute } from '../routes';

/** Redraws the legs behind the group as they were really walked. Their miles stand. */
function correctTrail(campaign: Campaign, { turns }: Lost): void {
  const { journey } = campaign;
  const [atlas, since] = [atlasOf(campaign), turns[0]?.miles ?? 0];
  const endingAt = (end: Point) => ({ end: { ...end }, endName: nameOfPosition(atlas, end) });
  // The legs are replaced and not changed, since a forecast's runs share them.
  const { line: _line, ...origin } = plain(journey.origin);
  if (since < 0 && 'x' in origin.end)
    journey.origin = { ...origin, ...endingAt(truePointAt(campaign, 0, origin.end)) };
  for (const [at, [leg, start]] of [...legsWalked(peek(journey))].entries()) {
    if (!leg.line || start + leg.miles <= since) continue;
    const line = plain(trueLine(campaign, leg.line, start, start + leg.miles));
    journey.behind[at] = { ...leg, line, ...endingAt(line.at(-1) as Point) };
  }
}

function correctMap(campaign: Campaign, { seen }: Lost): void {
  const [hexes, crossed]: [Hex[], Hex[]] = [[], []];
  forEachValue(seen, (col, row, value) => {
    hexes.push({ col, row });
    if (value === CROSSED) crossed.push({ col, row });
  });
  reveal(campaign, hexes);
  raiseTo(campaign.known.hexes, crossed, CROSSED);
}

/** A lost group learns where it is, and is left there with no route. */
export function endStraying(play: Play, by: LostEnding): void {
  const { campaign, journal } = play;
  const lost = peek(campaign.lost);
  if (!lost) return;
  dropRoute(campaign);
  correctTrail(campaign, lost);
  correctMap(campaign, lost);
  campaign.lost = null;
  refreshLegs(campaign);
  lookAbout(play);
  journal?.add('lostEnds', { by });
}

/** The indexes of the stretches ahead that end where the GM meant the group to be: at a stop, a waypoint or the goal. */
function stopsAhead(campaign: Campaign): number[] {
  const { ahead } = campaign.journey;
  return legsAhead(campaign).flatMap(({ to, nights, rationsToBuy }, at) =>
    !to.passThrough || nights + rationsToBuy > 0 || ahead[at]?.isWaypoint || at === ahead.length - 1
      ? at
      : [],
  );
}

/** Finds a route to one of the old route's stops, with its plans, and follows the old one from there. */
function rejoinAt(play: Play, { id, nights, rationsToBuy, ...stop }: Stretch, rest: Stretch[]): boolean {
  const { campaign } = play;
  const { journey } = campaign;
  const hops = quickestHops(campaign, positionOf(campaign), [endOfHop(stop)]) ?? [];
  const [end] = hops.slice(-1).map(endOfHop);
  if (!end || (rest.length > 0 && !isEqual(end, endOfHop(stop)))) return false;
  if (journey.behind.length + hops.length + rest.length >= LONGEST_LIST) return false;
  setRoute(play, hops);
  // A montage that was ordered to the end of this leg knows it by its id.
  const plans = { nights, rationsToBuy, ...(!byId(journey.behind, id) && { id }) };
  Object.assign(journey.ahead.at(-1) ?? {}, plans, stop.isWaypoint && { isWaypoint: true });
  journey.ahead.push(...rest);
  return true;
}

/** A lost group learns where it is, and finds its route anew as far as its next stop. The rest stays as planned. */
export function findBearings(play: Play, by: LostEnding): void {
  const { campaign } = play;
  const { journey, lost } = campaign;
  if (!lost) return;
  // It may not yet have taken a step astray.
  if (lost.turns[0]?.miles === milesTravelled(campaign)) campaign.lost = null;
  else {
    const [old, stops] = [plain(journey.ahead), stopsAhead(campaign)];
    endStraying(play, by);
    somethingHappens(play);
    stops.some((at) => rejoinAt(play, old[at] as Stretch, old.slice(at + 1)));
  }
  refreshLegs(campaign);
}
