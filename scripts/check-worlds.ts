/** Checks every map, list and calendar in a folder against its expected.json: `npx tsx scripts/check-worlds.ts FOLDER`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { STARTING_LIBRARY } from '#shared/content';
import { byId } from '#shared/core';
import { isWater, type Place, regionSchema } from '#shared/model';
import { blankPlace, centreOf, countryIdAt, everyHex, hexAt, hexCalled, isSameHex } from '#shared/world';
import { measure, readWorld } from '../shared';
import { calendarMisses } from './check-calendars';

const count = z.int().nullish();
const factsSchema = z.object({
  places_named: z.int(),
  labels_that_only_repeat_a_type_word: z.int().default(0),
  markers: z.int().default(0),
  ways: count,
  hexes: count,
  land_hexes: count,
  /** Of an Azgaar map. Null where it has no terrain. */
  cells: count,
  routes: z.record(z.string(), z.unknown()).nullish(),
  removed_burgs: z.array(z.string()).default([]),
  includes: z.array(z.string()).default([]),
  places: z
    .array(
      z.object({
        name: z.string().nullable(),
        hex: z.string().optional(),
        x: z.number().optional(),
        y: z.number().optional(),
        col: count,
        row: count,
      }),
    )
    .default([]),
  distances: z
    .array(
      z.object({
        kind: z.string(),
        from: z.string(),
        to: z.string(),
        value: z.number(),
        unit: z.enum(['mi', 'km', 'lg']).default('mi'),
      }),
    )
    .default([]),
});
type Facts = z.infer<typeof factsSchema>;
type Read = Awaited<ReturnType<typeof readWorld>>;
/** What is wrong, or false where all is well. */
type Misses = (string | false)[];

const MILES = { mi: 1, km: 1 / 1.609344, lg: 3 };

function compare(what: string, found: number, expected: number | null | undefined): string | false {
  return found !== (expected ?? found) && `${found} ${what}, not ${expected}`;
}

/** By its name. For "3,2" it is a new place in that column and row. */
function placeCalled({ places, map }: Read['world'], wanted: string): Place | undefined {
  const [col, row] = /^\d+,\d+$/.test(wanted) ? wanted.split(',').map(Number) : [];
  if (!map || col === undefined || row === undefined) return places.find(({ name }) => name === wanted);
  return { ...blankPlace(wanted, wanted), onMap: centreOf(map.grid, { col, row }) };
}

function isAt(
  { map }: Read['world'],
  { onMap }: Place,
  { hex, x, y, col, row }: Facts['places'][0],
): boolean {
  if (!map || !onMap) return false;
  if (x !== undefined) return onMap.x === x && onMap.y === y;
  const wanted = hex && map.hexes ? hexCalled(map.hexes, hex) : { col: col ?? NaN, row: row ?? NaN };
  return isSameHex(hexAt(map.grid, onMap), wanted);
}

function checkPlaces({ world }: Read, facts: Facts): Misses {
  const found = world.places.filter(({ kind }) => kind !== 'crossroads').length;
  const most = facts.places_named + facts.markers;
  // A label that repeats its symbol makes a place if the symbol is a town, and not if it is a tree.
  const isEnough = found <= most && found >= most - facts.labels_that_only_repeat_a_type_word;
  return [
    !isEnough && `${found} places, not ${most}`,
    ...facts.removed_burgs.map((name) => !!placeCalled(world, name) && `${name} was removed, but is here`),
    ...facts.places.map((expected) => {
      if (expected.name === null) return false;
      const place = placeCalled(world, expected.name);
      return place
        ? !isAt(world, place, expected) && `${place.name} is misplaced`
        : `${expected.name} is missing`;
    }),
  ];
}

function checkHexes({ world: { map, places } }: Read, facts: Facts): Misses {
  if (!map?.hexes) return [!!(facts.hexes ?? facts.cells) && 'there are no hexes'];
  const { grid, hexes } = map;
  const isLand = (id: string | null): boolean =>
    !isWater(byId(STARTING_LIBRARY.countries, id)?.terrain ?? 'sea');
  const ids = [...everyHex(hexes)].map((hex) => countryIdAt(hexes, hex));
  const towns = facts.cells
    ? places.filter(({ kind }) => ['city', 'town', 'port', 'village'].includes(kind))
    : [];
  return [
    // Only a map that lists its blank hexes has a count of land.
    compare(
      'hexes',
      typeof facts.land_hexes === 'number' ? ids.length : ids.filter(Boolean).length,
      facts.hexes,
    ),
    compare('land hexes', ids.filter(isLand).length, facts.land_hexes),
    ...towns.map(
      ({ name, onMap }) =>
        !(onMap && isLand(countryIdAt(hexes, hexAt(grid, onMap)))) && `${name} stands in water`,
    ),
  ];
}

function checkDistances({ world }: Read, facts: Facts): Misses {
  return facts.distances.map(({ kind, from, to, value, unit }) => {
    // The curves of an old Azgaar drawing are not read, and `checkMessages` sees that this is said.
    if (kind.includes('SVG')) return false;
    const [start, end] = [placeCalled(world, from), placeCalled(world, to)];
    if (!start || !end) return `${from} or ${to} is missing`;
    const { straight, hexes, byWays } = measure({ ...world, places: [start, end] }, start.id, end.id);
    const [found, expected] = kind.startsWith('hex')
      ? [hexes, value]
      : [kind === 'straight' ? straight : byWays, value * MILES[unit]];
    // Another way may be shorter than the one route that was measured, but none is shorter than a straight line.
    const least = kind.startsWith('along one route') ? (straight ?? 0) : expected;
    const slack = 0.01 + expected / 1000;
    const isRight = found !== null && found >= least - slack && found <= expected + slack;
    if (kind.includes('along trail') && byWays === null) return `no way joins ${from} to ${to}`;
    return !isRight && `${from} to ${to} (${kind}) is ${found}, not ${expected}`;
  });
}

function checkMessages({ problems }: Read, { includes, routes }: Facts): Misses {
  const mustName = routes === null || routes?.svg_paths ? [...includes, '1.99'] : includes;
  return [
    ...problems.map(({ kind, message }) => kind === 'file' && message),
    ...mustName.map(
      (word) => !problems.some(({ message }) => message.includes(word)) && `nothing names ${word}`,
    ),
  ];
}

async function missesIn(path: string, facts: Facts): Promise<string[]> {
  const read = await readWorld(readFileSync(path), path);
  const { error } = regionSchema.safeParse(read.world);
  return [
    !!error && z.prettifyError(error),
    compare('ways', read.world.ways.length, facts.ways),
    ...[checkMessages, checkPlaces, checkHexes, checkDistances].flatMap((check) => check(read, facts)),
  ].filter((miss) => miss !== false);
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npx tsx scripts/check-worlds.ts FOLDER');
  process.exit(2);
}
const all = z
  .record(z.string(), z.unknown())
  .parse(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));
const worlds = Object.entries(all).filter(([name]) => !name.startsWith('_'));

let failed = 0;
for (const [name, facts] of worlds) {
  const path = join(folder, name);
  const misses = name.startsWith('calendars/')
    ? calendarMisses(readFileSync(path, 'utf8'), facts)
    : await missesIn(path, factsSchema.parse(facts));
  for (const miss of misses) console.error(`${name}: ${miss}`);
  if (misses.length > 0) failed++;
}
console.log(`${worlds.length - failed} of ${worlds.length} maps, lists and calendars read as expected.`);
process.exitCode = failed > 0 || worlds.length === 0 ? 1 : 0;
