import { byId, mustFind, peek } from '../../core';
import type { Campaign, Position, Way, WayHop } from '../../model';
import {
  currentLeg,
  currentPlace,
  mapMilesPerMile,
  stepsAlong,
  stepsOf,
  stepsOnMap,
  truePositionOf,
  WITHIN_REACH,
} from '../../world';
import { ask, type Play } from '../engine';
import { findBearings } from '../navigation';
import { placeJustReached } from '../places';
import { surroundingsOf } from '../surroundings';
import { currentSpeed, takeWeather } from '../travel';

export type Pair = readonly [Play, Play];

function pairsOf(plays: readonly Play[]): Pair[] {
  return plays.flatMap((one, index) => plays.slice(index + 1).map((other): Pair => [one, other]));
}

function areTogether([one, other]: Pair): boolean {
  return one.campaign.beside.includes(other.campaign.groupId);
}

export function setTogether([one, other]: Pair, isTogether: boolean): void {
  for (const [{ campaign }, { groupId }] of [
    [one, other.campaign],
    [other, one.campaign],
  ] as const) {
    const rest = campaign.beside.filter((id) => id !== groupId);
    campaign.beside = isTogether ? [...rest, groupId] : rest;
  }
}

/** The steps to each place that can be reached without passing another. */
function nearestPlaces({ world }: Campaign, at: Exclude<Position, { x: number }>): [string, number][] {
  if ('placeId' in at) return [[at.placeId, 0]];
  const way = mustFind(peek(world.ways), at.wayId, 'way');
  return [
    [way.fromId, at.steps],
    [way.toId, stepsOf(way) - at.steps],
  ];
}

/** Infinity unless they are on one way, on ways that join, or one is in open country. */
function stepsApart([{ campaign: one }, { campaign: other }]: Pair): number {
  const [here, there] = [truePositionOf(one), truePositionOf(other)];
  if ('x' in here || 'x' in there) return stepsOnMap(one.world, here, there);
  if ('wayId' in here && 'wayId' in there && here.wayId === there.wayId)
    return Math.abs(here.steps - there.steps);
  const theirs = new Map(nearestPlaces(other, there));
  return Math.min(...nearestPlaces(one, here).map(([id, steps]) => steps + (theirs.get(id) ?? Infinity)));
}

/** Where a group is along a way, and the steps a second by which that changes. */
interface Motion {
  way: Way;
  steps: number;
  velocity: number;
}

/** Null in open country, and while it is halted at a place, where it is met by arriving. */
function motionOf(campaign: Campaign): Motion | null {
  const at = truePositionOf(campaign);
  const leg = surroundingsOf(campaign).moving ? currentLeg(campaign) : undefined;
  const way = byId(peek(campaign.world.ways), 'wayId' in at ? at.wayId : (leg?.wayId ?? null));
  if (!way || leg?.wayId === null) return null;
  const isOnward = (campaign.journey.ahead[0] as WayHop | undefined)?.toId === way.toId;
  return {
    way,
    steps: stepsAlong(way, at),
    velocity: leg ? currentSpeed(campaign) * (isOnward ? 1 : -1) : 0,
  };
}

function secondsToMeeting(one?: Motion | null, other?: Motion | null): number {
  if (!one || one.way.id !== other?.way.id) return Infinity;
  const [gap, closing] = [other.steps - one.steps, one.velocity - other.velocity];
  return gap * closing > 0 ? Math.ceil(gap / closing) : Infinity;
}

function isOffTheWays(campaign: Campaign): boolean {
  return (
    'x' in truePositionOf(campaign) ||
    (surroundingsOf(campaign).moving && currentLeg(campaign)?.wayId === null)
  );
}

/** Lines across country seldom cross exactly, so groups there meet on coming within reach. This is the soonest that any could. */
export function soonestSighting(plays: readonly Play[]): number {
  let soonest = Infinity;
  for (const pair of pairsOf(plays)) {
    const [{ campaign: one }, { campaign: other }] = pair;
    if (areTogether(pair) || !(isOffTheWays(one) || isOffTheWays(other))) continue;
    const speedOf = (campaign: Campaign): number =>
      surroundingsOf(campaign).moving ? currentSpeed(campaign) * mapMilesPerMile(campaign) : 0;
    const gap = stepsOnMap(one.world, truePositionOf(one), truePositionOf(other)) - WITHIN_REACH;
    soonest = Math.min(soonest, one.clock + Math.ceil(Math.max(1, gap) / (speedOf(one) + speedOf(other))));
  }
  return soonest;
}

function areInSight(pair: Pair): boolean {
  const at = pair.map(({ campaign }) => truePositionOf(campaign));
  const isOpen = at.some((one) => 'x' in one) && !at.some((one) => 'placeId' in one);
  return stepsApart(pair) <= (isOpen ? WITHIN_REACH : 0);
}

/** When each two groups would come level on a way, if all went on as they are going. */
export function meetingsAhead(plays: readonly Play[]): { pair: Pair; at: number }[] {
  const motions = new Map(plays.map((play) => [play, motionOf(play.campaign)]));
  return pairsOf(plays)
    .filter((pair) => !areTogether(pair))
    .map((pair) => ({
      pair,
      at: pair[0].campaign.clock + secondsToMeeting(motions.get(pair[0]), motions.get(pair[1])),
    }));
}

function meet(pair: Pair, asks: boolean): void {
  // Whoever has just come finds the other, and the weather that the other has.
  const [comer, found] = hasJustCome(pair[1]) && !hasJustCome(pair[0]) ? [pair[1], pair[0]] : pair;
  setTogether(pair, true);
  const place = currentPlace(found.campaign)?.name ?? null;
  comer.journal?.add('groupsMeet', { other: found.campaign.groupName, place });
  found.journal?.add('groupsMeet', { other: comer.campaign.groupName, place, quiet: true });
  if (comer.campaign.weather.name !== found.campaign.weather.name) takeWeather(comer, found.campaign.weather);
  for (const each of pair) findBearings(each, 'meeting');
  // The GM is looking at the group for which the clock was run.
  const [asker, other] =
    found.campaign.passage?.groupId === found.campaign.groupId ? [found, comer] : [comer, found];
  if (asks) ask(asker, { kind: 'meeting', otherId: other.campaign.groupId });
}

function hasJustCome({ campaign }: Play): boolean {
  return surroundingsOf(campaign).moving || placeJustReached(campaign) !== undefined;
}

export function notePartings(plays: readonly Play[]): void {
  for (const pair of pairsOf(plays))
    if (areTogether(pair) && stepsApart(pair) > WITHIN_REACH) setTogether(pair, false);
}

/** Groups meet when they come to be in one spot, or have just `crossed` on a way. */
export function noteMeetings(
  plays: readonly Play[],
  crossed: readonly Pair[] | undefined,
  asks: boolean,
): void {
  for (const pair of pairsOf(plays)) {
    const hasCrossed = crossed?.some(([one, other]) => one === pair[0] && other === pair[1]);
    if (!areTogether(pair) && (hasCrossed || areInSight(pair))) meet(pair, asks);
  }
}
