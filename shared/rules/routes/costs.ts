import { oncePer, peek } from '../../core';
import type { Campaign, Leg, Place, Position } from '../../model';
import { atlasOf, type CostOf, type Costs, legAlong, legOfWay, placeIdOf, stretchOf } from '../../world';
import { knowsPlace } from '../places';
import { possiblePace } from '../travel';

/** Days a mile on a way that the group cannot yet travel, which makes it the last resort. A boat may turn up. */
export const LAST_RESORT = 1e6;
/** A way to a place that has not been found counts for so many times its length, unless that is where they are going. */
const SECRET = 1000;

/** The days that each way would take this group. */
export function travelTimeOf(campaign: Campaign): CostOf {
  const atlas = atlasOf(campaign);
  // Working out a pace is slow, and most ways of a large world go at that of their country.
  const paces = new Map<string, number>();
  return (way) => {
    const { countryId, miles, transport } = way;
    const key = way.closed
      ? way.id
      : way.pace === null && transport === null
        ? countryId
        : `${way.pace} ${transport?.pace} ${transport?.fare} ${countryId}`;
    let pace = paces.get(key);
    if (pace === undefined) paces.set(key, (pace = possiblePace(campaign, legOfWay(atlas, way))));
    return pace > 0 ? miles / pace : miles * LAST_RESORT;
  };
}

export function costsOf(campaign: Campaign, ofWay = travelTimeOf(campaign), ofDay = (_leg: Leg) => 1): Costs {
  const [atlas, end] = [atlasOf(campaign), { x: 0, y: 0 }];
  const mileOf = (countryId: string): Leg =>
    legAlong(atlas, stretchOf(countryId, { wayId: null, countryId, line: [], miles: 1, end }));
  return { ofWay, ofMile: ({ id }) => ofDay(mileOf(id)) / possiblePace(campaign, mileOf(id)) };
}

export function isFound(campaign: Campaign, { id, hiddenDc }: Place): boolean {
  return hiddenDc === null || knowsPlace(campaign, id);
}

const hiddenAmong = oncePer(
  (places: readonly Place[]) => new Set(places.flatMap(({ id, hiddenDc }) => (hiddenDc === null ? [] : id))),
);

export function avoidingSecrets(campaign: Campaign, ends: readonly Position[], costOf: CostOf): CostOf {
  const hidden = hiddenAmong(peek(campaign.world.places));
  const known = new Set([...peek(campaign.known.places), ...ends.map(placeIdOf)]);
  const isSecret = (id: string): boolean => hidden.has(id) && !known.has(id);
  return (way) => costOf(way) * (isSecret(way.fromId) || isSecret(way.toId) ? SECRET : 1);
}
