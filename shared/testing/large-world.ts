import Delaunator from 'delaunator';
import { firstSample } from './first-sample';
import { newDice } from '../core';
import {
  type Hex,
  isWater,
  type Place,
  type PlaceKind,
  type Point,
  type Terrain,
  TERRAINS,
  type Way,
  type WholeCampaign,
  type WorldMap,
} from '../model';
import { blankPlace, blankWay, blankWorld, campaignOf } from '../world';
import { centreOf, hexAt, hexesAlong, hexesAround, hexKey, regularGrid } from '../world/grid';
import { setValues } from '../world/hex-layer';
import { blankHexes, countryIdAt, everyHex } from '../world/hexes';
import { between } from '../world/plane';
import { milesAlong } from '../world/scale';

type Random = () => number;

const HEX_MILES = 6;
const STARTS =
  'Ash Black Bram Cold Crow Dun Elder Fal Fen Grey Har Hol Iron Kings Lang Mar Nether Oak Raven Red Salt Stone Thorn Wend Wolf'.split(
    ' ',
  );
const MIDDLES = ['', '', '', 'en', 'ing', 'er', 's', 'le', 'ham', 'wood'];
const ENDS = 'bridge brook bury by combe dale fell ford gate haven holt mere moor stead ton wick worth'.split(
  ' ',
);
const KINDS: PlaceKind[] = [
  ...Array<PlaceKind>(9).fill('village'),
  ...(['town', 'town', 'inn', 'castle', 'temple', 'ruin', 'dungeon', 'camp', 'landmark'] as const),
];

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)]!;
}

/** Rolling values about 0, with features of about `size` and smaller. */
function rolling(random: Random, size: number): (point: Point) => number {
  const lattice = Float32Array.from({ length: 64 * 64 }, () => random() * 2 - 1);
  const at = (x: number, y: number) => lattice[(y & 63) * 64 + (x & 63)]!;
  return (point) => {
    let total = 0;
    for (let span = size, weight = 1; span > HEX_MILES; span /= 2.1, weight *= 0.58) {
      const x = point.x / span + span;
      const y = point.y / span + span;
      const left = Math.floor(x);
      const top = Math.floor(y);
      const along = (row: number) => at(left, row) + (at(left + 1, row) - at(left, row)) * (x - left);
      total += weight * (along(top) + (along(top + 1) - along(top)) * (y - top));
    }
    return total;
  };
}

/** One continent with a sea round it, cold in the north and hot in the south. */
function landOf(random: Random, columns: number, rows: number): WorldMap {
  const grid = regularGrid({ shape: 'flat', offset: 'odd' }, HEX_MILES);
  const far = centreOf(grid, { col: columns, row: rows });
  const side = Math.max(far.x, far.y);
  const [height, rough, wet] = [side / 4, Math.min(side / 7, 150), Math.min(side / 6, 200)].map((size) =>
    rolling(random, size),
  );
  function terrainAt(hex: Hex): Terrain {
    const point = centreOf(grid, hex);
    const outward = Math.hypot(point.x / far.x - 0.5, point.y / far.y - 0.5) * 2;
    const above = 0.62 * height!(point) + 0.85 - 1.15 * outward ** 2;
    if (above < 0 && outward > 0.2) return 'sea';
    const [peaks, rain] = [rough!(point) + Math.min(above, 0.5) - 0.4, wet!(point)];
    const warmth = point.y / far.y + rain * 0.08 - peaks * 0.06;
    if (peaks > 0.3) return peaks > 0.55 ? 'mountains' : 'hills';
    if (peaks < -0.6 && rain > 0.1) return peaks < -0.85 && outward > 0.2 ? 'water' : 'swamp';
    if (warmth < 0.2) return 'tundra';
    if (rain > 0.15) return warmth > 0.75 ? 'jungle' : 'forest';
    return warmth > 0.62 && rain < -0.2 ? 'desert' : 'open';
  }
  // The starting countries have their terrains as their ids.
  const countryIds = ['sea', ...TERRAINS.filter((terrain) => terrain !== 'sea')];
  const hexes = { ...blankHexes(columns, rows, 'sea'), countryIds };
  setValues(hexes.countries, everyHex(hexes), (hex) => countryIds.indexOf(terrainAt(hex)));
  return { milesPerUnit: 1, picture: null, grid, hexes };
}

function terrainOf({ hexes }: WorldMap, hex: Hex): Terrain {
  return (countryIdAt(hexes!, hex) ?? 'sea') as Terrain;
}

/** One to a hex, and mostly on easy ground. The first is in the middle of the map. */
function placesOn(map: WorldMap, random: Random, count: number, firstId: string): Place[] {
  const { columns, rows } = map.hexes!;
  const middle = { col: columns >> 1, row: rows >> 1 };
  const sites = [...everyHex(map.hexes!)]
    .filter((hex) => !isWater(terrainOf(map, hex)) && hexKey(hex) !== hexKey(middle))
    .map((hex) => ({
      hex,
      order: random() * (['open', 'forest', 'hills'].includes(terrainOf(map, hex)) ? 1 : 4),
    }))
    .sort((a, b) => a.order - b.order);
  const used = new Map<string, number>();
  return [middle, ...sites.map(({ hex }) => hex)].slice(0, count).map((hex, at) => {
    const isOnCoast = hexesAround(map.grid, hex, 1).some((near) => terrainOf(map, near) === 'sea');
    const kind = at === 0 || at % 150 === 9 ? 'city' : isOnCoast ? 'port' : pick(random, KINDS);
    const name = pick(random, STARTS) + pick(random, MIDDLES) + pick(random, ENDS);
    const times = (used.get(name) ?? 0) + 1;
    used.set(name, times);
    const prefix = ['', 'Great ', 'Little ', 'Upper ', 'Lower ', 'East ', 'West ', 'Old ', 'New '][times - 1];
    return blankPlace(
      at === 0 ? firstId : `place-${at}`,
      prefix === undefined ? `${name} ${times}` : prefix + name,
      {
        kind,
        onMap: centreOf(map.grid, hex),
        hiddenDc: kind === 'dungeon' ? 15 : null,
        feeds: ['city', 'town', 'port', 'village', 'inn'].includes(kind),
      },
    );
  });
}

/** Neighbours are joined, but not along the longest side of any triangle, which leaves a web like one of real roads. */
function waysBetween(map: WorldMap, random: Random, places: Place[]): Way[] {
  const open = places.filter(({ hiddenDc }) => hiddenDc === null);
  const { triangles, halfedges } = Delaunator.from(
    open,
    ({ onMap }) => onMap!.x,
    ({ onMap }) => onMap!.y,
  );
  const next = (edge: number) => (edge % 3 === 2 ? edge - 2 : edge + 1);
  const endsOf = (edge: number) => [open[triangles[edge]!]!, open[triangles[next(edge)]!]!] as const;
  const lengthOf = (edge: number) =>
    milesAlong(
      map,
      endsOf(edge).map(({ onMap }) => onMap!),
    );
  const isLongest = (edge: number) =>
    edge >= 0 && lengthOf(edge) > Math.max(lengthOf(next(edge)), lengthOf(next(next(edge)))) + 1e-6;
  const ways: Way[] = [];
  for (const [edge, twin] of halfedges.entries()) {
    if (edge < twin || isLongest(edge) || isLongest(twin)) continue;
    const [from, to] = endsOf(edge);
    const [a, b] = [from.onMap!, to.onMap!];
    const [bow, wiggle] = [(random() - 0.5) * 0.3, (random() - 0.5) * 0.16];
    const bends = [1, 2, 3, 4, 5].map((step) => {
      const { x, y } = between(a, b, step / 6);
      const aside = bow * Math.sin((Math.PI * step) / 6) + wiggle * Math.sin((Math.PI * step) / 3);
      return {
        x: Number((x + (a.y - b.y) * aside).toFixed(1)),
        y: Number((y + (b.x - a.x) * aside).toFixed(1)),
      };
    });
    const isWet = hexesAlong(map.grid, a, b).some((hex) => isWater(terrainOf(map, hex)));
    if (isWet && (from.kind !== 'port' || to.kind !== 'port')) continue;
    const ground = from.feeds && to.feeds ? 'road' : terrainOf(map, hexAt(map.grid, a));
    ways.push(
      blankWay({
        id: `way-${ways.length}`,
        name: `The way to ${to.name}`,
        fromId: from.id,
        toId: to.id,
        countryId: isWet ? 'sea' : ground,
        transport: isWet ? { name: 'Ferry', pace: 48, fare: 5, feeds: false, shelters: true } : null,
        bends,
        isMeasured: true,
        miles: Number(milesAlong(map, [a, ...bends, b]).toFixed(2)),
      }),
    );
  }
  return ways;
}

/**
 * The sample's party in a made-up world of six-mile hexes, by default the largest allowed. They stand with no route at
 * its first place, a city in the middle. There are fewer places than asked only if there is not land enough.
 */
export function largeWorld({
  columns = 500,
  rows = 500,
  places: count = 10_000,
  seed = 'world' as string | number,
} = {}): WholeCampaign {
  const whole = firstSample(seed);
  const random = newDice(seed);
  const { origin, journey, known } = campaignOf(whole);
  const map = landOf(random, columns, rows);
  const places = placesOn(map, random, Math.max(1, count), origin.to.id);
  places[0]!.name = origin.to.name;
  journey.ahead = [];
  Object.assign(known, { places: [origin.to.id], ways: [] });
  return { ...whole, world: { ...blankWorld(places), ways: waysBetween(map, random, places), map } };
}
