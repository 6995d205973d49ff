import { byId, dayOf, peek, plain } from '../../core';
import type { Campaign, Character, Hex, WorldMap } from '../../model';
import {
  atlasOf,
  centreOf,
  countryAt,
  currentLeg,
  currentTransport,
  hexAt,
  hexesOfLeg,
  isSameHex,
  milesTravelled,
  pointOf,
  positionOf,
  truePointAt,
  valueAt,
} from '../../world';
import { type PreparedTest, prepareTest, rollTest, skillFor, workingOf } from '../checks';
import { type Play, rollAmount } from '../engine';
import { isSwitchedOn } from '../hazards';
import { CROSSED } from '../places';
import { passes } from '../rulesets';
import { surroundingsOf } from '../surroundings';
import { findBearings } from './bearings';
import { bestAt } from './best';

/** Whether the group is lost, or could be before its route ends. */
export function mayGetLost({ world, rules, journey, lost }: Campaign): boolean {
  if (!world.map?.hexes || !isSwitchedOn(rules, 'gettingLost')) return false;
  return lost !== null || journey.ahead.some(({ wayId }) => wayId === null);
}

export function isOffWay(campaign: Campaign): boolean {
  return currentLeg(campaign)?.wayId === null && !currentTransport(campaign) && mayGetLost(campaign);
}

/** Once a day, as the group is about to take its first step off a way. */
export function callForNavigation({ campaign }: Play): void {
  if (!campaign.world.map || campaign.navigatedOn === dayOf(campaign.clock)) return;
  if (!isOffWay(campaign) || !surroundingsOf(campaign).moving) return;
  campaign.navigatedOn = dayOf(campaign.clock);
  campaign.dueRolls.push({ kind: 'navigation' });
}

/** The hex that the group is really in, and the next that it will come to. */
function hexesAhead(campaign: Campaign): [here?: Hex, next?: Hex] {
  const { journey, lost, legs } = campaign;
  const entriesOf = (index: number) => hexesOfLeg(campaign, index, lost?.turns.at(-1));
  const [entries, steps] = [entriesOf(journey.behind.length), Math.max(1, journey.progress)];
  const here = entries.findLast((entry) => entry.steps <= steps)?.hex;
  let next = entries.find((entry) => entry.steps > steps);
  for (let index = journey.behind.length + 1; !next && index < legs.length; index++)
    next = entriesOf(index).find(({ hex }) => !isSameHex(hex, here));
  return [here, next?.hex];
}

function hasCrossed({ known, lost }: Campaign, hex: Hex): boolean {
  return [known.hexes, lost?.seen ?? {}].some((layer) => valueAt(layer, hex) === CROSSED);
}

function guideTest(campaign: Campaign, dc: number, isFamiliar: boolean): PreparedTest | undefined {
  const { weather, protocols } = campaign;
  const given = {
    advantages: isFamiliar ? ['they have been this way before'] : [],
    disadvantages: weather.obscures ? [weather.name.toLowerCase()] : [],
  };
  const subject = skillFor(campaign, 'navigate');
  return bestAt(campaign, (who) => prepareTest(campaign, { who, subject, dc }, given), protocols.guideId);
}

const MIDDLING_DC = 12;

/** Who would find the way now. */
export function guideOf(campaign: Campaign): Character | undefined {
  return byId(campaign.party, guideTest(campaign, MIDDLING_DC, false)?.test.who ?? null);
}

/** Undefined if there is no longer a way to find, as when the route was changed while the roll waited. */
export function prepareNavigation(campaign: Campaign): PreparedTest | undefined {
  const [stretch] = campaign.journey.ahead;
  if (stretch?.wayId !== null || !isOffWay(campaign)) return undefined;
  const atlas = atlasOf(campaign);
  const country = countryAt(atlas, campaign.lost?.underfoot) ?? byId(atlas.countries, stretch.countryId);
  const [, next] = hexesAhead(campaign);
  return country && guideTest(campaign, country.navigationDc, !!next && hasCrossed(campaign, next));
}

function takeWrongTurn(campaign: Campaign, map: WorldMap, by: number): void {
  const believed = plain(pointOf(campaign.world, positionOf(campaign)));
  if (!believed) return;
  const really = { ...truePointAt(campaign, Infinity, believed) };
  const sides = ((campaign.lost?.turns.at(-1)?.sides ?? 0) + by + 6) % 6;
  const underfoot = centreOf(map.grid, hexesAhead(campaign)[0] ?? hexAt(map.grid, really));
  campaign.lost ??= { turns: [], underfoot, seen: {}, sketch: {}, countryIds: [] };
  campaign.lost.turns.push({ miles: milesTravelled(campaign), believed, really, sides });
}

/** `typedSide` is a real d2: 1 for left and 2 for right. */
export function rollNavigation(play: Play, typed?: readonly number[], typedSide?: number): void {
  const { campaign, journal } = play;
  const [prepared, map] = [prepareNavigation(campaign), peek(campaign.world.map)];
  if (!prepared || !map) return;
  const result = rollTest(play, prepared, typed);
  const side = passes(result.outcome) ? null : rollAmount(play, '1d2', typedSide).total;
  const [astray, wasLost] = [
    side === null ? null : side === 1 ? 'left' : 'right',
    campaign.lost !== null,
  ] as const;
  journal?.add('navigation', {
    who: prepared.being,
    astray,
    wasLost,
    roll: workingOf(result),
    quiet: !astray,
  });
  if (astray) takeWrongTurn(campaign, map, astray === 'left' ? -1 : 1);
  else findBearings(play, 'guide');
}
