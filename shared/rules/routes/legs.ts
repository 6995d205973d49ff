import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, mustFind, peek, plain, refuse, removeWhere } from '../../core';
import type { Campaign, Country, Hop, Position, Stretch, Way } from '../../model';
import { blankPlace, blankWay, groundOf, otherEnd, positionOf, startOfLeg, stretchAlong } from '../../world';
import { everyGroup, fromLibrary, newId, type Play } from '../engine';
import { quickestHops, travelTimeOf } from './choices';
import { fixedLegs, setCourse } from './course';
import { placeHere } from './cut';

/** Where a leg that the GM types is to lead. */
export interface NewLeg {
  /** A known place, or else the `name` of a new one. */
  placeId?: string;
  name?: string;
  /** With these, a new way is made even to a place that known ways lead to. */
  miles?: number;
  wayName?: string;
  countryId?: string;
}

export const USUAL_MILES = { leg: 50, detour: 5 };

/** The country that a leg put at this index starts with: that of the leg before it, or of the way underfoot. */
export function countryBefore(campaign: Campaign, index?: number): Country {
  const { world, library, legs, origin } = campaign;
  const { wayId } = index === undefined ? groundOf(campaign) : (legs[index - 1] ?? legs[index] ?? origin);
  const countryId = byId(world.ways, wayId)?.countryId ?? 'open';
  return byId(library.countries, countryId) ?? library.countries[0] ?? refuse('Add a country first.');
}

/** A new way needs a place to start from, so one is made if the group is out on a way. */
function junctionHere(play: Play): string {
  const here = positionOf(play.campaign);
  if ('placeId' in here) return here.placeId;
  const name = `Fork on ${groundOf(play.campaign).name}`.slice(0, 200).trim();
  return placeHere(play, name, { kind: 'crossroads', passThrough: true }).id;
}

/** Makes a way, and the place at its end if that is new. Its name never gives that place away. */
function layWay(
  play: Play,
  fromId: string,
  leg: NewLeg & Pick<Way, 'miles' | 'countryId'>,
  usualName: string,
): Hop {
  const { world } = play.campaign;
  const { placeId, name = `Stop ${world.places.length}`, wayName = usualName, miles, countryId } = leg;
  if (placeId === fromId) refuse('A leg cannot lead to the place where it starts.');
  const toId = placeId === undefined ? newId(play) : mustFind(world.places, placeId, 'place').id;
  const way = blankWay({ id: newId(play), name: wayName, fromId, toId, miles, countryId });
  if (placeId === undefined) world.places.push(blankPlace(toId, name));
  world.ways.push(way);
  return { wayId: way.id, toId };
}

/** The ways that were typed for one leg of this route and are nothing more yet, so that their ends may follow it. */
function sketchesOf(play: Play): Set<string> {
  const { journey } = play.campaign;
  const uses = new Map<string, number>();
  const used = everyGroup(play).flatMap(({ campaign }) => [
    ...peek(campaign.journey.ahead).map(({ wayId }) => wayId),
    ...peek(campaign.known.ways),
  ]);
  for (const wayId of used) uses.set(wayId, (uses.get(wayId) ?? 0) + 1);
  return new Set(journey.ahead.flatMap(({ wayId, typed }) => (typed && uses.get(wayId) === 1 ? wayId : [])));
}

/**
 * The stretches that lead to a stop from a place where its way does not start. The world's own ways never move: the
 * route goes by others that pass none of the `stops`, or else by a new one like the old.
 */
function relink(play: Play, fromId: string, stretch: Stretch, stops: ReadonlySet<string>): Stretch[] {
  const { campaign } = play;
  const { ways } = campaign.world;
  const { id, wayId, toId, nights, rationsToBuy } = stretch;
  const way = { ...plain(mustFind(ways, wayId, 'way')), fromId, toId };
  const by = (hop: Hop): Stretch => ({ id, ...hop, nights, rationsToBuy });
  const sketches = sketchesOf(play);
  if (sketches.has(wayId)) {
    // A leg that is moved back to where it was goes by the way that it was copied from.
    const twin = peek(ways).find(
      (other) => !sketches.has(other.id) && other.fromId === fromId && isEqual({ ...other, id: wayId }, way),
    );
    if (twin) removeWhere(ways, (other) => other.id === wayId);
    else Object.assign(mustFind(ways, wayId, 'way'), { fromId, toId });
    return [twin ? by({ wayId: twin.id, toId }) : stretch];
  }
  const timeOf = travelTimeOf(campaign);
  const isInTheWay = (placeId: string): boolean =>
    stops.has(placeId) && placeId !== fromId && placeId !== toId;
  const hops = quickestHops(campaign, { placeId: fromId }, [toId], (other) =>
    sketches.has(other.id) || isInTheWay(other.fromId) || isInTheWay(other.toId) ? Infinity : timeOf(other),
  );
  if (hops)
    return hops.map((hop) => (hop.toId === toId ? by(hop) : stretchAlong(newId(play), hop.wayId, hop.toId)));
  const copyId = newId(play);
  ways.push({ ...way, id: copyId });
  return [{ ...stretch, wayId: copyId, typed: true }];
}

/** The place from which the leg with this index among those ahead starts, unless that is a point of a way. */
function startOfStretch({ journey }: Campaign, at: number): string | undefined {
  const start = startOfLeg(journey);
  return journey.ahead[at - 1]?.toId ?? ('placeId' in start ? start.placeId : undefined);
}

/** Changes the legs that the group has not set out on, and joins each to the one that now comes before it. */
export function rearrangeLegs(play: Play, change: (ahead: Stretch[]) => void): void {
  const { campaign } = play;
  const { journey, world } = campaign;
  const fixed = fixedLegs(journey) - journey.behind.length;
  const ahead = plain(journey.ahead);
  const joined = ahead.slice(0, fixed);
  let fromId = startOfStretch(campaign, fixed) ?? '';
  const stops = new Set([fromId, ...ahead.map(({ toId }) => toId)]);
  change(ahead);
  if (fixed > 0 && ahead[0] !== joined[0])
    refuse(
      `${campaign.groupName} has already set out on ${groundOf(campaign).name}. Use Go to… to change course.`,
    );
  journey.ahead = ahead;
  for (const stretch of ahead.slice(fixed)) {
    const { toId } = stretch;
    if (toId === fromId) continue;
    const way = mustFind(world.ways, stretch.wayId, 'way');
    const leadsThere =
      (toId === way.toId || (toId === way.fromId && !way.oneWay)) && otherEnd(way, toId) === fromId;
    joined.push(...(leadsThere ? [stretch] : relink(play, fromId, stretch, stops)));
    fromId = toId;
  }
  journey.ahead = joined;
}

function knownHops(campaign: Campaign, from: Position, { placeId, miles }: NewLeg): Hop[] | undefined {
  if (placeId === undefined || miles !== undefined) return undefined;
  const hops = quickestHops(campaign, from, [placeId]);
  return hops?.length === 0 ? refuse('A leg cannot lead to the place where it starts.') : hops;
}

/** Puts a leg, with this id, at this index among those ahead. A known place may take several to reach. */
export function insertLeg(play: Play, id: string, at: number, leg: NewLeg): void {
  const { campaign } = play;
  const { journey } = campaign;
  const index = journey.behind.length + at;
  const { miles = USUAL_MILES.leg, countryId = countryBefore(campaign, index).id } = leg;
  const placeId = startOfStretch(campaign, at);
  const known = knownHops(campaign, placeId === undefined ? positionOf(campaign) : { placeId }, leg);
  const { name } = fromLibrary(campaign, 'countries', countryId);
  const hops = known ?? [layWay(play, placeId ?? junctionHere(play), { ...leg, miles, countryId }, name)];
  const stretches = hops.map(({ wayId, toId }, place) => ({
    ...stretchAlong(place === hops.length - 1 ? id : newId(play), wayId, toId),
    ...(!known && { typed: true }),
  }));
  if (at === journey.ahead.length) journey.ahead.push(...stretches);
  else rearrangeLegs(play, (ahead) => ahead.splice(at, 0, ...stretches));
}

/** A side trip from where the group stands. Afterwards it makes for its next stop, or comes back if it has none. */
export function detour(play: Play, leg: NewLeg): void {
  const { campaign } = play;
  const { miles = USUAL_MILES.detour, countryId = countryBefore(campaign).id } = leg;
  const rejoinId = campaign.journey.ahead[0]?.toId ?? junctionHere(play);
  const out = knownHops(campaign, positionOf(campaign), leg) ?? [
    layWay(play, junctionHere(play), { ...leg, miles, countryId }, 'Side trail'),
  ];
  const [placeId = '', rest] = [out.at(-1)?.toId, plain(campaign.journey.ahead).slice(1)];
  const back =
    quickestHops(campaign, { placeId }, [rejoinId]) ??
    refuse('No known way leads back from there to the route.');
  setCourse(play, out, 'detour', [...back, ...rest]);
}
