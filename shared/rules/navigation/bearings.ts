import { peek } from '../../core';
import { type Campaign, type Hex, LONGEST_LIST, type Lost, type Point } from '../../model';
import type { LostEnding } from '../../wording';
import {
  atlasOf,
  forEachValue,
  legsWalked,
  milesTravelled,
  nameOfPosition,
  refreshLegs,
  toKeep,
  trueLine,
  truePointAt,
} from '../../world';
import { type Play, somethingHappens } from '../engine';
import { CROSSED, lookAbout, raiseTo, reveal } from '../places';
import { findRouteAnew } from '../routes';

/** Redraws the legs behind the group as they were really walked. Their miles stand. */
function correctTrail(campaign: Campaign, { turns }: Lost): void {
  const { journey } = campaign;
  const [atlas, since] = [atlasOf(campaign), turns[0]?.miles ?? 0];
  const endingAt = (end: Point) => ({ end: { ...end }, endName: nameOfPosition(atlas, end) });
  // The legs are replaced and not changed, since a forecast's runs share them.
  const { line: _line, ...origin } = toKeep(campaign, journey.origin);
  if (since < 0 && 'x' in origin.end)
    journey.origin = { ...origin, ...endingAt(truePointAt(campaign, 0, origin.end)) };
  for (const [at, [leg, start]] of [...legsWalked(peek(journey))].entries()) {
    if (!leg.line || start + leg.miles <= since) continue;
    const line = toKeep(campaign, trueLine(campaign, leg.line, start, start + leg.miles));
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

/** A lost group learns where it is. Its trail and its map are corrected, and its route is found anew. */
export function findBearings(play: Play, by: LostEnding): void {
  const { campaign, journal } = play;
  const { journey } = campaign;
  const lost = peek(campaign.lost);
  if (!lost) return;
  // It may not yet have taken a step astray.
  if (lost.turns[0]?.miles === milesTravelled(campaign)) campaign.lost = null;
  else {
    findRouteAnew(play, () => {
      correctTrail(campaign, lost);
      correctMap(campaign, lost);
      campaign.lost = null;
      refreshLegs(campaign);
    });
    journey.ahead.splice(LONGEST_LIST - journey.behind.length);
    lookAbout(play);
    journal?.add('lostEnds', { by });
    somethingHappens(play);
  }
  refreshLegs(campaign);
}
