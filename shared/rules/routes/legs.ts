import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, mustFind, peek, plain, refuse, removeWhere } from '../../core';
import type { Campaign, Country, Hop, Position, Stretch, Way, WayHop } from '../../model';
import {
  blankPlace,
  blankWay,
  endOfHop,
  groundOf,
  isToEndOfWay,
  placeIdOf,
  positionOf,
  startOfHop,
  startOfLeg,
  stretchOf,
} from '../../world';
import { everyGroup, fromLibrary, newId, type Play } from '../engine';
import { quickestHops } from './choices';
import { travelTimeOf } from './costs';
import { fixedLegs, setCourse } from './course';
import { placeHere } from './cut';
import { joinUp, leadingTo, runsOf } from './joining';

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

/** A new way needs a place to start from, so one is made if the group is at none. */
function junctionHere(play: Play): string {
  const here = positionOf(play.campaign);
  if ('placeId' in here) return here.placeId;
  const name = `Fork ${'x' in here ? 'in' : 'on'} ${groundOf(play.campaign).name}`.slice(0, 200).trim();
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
  const uses = new Map<string | null, number>();
  const used = everyGroup(play).flatMap(({ campaign }) => [
    ...peek(campaign.journey.ahead).map(({ wayId }) => wayId),
    ...peek(campaign.known.ways),
  ]);
  for (const wayId of used) uses.set(wayId, (uses.get(wayId) ?? 0) + 1);
  return new Set(
    journey.ahead.flatMap(({ wayId, typed }) => (typed && uses.get(wayId) === 1 ? (wayId ?? []) : [])),
  );
}

/**
 * The stretches that lead to a stop from a place where its way does not start. The world's own ways never move: the
 * route goes by others that pass none of the `stops`, or else by a new one like the old.
 */
function relink(
  play: Play,
  fromId: string,
  stretch: Stretch & WayHop,
  stops: ReadonlySet<string | undefined>,
): Stretch[] {
  const { campaign } = play;
  const { ways } = campaign.world;
  const { wayId, toId } = stretch;
  const way = { ...plain(mustFind(ways, wayId, 'way')), fromId, toId };
  const sketches = sketchesOf(play);
  if (sketches.has(wayId)) {
    // A leg that is moved back to where it was goes by the way that it was copied from.
    const twin = peek(ways).find(
      (other) => !sketches.has(other.id) && other.fromId === fromId && isEqual({ ...other, id: wayId }, way),
    );
    if (twin) removeWhere(ways, (other) => other.id === wayId);
    else Object.assign(mustFind(ways, wayId, 'way'), { fromId, toId });
    return twin ? leadingTo(play, [{ wayId: twin.id, toId }], stretch) : [stretch];
  }
  const timeOf = travelTimeOf(campaign);
  const isInTheWay = (placeId: string): boolean =>
    stops.has(placeId) && placeId !== fromId && placeId !== toId;
  const hops = quickestHops(campaign, { placeId: fromId }, [{ placeId: toId }], (other) =>
    sketches.has(other.id) || isInTheWay(other.fromId) || isInTheWay(other.toId) ? Infinity : timeOf(other),
  );
  if (hops) return leadingTo(play, hops, stretch);
  const copyId = newId(play);
  ways.push({ ...way, id: copyId });
  return [{ ...stretch, wayId: copyId, typed: true }];
}

/** Where the leg with this index among those ahead starts. */
function startOfStretch({ journey }: Campaign, at: number): Position {
  return plain(startOfHop(startOfLeg(journey), journey.ahead, at));
}

/** Changes the legs that the group has not set out on, and joins each to the one that now comes before it. */
export function rearrangeLegs(play: Play, change: (ahead: Stretch[]) => void): void {
  const { campaign } = play;
  const { journey } = campaign;
  const fixed = fixedLegs(journey) - journey.behind.length;
  const [ahead, start] = [plain(journey.ahead), startOfStretch(campaign, fixed)];
  const underWay = ahead.slice(0, fixed);
  const stops = new Set([start, ...ahead.map(endOfHop)].map(placeIdOf));
  change(ahead);
  if (fixed > 0 && ahead[0] !== underWay[0])
    refuse(
      `${campaign.groupName} has already set out on ${groundOf(campaign).name}. Use Go to… to change course.`,
    );
  journey.ahead = ahead;
  const rest = joinUp(play, start, ahead.slice(fixed), (from, run) => {
    const stop = run.at(-1) as Stretch;
    return 'placeId' in from && isToEndOfWay(stop) ? relink(play, from.placeId, stop, stops) : undefined;
  });
  journey.ahead = [...underWay, ...rest];
}

function knownHops(campaign: Campaign, from: Position, { placeId, miles }: NewLeg): Hop[] | undefined {
  if (placeId === undefined || miles !== undefined) return undefined;
  const hops = quickestHops(campaign, from, [{ placeId }]);
  return hops?.length === 0 ? refuse('A leg cannot lead to the place where it starts.') : hops;
}

/** Puts a leg, with this id, at this index among those ahead. A known place may take several to reach. */
export function insertLeg(play: Play, id: string, at: number, leg: NewLeg): void {
  const { campaign } = play;
  const { journey } = campaign;
  const index = journey.behind.length + at;
  const { miles = USUAL_MILES.leg, countryId = countryBefore(campaign, index).id } = leg;
  const from = startOfStretch(campaign, at);
  const [known, placeId] = [knownHops(campaign, from, leg), placeIdOf(from)];
  if (!known && placeId === undefined && at > 0)
    refuse(
      'A new way must start from a place. Add one where the route ends, or choose a known place to go to.',
    );
  const { name } = fromLibrary(campaign, 'countries', countryId);
  const hops = known ?? [layWay(play, placeId ?? junctionHere(play), { ...leg, miles, countryId }, name)];
  const stretches = hops.map((hop, place) => ({
    ...stretchOf(place === hops.length - 1 ? id : newId(play), hop),
    ...(!known && { typed: true }),
  }));
  if (at === journey.ahead.length) journey.ahead.push(...stretches);
  else rearrangeLegs(play, (ahead) => ahead.splice(at, 0, ...stretches));
}

/** A side trip from where the group stands. Afterwards it makes for its next stop, or comes back if it has none. */
export function detour(play: Play, leg: NewLeg): void {
  const { campaign } = play;
  const { miles = USUAL_MILES.detour, countryId = countryBefore(campaign).id } = leg;
  const [next = [], ...rest] = runsOf<Stretch>(plain(campaign.journey.ahead));
  const [rejoin = { placeId: junctionHere(play) }] = next.slice(-1).map(endOfHop);
  const out = knownHops(campaign, positionOf(campaign), leg) ?? [
    layWay(play, junctionHere(play), { ...leg, miles, countryId }, 'Side trail'),
  ];
  const back =
    quickestHops(campaign, endOfHop(out.at(-1) as Hop), [rejoin]) ??
    refuse('No known way leads back from there to the route.');
  // Making a fork may have cut a later way in two, and so the rest is read again.
  const { ahead } = plain(campaign.journey);
  const onward =
    rest.length > 0 ? ahead.slice(ahead.findIndex((one) => isEqual(endOfHop(one), rejoin)) + 1) : [];
  const from = back.at(-1) ?? (out.at(-1) as Hop);
  setCourse(play, out, 'detour', [...back, ...joinUp(play, endOfHop(from), onward)]);
}
