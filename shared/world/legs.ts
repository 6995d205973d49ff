import { byId, mustFind, peek } from '../core';
import type {
  Campaign,
  Country,
  Figures,
  Leg,
  PastLeg,
  Place,
  Point,
  Position,
  Stretch,
  Way,
  World,
} from '../model';
import { blankPlace, PLAIN_FIGURES } from './blank';
import { hexAt } from './grid';
import { countryIdAt, hexNumber } from './hexes';
import { pointOf } from './on-map';
import { between } from './plane';
import { endOfHop, placeIdOf, startOfHop, startOfLeg, STEPS_PER_MILE } from './position';

/** The facts from which a leg is worked out. */
export interface Atlas extends Pick<World, 'places' | 'ways' | 'map'> {
  countries: readonly Country[];
}

export function atlasOf({ world, library }: Pick<Campaign, 'world' | 'library'>): Atlas {
  const { places, ways, map } = world;
  return { places: peek(places), ways: peek(ways), map: peek(map), countries: peek(library.countries) };
}

type Ground = Figures & Pick<Leg, 'terrain' | 'footPace'>;

/** Every field is written out, since spreads give V8 a new shape for each leg, and the clock reads legs on every step. */
function legOver(ground: Ground, course: Omit<Leg, keyof Ground>): Leg {
  return {
    id: course.id,
    wayId: course.wayId,
    name: course.name,
    to: course.to,
    isCutShort: course.isCutShort,
    isWrongWay: course.isWrongWay,
    miles: course.miles,
    pace: course.pace,
    transport: course.transport,
    nights: course.nights,
    rationsToBuy: course.rationsToBuy,
    terrain: ground.terrain,
    footPace: ground.footPace,
    checksPerDay: ground.checksPerDay,
    dayTableId: ground.dayTableId,
    nightTableId: ground.nightTableId,
    quietShare: ground.quietShare,
    dry: ground.dry,
    barren: ground.barren,
    forageDc: ground.forageDc,
    forageFood: ground.forageFood,
    forageWater: ground.forageWater,
    climateId: ground.climateId,
    temperature: ground.temperature,
    hotNights: ground.hotNights,
  };
}

/** What a way is like: its country, but for what it overrules. */
export function groundOfWay({ countries }: Pick<Atlas, 'countries'>, way: Way): Ground {
  const { id: _id, name: _name, ...ground } = mustFind(countries, way.countryId, 'country');
  return { ...ground, ...way.own, ...(way.patrolled && { checksPerDay: 0 }) };
}

export function countryAt({ map, countries }: Atlas, point: Point | undefined): Country | undefined {
  return map?.hexes && point ? byId(countries, countryIdAt(map.hexes, hexAt(map.grid, point))) : undefined;
}

/** A place's name, or else "hex 0304", or on a map without hexes the way's name. */
export function nameOfPosition(atlas: Pick<Atlas, 'places' | 'ways' | 'map'>, position: Position): string {
  const { places, ways, map } = atlas;
  const [place, point] = [byId(places, placeIdOf(position) ?? null), pointOf(atlas, position)];
  if (place) return place.name;
  if (map?.hexes && point) return `hex ${hexNumber(map.hexes, hexAt(map.grid, point))}`;
  return ('wayId' in position && byId(ways, position.wayId)?.name) || 'open country';
}

/** The place at a position, or a stand-in for a point that is none. */
export function placeAt(atlas: Atlas, position: Position, id: string, water: boolean, name?: string): Place {
  return (
    byId(atlas.places, placeIdOf(position) ?? null) ??
    blankPlace(id, name ?? nameOfPosition(atlas, position), { water, passThrough: !('placeId' in position) })
  );
}

/** `from` matters only if it is part of the way along. */
export function legAlong(atlas: Atlas, stretch: Stretch, from?: Position): Leg {
  const { id, nights, rationsToBuy, hired, isPaid } = stretch;
  const end = endOfHop(stretch);
  const over = (ground: Ground, name: string, miles: number, way?: Way, isWrongWay = false): Leg => {
    const transport = way?.transport ?? hired ?? null;
    return legOver(ground, {
      id,
      wayId: stretch.wayId,
      name,
      to: placeAt(atlas, end, id, !ground.dry),
      isCutShort: !('placeId' in end),
      isWrongWay,
      miles,
      pace: way?.pace ?? null,
      transport: transport && isPaid ? { ...transport, fare: 0 } : transport,
      nights,
      rationsToBuy,
    });
  };
  if (stretch.wayId === null) {
    const country = mustFind(atlas.countries, stretch.countryId, 'country');
    return over(country, country.name, stretch.miles);
  }
  const way = mustFind(atlas.ways, stretch.wayId, 'way');
  const isOnward = stretch.toId === way.toId;
  const milesAt = (at?: Position): number | null => (at && 'steps' in at ? at.steps / STEPS_PER_MILE : null);
  const [start, stop] = [milesAt(from), milesAt(end)];
  const miles = isOnward ? (stop ?? way.miles) - (start ?? 0) : (start ?? way.miles) - (stop ?? 0);
  return over(groundOfWay(atlas, way), way.name, miles, way, way.oneWay && !isOnward && start === null);
}

/** The country in which a leg with no way ended. At a border, it is the one that was being left. */
function countryBehind(atlas: Atlas, { line = [], end, miles }: PastLeg): Country | undefined {
  // It crossed a map that has since been left.
  if (line.length === 0 && miles > 0) return undefined;
  const [before, last] = line.slice(-2);
  return countryAt(atlas, before && last ? between(before, last, 0.999) : pointOf(atlas, end));
}

function legBehind(atlas: Atlas, past: PastLeg): Leg {
  const { id, wayId, name, terrain, miles, transport, end, endName } = past;
  const [way, country] = [byId(atlas.ways, wayId), wayId === null ? countryBehind(atlas, past) : undefined];
  const ground = way ? groundOfWay(atlas, way) : (country ?? { ...PLAIN_FIGURES, terrain, footPace: 0 });
  return legOver(ground, {
    id,
    wayId,
    name: (way ?? country)?.name ?? name,
    to: placeAt(atlas, end, id, !ground.dry, endName),
    isCutShort: !('placeId' in end),
    isWrongWay: false,
    miles,
    pace: way?.pace ?? null,
    transport,
    nights: 0,
    rationsToBuy: 0,
  });
}

/** The legs of a route that starts at `from`. */
export function legsAlong(atlas: Atlas, from: Position, stretches: readonly Stretch[]): Leg[] {
  return stretches.map((stretch, at) => legAlong(atlas, stretch, startOfHop(from, stretches, at)));
}

/** For a lost group, the ground is that of the hex which it is really in, whatever its journey says. */
function asUnderfoot(atlas: Atlas, { lost }: Campaign, leg: Leg): Leg {
  const country = lost && leg.wayId === null && countryAt(atlas, lost.underfoot);
  if (!country) return leg;
  const underfoot = legOver(country, leg);
  underfoot.name = country.name;
  if (leg.isCutShort) underfoot.to = { ...leg.to, water: !country.dry };
  return underfoot;
}

export function originOf(campaign: Campaign): Leg {
  const atlas = atlasOf(campaign);
  return asUnderfoot(atlas, campaign, legBehind(atlas, peek(campaign.journey.origin)));
}

export function legsOf(campaign: Campaign): Leg[] {
  const [atlas, journey] = [atlasOf(campaign), peek(campaign.journey)];
  const legs = [
    ...journey.behind.map((past) => legBehind(atlas, past)),
    ...legsAlong(atlas, startOfLeg(journey), journey.ahead),
  ];
  const isUnderfoot = (at: number): boolean =>
    at === journey.behind.length || at === journey.behind.length - 1;
  return campaign.lost
    ? legs.map((leg, at) => (isUnderfoot(at) ? asUnderfoot(atlas, campaign, leg) : leg))
    : legs;
}
