import { fromBase64 } from '@exodus/bytes/base64.js';
import { utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { z } from 'zod';
import { arrayOf, objectOf, parseJson, textOf } from '../../text/json';
import { centresOf } from './cells';
import { biomeCalled, type Cell, checked, pairSchema, refuseSave, type Save, sizeOf } from './save';

/** A `.map` has one record to a line, except for the drawing, which comes just before the grid. */
const RECORD = {
  header: 0,
  settings: 1,
  biomeNames: 3,
  notes: 4,
  grid: 6,
  heights: 7,
  features: 9,
  rings: 10,
  burgs: 15,
  biomes: 16,
  rivers: 32,
  markers: 35,
  routes: 37,
} as const;

/** The version, and a line that names the generator. Inside base64 it is usually escaped as in a URL. */
const HEADER = /^\s*\d[\w.]{1,12}(?:\||%7C)[^|\n]{0,60}azgaar/i;

function fromBase64Text(text: string): string | undefined {
  try {
    const inner = utf8toStringLoose(fromBase64(text));
    return inner.slice(0, 20).includes('|') ? inner : decodeURIComponent(inner);
  } catch {
    return undefined;
  }
}

const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

export function isMapFile(text: string): boolean {
  const start = text.slice(0, 200);
  // These 72 characters end on a letter of "azgaar.github.io", whether or not the text is escaped.
  return HEADER.test(start) || HEADER.test(fromBase64Text(withoutSpace(start).slice(0, 72)) ?? '');
}

function recordsOf(text: string): string[] {
  const plain = HEADER.test(text) ? text : fromBase64Text(withoutSpace(text));
  const grid = plain === undefined ? null : /(\r\n|\r|\n)\{"spacing"/.exec(plain);
  if (plain === undefined || !grid) return refuseSave('damaged or cut short');
  const [, lineEnd = ''] = grid;
  const [before, after] = [plain.slice(0, grid.index), plain.slice(grid.index + lineEnd.length)];
  return [...before.trimStart().split(lineEnd, RECORD.grid), ...after.split(lineEnd, 200)];
}

function jsonIn(record = ''): unknown {
  const parsed = parseJson(record);
  return 'value' in parsed ? parsed.value : undefined;
}

const numbersIn = (record = ''): number[] => record.split(',').map(Number);

function settingsIn(record = ''): Pick<Save, 'name' | 'unit' | 'scale'> {
  if (record.startsWith('{')) {
    const { units, lore } = objectOf(jsonIn(record));
    const { unit, scale } = objectOf(objectOf(units).distance);
    return { name: textOf(objectOf(lore).name), unit: textOf(unit), scale: Number(scale) };
  }
  const [unit = '', scale] = record.split('|', 2);
  // The name follows the options, which are JSON and may hold bars of their own.
  const [, name = ''] = record.includes('}|') ? record.slice(record.lastIndexOf('}|')).split('|', 2) : [];
  return { name, unit, scale: Number(scale) };
}

function biomeNamesIn(record = ''): string[] {
  if (!record.startsWith('[')) return record.split('|')[2]?.split(',') ?? [];
  return checked(z.array(z.object({ name: z.string() })), jsonIn(record), 'biomes').map(({ name }) => name);
}

const gridSchema = z.object({
  spacing: z.number().positive(),
  points: z.array(pairSchema).min(1),
  boundary: z.array(pairSchema),
  features: z.array(z.unknown()),
});

/** Undefined if the cells that are worked out are not those that the file has biomes for. */
function cellsIn(records: readonly string[]): Cell[] | undefined {
  const { spacing, points, boundary, features } = checked(
    gridSchema,
    jsonIn(records[RECORD.grid]),
    'terrain',
  );
  const [heights = [], rings = [], featureIds = []] = [RECORD.heights, RECORD.rings, RECORD.features].map(
    (at) => checked(z.array(z.int()).length(points.length), numbersIn(records[at]), 'terrain'),
  );
  const grid = points.map((point, at) => ({
    ...point,
    height: heights[at] ?? 0,
    ring: rings[at] ?? 0,
    isLake: objectOf(features[featureIds[at] ?? 0]).type === 'lake',
  }));
  const centres = centresOf(grid, boundary, spacing);
  const [biomes, names] = [numbersIn(records[RECORD.biomes]), biomeNamesIn(records[RECORD.biomeNames])];
  if (centres.length !== biomes.length) return undefined;
  return centres.map((centre, at) => ({ ...centre, biome: biomeCalled(names, biomes[at]) }));
}

/** The last record that a save must have. Versions before 1.82 are decimals, so 1.652 is older than 1.7. */
function lastRecordOf(version: string): number {
  const [major = 0, minor = 0, patch] = version.split('.').map(Number);
  if (patch !== undefined) return major > 1 || minor >= 99 ? RECORD.routes : RECORD.markers;
  const decimal = parseFloat(version);
  return decimal >= 1.99 ? RECORD.routes : decimal >= 1.7 ? RECORD.markers : RECORD.biomes + 1;
}

export function readMapFile(text: string): Save {
  const records = recordsOf(text);
  const [version = '', , , seed = '', width, height] = records[RECORD.header]?.split('|') ?? [];
  const needed = lastRecordOf(version);
  const endsEarly = /^[[{]/.test(records.at(-1) ?? '') && jsonIn(records.at(-1)) === undefined;
  if (records.length - Number(endsEarly) <= needed) refuseSave('cut short');
  const listAt = (at: number, what: string): unknown[] =>
    checked(z.array(z.unknown()), jsonIn(records[at]), what);
  const burgs = listAt(RECORD.burgs, 'towns');
  const cells = cellsIn(records);
  return {
    ...settingsIn(records[RECORD.settings]),
    seed,
    size: sizeOf(width, height),
    burgs,
    markers: needed >= RECORD.markers ? listAt(RECORD.markers, 'markers') : [],
    // Late versions keep each note with its subject.
    notes: records[RECORD.notes] ? listAt(RECORD.notes, 'notes') : [],
    rivers: arrayOf(jsonIn(records[RECORD.rivers])),
    routes: needed >= RECORD.routes ? listAt(RECORD.routes, 'routes') : undefined,
    cells,
    leftOut: [
      !cells && 'The terrain is left out, as it does not fit the map’s cells. Export the map as Full JSON.',
      needed < RECORD.markers && 'Markers are not read from a save before version 1.7.',
      endsEarly && 'The file is cut short, but only after the parts that Waybook reads.',
    ].filter((sentence) => sentence !== false),
  };
}
