import { byId, mustFind, peek } from '../core';
import type { Campaign, Country, Figures, Leg, PastLeg, Position, Stretch, Way, World } from '../model';
import { blankPlace, PLAIN_FIGURES } from './blank';
import { STEPS_PER_MILE, startOfLeg } from './position';

/** The facts from which a leg is worked out. */
export interface Atlas extends Pick<World, 'places' | 'ways'> {
  countries: readonly Country[];
}

export function atlasOf({ world, library }: Pick<Campaign, 'world' | 'library'>): Atlas {
  return { places: peek(world.places), ways: peek(world.ways), countries: peek(library.countries) };
}

/** What a way is like: its country, but for what it overrules. */
export function groundOfWay({ countries }: Atlas, way: Way): Figures & Pick<Leg, 'terrain' | 'footPace'> {
  const { id: _id, name: _name, ...ground } = mustFind(countries, way.countryId, 'country');
  return { ...ground, ...way.own, ...(way.patrolled && { checksPerDay: 0 }) };
}

/** `from` matters only if it is part of the way along. */
export function legAlong(
  atlas: Atlas,
  { id, wayId, toId, nights, rationsToBuy, hired, isPaid }: Stretch,
  from?: Position,
): Leg {
  const way = mustFind(atlas.ways, wayId, 'way');
  const transport = way.transport ?? hired ?? null;
  const along = from && 'steps' in from ? from.steps / STEPS_PER_MILE : null;
  return {
    ...groundOfWay(atlas, way),
    id,
    wayId,
    name: way.name,
    to: mustFind(atlas.places, toId, 'place'),
    isCutShort: false,
    isWrongWay: way.oneWay && toId === way.fromId && along === null,
    miles: along === null ? way.miles : toId === way.toId ? way.miles - along : along,
    pace: way.pace,
    transport: transport && isPaid ? { ...transport, fare: 0 } : transport,
    nights,
    rationsToBuy,
  };
}

export function legBehind(
  atlas: Atlas,
  { id, wayId, name, terrain, miles, transport, end, endName }: PastLeg,
): Leg {
  const way = byId(atlas.ways, wayId);
  const ground = way ? groundOfWay(atlas, way) : { ...PLAIN_FIGURES, terrain, footPace: 0 };
  const place = 'placeId' in end ? byId(atlas.places, end.placeId) : undefined;
  return {
    ...ground,
    id,
    wayId,
    name: way?.name ?? name,
    to: place ?? blankPlace(id, endName, { water: !ground.dry }),
    isCutShort: 'steps' in end,
    isWrongWay: false,
    miles,
    pace: way?.pace ?? null,
    transport,
    nights: 0,
    rationsToBuy: 0,
  };
}

export function legsOf(campaign: Campaign): Leg[] {
  const [atlas, journey] = [atlasOf(campaign), peek(campaign.journey)];
  return [
    ...journey.behind.map((past) => legBehind(atlas, past)),
    ...journey.ahead.map((stretch, index) =>
      legAlong(atlas, stretch, index === 0 ? startOfLeg(journey) : undefined),
    ),
  ];
}
