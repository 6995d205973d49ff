import { Parser } from 'htmlparser2';
import { counted } from '../../../core';
import { oneLine } from '../../../core/text';
import type { Grid, Hex, Hexes } from '../../../model';
import { hasHex, hexAt } from '../../../world';
import { Unreadable } from '../limits';
import { type FoundMap, type MapPlace, type MapReader, refuseMoreThanRoom } from './found-map';
import { gridOf, hexesWith, leftOutNamed, scaleIn } from './numbered-hexes';
import { kindSuggested } from './terrain-words';

interface Part {
  attributes: Record<string, string | undefined>;
  text: string;
}

const DAMAGED = 'This Worldographer file is damaged or cut short.';
const BLANK = 'Blank';
const SLICE = 500_000;
const DEEPEST = 100;
const FEATURE = 'map features feature';

/** Where the program draws its hexes, whatever size it shows them at. */
const GRIDS = new Map<string | undefined, Grid>([
  ['COLUMNS', { shape: 'flat', offset: 'odd', origin: { x: 150, y: 150 }, spacing: { x: 225, y: 300 } }],
  ['ROWS', { shape: 'pointed', offset: 'odd', origin: { x: 150, y: 150 }, spacing: { x: 300, y: 225 } }],
]);

const UNREAD = {
  'map shapes shape': ['drawn line or shape', 'drawn lines and shapes, such as roads and rivers'],
  'map notes note': ['note', 'notes'],
  'map informations information': ['page about the world', 'pages about the world'],
  'map extraTerrain mapLayer terrainAndLocation': ['tile on another layer', 'tiles on other layers'],
} as const;

/** The elements of the file, by their paths. A feature also holds its own location and label. */
type Parts = Map<string, (Part & { inner: Map<string, Part> })[]>;

function partsOf(xml: string, onProgress: (done: number) => void): Parts {
  const parts: Parts = new Map();
  const open: (Part & { path: string; inner: Map<string, Part> })[] = [];
  let isWhole = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const parent = open.at(-1);
        const part = {
          attributes,
          text: '',
          inner: new Map(),
          path: parent ? `${parent.path} ${name}` : name,
        };
        if (open.push(part) > DEEPEST) throw new Unreadable(DAMAGED);
        if (part.path === 'map tiles' && !parts.has(part.path))
          refuseMoreThanRoom('hexes', Number(attributes.tilesWide) * Number(attributes.tilesHigh) || 0);
        if (parent?.path === FEATURE) parent.inner.set(name, part);
        else if (name !== 'p') (parts.get(part.path) ?? parts.set(part.path, []).get(part.path))?.push(part);
      },
      ontext(text) {
        const part = open.at(-1);
        if (part) part.text += text;
      },
      onclosetag(_name, isImplied) {
        if (open.pop()?.path === 'map') isWhole = !isImplied;
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < xml.length; at += SLICE) {
    parser.write(xml.slice(at, at + SLICE));
    onProgress(at / xml.length);
  }
  parser.end();
  if (!isWhole) throw new Unreadable(DAMAGED);
  return parts;
}

/** The 2025 release puts the name of a tile set before each terrain and symbol. */
const withoutSet = (name = ''): string => oneLine(name.replace(/^Classic\//, ''));

/** Each `tilerow` is a column, whichever way the hexes lie. */
function* tilesOf(parts: Parts, columns: number, rows: number): Generator<{ hex: Hex; word: string }> {
  const cells = (parts.get('map terrainmap')?.[0]?.text ?? '').trim().split('\t');
  const words = new Map(
    cells.flatMap((name, at) => (at % 2 ? [] : [[cells[at + 1]?.trim(), withoutSet(name)]])),
  );
  for (let col = 0; col < columns; col++) {
    const lines =
      parts
        .get('map tiles tilerow')
        ?.[col]?.text.trim()
        .split(/\s*[\r\n]\s*/) ?? [];
    if (lines.length !== rows) throw new Unreadable(DAMAGED);
    for (const [row, line] of lines.entries()) {
      const word = words.get(line.split('\t', 1)[0]);
      if (word === undefined) throw new Unreadable(DAMAGED);
      yield { hex: { col, row }, word };
    }
  }
}

function numberingOf({
  numberFirstCol,
  numberFirstRow,
  numberOrder,
  numberSeparator,
}: Part['attributes']): Hexes['numbering'] {
  const first = (text = ''): number => (/^-?\d{1,5}$/.test(text) ? Number(text) : 0);
  return {
    style: numberSeparator === '' ? '0304' : numberSeparator === ',' ? '3,4' : '03.04',
    isRowFirst: numberOrder === 'ROW_COL',
    from: { col: first(numberFirstCol), row: first(numberFirstRow) },
  };
}

function read(xml: string, _options: unknown, onProgress: (done: number) => void): FoundMap {
  const parts = partsOf(xml, onProgress);
  const all = (path: string): NonNullable<ReturnType<Parts['get']>> => parts.get(path) ?? [];
  const attributesOf = (path: string): Part['attributes'] => all(path)[0]?.attributes ?? {};
  const { tilesWide, tilesHigh, viewLevel } = attributesOf('map tiles');
  const area = { first: { col: 0, row: 0 }, columns: Number(tilesWide), rows: Number(tilesHigh) };
  if (![area.columns, area.rows].every((count) => Number.isInteger(count) && count > 0))
    throw new Unreadable('This Worldographer file holds no map. It may be a set of icons or settings.');
  const drawn = GRIDS.get(attributesOf('map').hexOrientation);
  if (!drawn) throw new Unreadable('This Worldographer map is not made of hexes.');
  const grid = gridOf(drawn);

  const places = new Map<string, MapPlace>();
  const [unnamed, elsewhere]: [string[], string[]] = [[], []];
  for (const [index, { attributes, inner }] of all(FEATURE).entries()) {
    const [name, symbol] = [oneLine(inner.get('label')?.text ?? ''), withoutSet(attributes.type)];
    const location = inner.get('location')?.attributes ?? {};
    const [x, y] = (['x', 'y'] as const).map(
      (axis) => ((Number(location[axis]) - drawn.origin[axis]) / drawn.spacing[axis]) * grid.spacing[axis],
    ) as [number, number];
    const key = attributes.uuid && !places.has(attributes.uuid) ? attributes.uuid : `feature ${index}`;
    if (!name) unnamed.push(symbol);
    else if (location.viewLevel !== viewLevel || !hasHex(area, hexAt(grid, { x, y }))) elsewhere.push(name);
    else {
      const isHidden = attributes.isGMOnly === 'true' || inner.get('label')?.attributes.isGMOnly === 'true';
      places.set(key, { key, name, at: { x, y }, kind: kindSuggested(symbol) ?? 'place', isHidden });
    }
  }
  refuseMoreThanRoom('places', places.size);

  const numbering = numberingOf(attributesOf('map gridandnumbering'));
  const labels = all('map labels label').map(({ text }) => oneLine(text));
  return {
    source: 'worldographer',
    title: 'A map from Worldographer',
    grid,
    isNumbered: true,
    milesPerUnit: scaleIn(attributesOf('map mapkey').scaleText ?? ''),
    hexes: {
      ...hexesWith(area, numbering, tilesOf(parts, area.columns, area.rows)),
      fillers: [{ word: BLANK, isOffMap: true }],
    },
    asks: [],
    places: [...places.values()],
    ways: [],
    leftOut: [
      ...leftOutNamed(unnamed, 'feature with no name', 'features with no name'),
      ...leftOutNamed(
        elsewhere,
        'feature off the map or on another level',
        'features off the map or on another level',
      ),
      ...leftOutNamed(labels.filter(Boolean), 'label on no feature', 'labels on no feature'),
      ...leftOutNamed(
        all('map tiles')
          .slice(1)
          .map(({ attributes }) => attributes.viewLevel ?? ''),
        'other level',
      ),
      ...Object.entries(UNREAD)
        .filter(([path]) => parts.has(path))
        .map(([path, [one, many]]) => `Left out: ${counted(all(path).length, one, many)}.`),
    ],
  };
}

export const worldographerReader: MapReader = {
  recognises: (text) =>
    /^\s*(?:<\?xml[^>]*>\s*)?<map\s[^>]*(?:hexOrientation=|type="[A-Z]+-CONFIG")/.test(text.slice(0, 5000)),
  read,
};
