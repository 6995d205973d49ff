import type { Campaign, Hex, Point, WorldMap } from '../../model';
import { daysToHexes, daysToPlaces } from '../../rules/routes';
import { centreOf, everyHex } from '../../world';

const DAYS = [1, 3, 7];
/** A sum of thirds of a day may come to a hair over the day. */
const HAIR = 1e-6;

/** How far the group can get in so many days of marching. */
export interface Reach {
  days: number;
  /** All that it can reach, on a map with hexes. */
  hexes: Hex[];
  /** Where to write the days: at the ring's edge, or without hexes on each place that no nearer ring has. */
  marks: Point[];
}

const isIn = (days: number | null, most = -1): boolean => days !== null && days <= most + HAIR;

function ringsOfHexes(campaign: Campaign, { grid }: WorldMap, all: Iterable<Hex>): Reach[] {
  const daysTo = daysToHexes(campaign, Math.max(...DAYS) + HAIR);
  const reached: Hex[] = [];
  for (const hex of all) if (daysTo(hex) < Infinity) reached.push(hex);
  return DAYS.map((days, ring) => {
    const hexes = reached.filter((hex) => isIn(daysTo(hex), days));
    // Rings that end at one coast part only where the days run out.
    const [furthest] = hexes
      .filter((hex) => !isIn(daysTo(hex), DAYS[ring - 1]))
      .sort((a, b) => daysTo(b) - daysTo(a));
    return { days, hexes, marks: furthest ? [centreOf(grid, furthest)] : [] };
  });
}

/** Nearest first. */
export function reachOf(campaign: Campaign): Reach[] {
  const { map, places } = campaign.world;
  if (map?.hexes) return ringsOfHexes(campaign, map, everyHex(map.hexes));
  const daysTo = daysToPlaces(campaign);
  return DAYS.map((days, ring) => ({
    days,
    hexes: [],
    marks: places.flatMap(({ id, onMap }) =>
      onMap && isIn(daysTo(id), days) && !isIn(daysTo(id), DAYS[ring - 1] ?? 0) ? onMap : [],
    ),
  }));
}
