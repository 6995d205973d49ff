import { byId } from '../../core';
import type { Campaign, Country, Hex, Point } from '../../model';
import {
  centreOf,
  countryIdAt,
  hexAt,
  hexCalled,
  hexesBetween,
  hexNumber,
  isSameHex,
  pointOf,
  positionOf,
  truePositionOf,
} from '../../world';

/** A hex as the GM's book has it. */
export interface KeyedHex {
  hex: Hex;
  centre: Point;
  number: string;
  country: Country | undefined;
  note: string;
}

type Mapped = Pick<Campaign, 'world' | 'library'>;

function keyed({ world: { map }, library }: Mapped, hex: Hex, note?: string): KeyedHex | undefined {
  const countryId = map?.hexes && countryIdAt(map.hexes, hex);
  if (!map?.hexes || !countryId) return undefined;
  return {
    hex,
    centre: centreOf(map.grid, hex),
    number: hexNumber(map.hexes, hex),
    country: byId(library.countries, countryId),
    note: note ?? map.hexes.notes.find((other) => isSameHex(other.hex, hex))?.text ?? '',
  };
}

/** Undefined off the map, and on one without hexes. */
export function keyedHexAt(campaign: Mapped, point: Point | null | undefined): KeyedHex | undefined {
  const { map } = campaign.world;
  return map && point ? keyed(campaign, hexAt(map.grid, point)) : undefined;
}

/** The hex that the group is really in. */
export function keyedHexHere(campaign: Campaign): KeyedHex | undefined {
  return keyedHexAt(campaign, pointOf(campaign.world, truePositionOf(campaign)));
}

export function keyedHexCalled(campaign: Mapped, number: string): KeyedHex | undefined {
  const hexes = campaign.world.map?.hexes;
  const hex = hexes && hexCalled(hexes, number);
  return hex ? keyed(campaign, hex) : undefined;
}

/** The hexes that have notes, nearest first. */
export function nearestNotes(campaign: Campaign): KeyedHex[] {
  const { map } = campaign.world;
  if (!map?.hexes) return [];
  const here = hexAt(map.grid, pointOf(campaign.world, positionOf(campaign)) ?? map.grid.origin);
  return map.hexes.notes
    .map((note) => ({ ...note, away: hexesBetween(map.grid, here, note.hex) }))
    .sort((a, b) => a.away - b.away)
    .flatMap(({ hex, text }) => keyed(campaign, hex, text) ?? []);
}
