import { fold, nameKey, phrases, quote } from '../../../core/text';
import type { GridRow } from '../layout/grid';
import { isBlank, isTotal } from '../text/words';
import { isOtherMeasure, readDistance, unitIn } from './distance';
import type { Found } from './found';
import { readWayLine } from './lines';

const HEADERS = {
  from: phrases('from, start, origin, source, a, city a, town a, place a, place 1, start place, from place'),
  to: phrases('to, end, destination, target, b, city b, town b, place b, place 2, end place, to place'),
  terrain: phrases('country, terrain, land, ground, biome, by, via'),
  notes: phrases('notes, note, description, details, comment, comments, remarks'),
  name: phrases('name, way, road, route'),
  place: phrases('place, places, place name, location, locations, town, city, settlement, site'),
  kind: phrases('kind, type'),
  unit: phrases('unit, units'),
};
type Role = keyof typeof HEADERS | 'distance';
type Columns = Partial<Record<Role, number>>;

const USES: Record<Role, string> = {
  from: 'From',
  to: 'To',
  distance: 'Distance',
  terrain: 'Country',
  notes: 'Notes',
  name: 'Name',
  place: 'Place',
  kind: 'Kind',
  unit: 'Unit',
};

/** Reads the rows under one header. */
type RowReader = (row: GridRow) => void;

function columnsOf(header: string[]): Columns {
  const labels = header.map((cell) => (cell.length > 60 ? '' : fold(cell)));
  const isDistance = (label: string): boolean =>
    /^(?:dist|distance|length)\b/.test(label)
      ? !isOtherMeasure(label)
      : /^(?:in |road )?\p{L}+$/u.test(label) && unitIn(label) !== undefined;
  const withUnit = labels.findIndex((label) => isDistance(label) && unitIn(label));
  const places = [
    ...Object.entries(HEADERS).map(
      ([role, names]) => [role, labels.findIndex((label) => names.has(label))] as const,
    ),
    ['distance', withUnit < 0 ? labels.findIndex(isDistance) : withUnit] as const,
  ];
  return Object.fromEntries(places.filter(([, at]) => at >= 0));
}

function account(found: Found, header: string[], columns: Columns): void {
  const roles = new Map(Object.entries(columns).map(([role, at]) => [at, USES[role as Role]]));
  for (const [at, name] of header.entries())
    if (name) found.columns.push({ name, usedFor: roles.get(at) ?? null });
}

function wayRows(found: Found, columns: Columns, { title = '', label = '', origin = '' }): RowReader {
  return ({ line, cells }) => {
    const cell = (role: Role): string => cells[columns[role] ?? -1] ?? '';
    const [from, to, written] = [
      columns.from === undefined ? origin : cell('from'),
      cell('to'),
      `${cell('distance')} ${cell('unit')}`.trim(),
    ];
    const distance = readDistance(written);
    if ([from, to].some((end) => isBlank(end) || (!label && readDistance(end))))
      found.leftOut.push({ line, cause: 'it does not name two places' });
    else if (!distance)
      found.leftOut.push({
        line,
        cause: written
          ? `${quote(written)} is not a distance in miles, kilometres or leagues`
          : 'it has no distance',
      });
    else {
      const unit = distance.unit ?? unitIn(label) ?? unitIn(title);
      const terrain = isBlank(cell('terrain')) ? terrainIn(title) : cell('terrain');
      found.ways.push({
        line,
        from,
        to,
        ...distance,
        unit,
        terrain,
        name: cell('name'),
        notes: cell('notes'),
      });
    }
  };
}

/** "Distances by road". */
const terrainIn = (title: string): string | undefined => /\bby (road|river|sea)\b/i.exec(title)?.[1];

function placeRows(found: Found, { place, kind, notes }: Columns): RowReader {
  return ({ line, cells }) => {
    const name = cells[place ?? -1];
    if (name) found.places.push({ line, name, kind: cells[kind ?? -1], notes: cells[notes ?? -1] });
    else found.leftOut.push({ line, cause: 'it names no place' });
  };
}

/** Which columns to read. Where the ends of the ways are not labelled, they come just before the distance. */
function columnsUsed(header: string[], hasOrigin: boolean): Columns | undefined {
  const { from, to, distance, terrain, kind, notes, name, place, unit } = columnsOf(header);
  const rest = { distance, terrain: terrain ?? kind, notes, unit };
  if (from !== undefined && to !== undefined) return { from, to, name, ...rest };
  if (distance === undefined)
    return (place ?? name) === undefined ? undefined : { place: place ?? name, kind, notes };
  if (hasOrigin && (to ?? place ?? name) !== undefined) return { to: to ?? place ?? name, ...rest };
  return distance >= 2 ? { from: distance - 2, to: distance - 1, ...rest } : undefined;
}

/** A table whose columns are named: of ways, of distances from the place in its title, or of places. */
function underHeader(found: Found, header: string[], title: string): RowReader | undefined {
  const origin = /\bfrom (.+?)(?: \(.*| in \p{L}+| by .*|:)?$/iu.exec(title.slice(0, 300))?.[1];
  const columns = columnsUsed(header, origin !== undefined);
  if (!columns) return undefined;
  account(found, header, columns);
  if (columns.place !== undefined) return placeRows(found, columns);
  return wayRows(found, columns, { title, label: header[columns.distance ?? -1], origin });
}

const isEmpty = (cell: string): boolean => isBlank(cell) || /^x$/i.test(cell);

/** A table of distances, whole or half, with places along the top and down the side. */
function underPlaces(
  found: Found,
  header: string[],
  below: readonly GridRow[],
  title: string,
): RowReader | undefined {
  const tops = header.slice(1);
  if (tops.length < 2 || columnsOf(header).to || tops.some((top) => !top || readDistance(top)))
    return undefined;
  const sides = below.map(({ cells: [side = ''] }) => side);
  // The names along the top are often cut short.
  const inFull = (top: string): string | undefined => {
    const key = nameKey(top);
    const fitting = [...new Set(sides.filter((side) => nameKey(side).startsWith(key)))];
    return (
      fitting.find((side) => nameKey(side) === key) ??
      (fitting.length === 1 && key.length > 2 ? fitting[0] : undefined)
    );
  };
  const names = tops.map(inFull);
  if (names.filter(Boolean).length < tops.length / 2) return undefined;
  const about = `${header[0]} ${title}`;
  return ({ line, cells: [from = '', ...cells] }) => {
    if (isOtherMeasure(about))
      return void found.leftOut.push({ line, cause: `${quote(about)} is not about distances` });
    if (!from) return void found.leftOut.push({ line, cause: 'it names no place' });
    found.places.push({ line, name: from });
    for (const [at, cell] of cells.entries()) {
      const [to, distance] = [names[at] ?? tops[at], readDistance(cell)];
      if (isEmpty(cell) || (to && nameKey(to) === nameKey(from))) continue;
      if (!to || !distance)
        found.leftOut.push({ line, cause: `${quote(cell)} is not a distance to a place in the header` });
      else
        found.ways.push({
          line,
          from,
          to,
          ...distance,
          unit: distance.unit ?? unitIn(about),
          terrain: terrainIn(title),
          inMatrix: true,
        });
    }
  };
}

/** With no header, a row is two places, a distance, a country and notes, or a typed line that has been cut into cells. */
function unheaded(found: Found, title: string): RowReader {
  const inOrder = wayRows(found, { from: 0, to: 1, distance: 2, terrain: 3, notes: 4 }, { title });
  return (row) => {
    const way = readWayLine(row.cells.filter(Boolean).join(', '));
    if (typeof way === 'object') found.ways.push({ line: row.line, ...way, unit: way.unit ?? unitIn(title) });
    else if (way) found.leftOut.push({ line: row.line, cause: way });
    else inOrder(row);
  };
}

const MOST_ROWS_LOOKED_AT = 200;

/** Reads rows of plain cells. A sheet may hold several tables, each under its own title and header. */
export function readRows(all: readonly GridRow[], heading: string, found: Found): void {
  // A table need not begin in the first column.
  const indent = all.reduce(
    (least, { cells }) => Math.min(least, cells.some(Boolean) ? cells.findIndex(Boolean) : least),
    Infinity,
  );
  const rows = all
    .map(({ line, cells }) => ({ line, cells: cells.slice(indent, cells.findLastIndex(Boolean) + 1) }))
    .filter(({ cells }) => cells.length > 0);
  let [title, isFresh] = [heading, true];
  let read: RowReader | undefined;
  for (const [at, row] of rows.entries()) {
    const { line, cells } = row;
    const filled = cells.filter(Boolean);
    const hasFigure = filled.some((cell) => readDistance(cell));
    isFresh ||= line > (rows[at - 1]?.line ?? 0) + 1;
    const mayBeHeader = !hasFigure && (isFresh || !read || columnsOf(cells).from !== undefined);
    const below = (): GridRow[] => rows.slice(at + 1, at + 1 + MOST_ROWS_LOOKED_AT);
    const next: RowReader | undefined =
      mayBeHeader && filled.length > 1
        ? (underPlaces(found, cells, below(), title) ?? underHeader(found, cells, title))
        : undefined;
    if (next) {
      [read, isFresh] = [next, false];
      found.frame.set(line, 'Header');
    } else if (
      !read &&
      !hasFigure &&
      typeof readWayLine(cells.join(', ')) !== 'object' &&
      filled.length < 3
    ) {
      title = `${filled.join(' ')} ${title}`.trim();
      found.frame.set(line, 'Title');
    } else if (
      read &&
      isFresh &&
      filled.length === 1 &&
      (unitIn(filled[0] ?? '') ?? isOtherMeasure(filled[0] ?? ''))
    ) {
      title = filled.join('');
      found.frame.set(line, 'Title');
    } else if (isTotal(filled[0] ?? '')) found.leftOut.push({ line, cause: 'it is a total' });
    else {
      (read ?? unheaded(found, title))(row);
      isFresh = false;
    }
  }
}
