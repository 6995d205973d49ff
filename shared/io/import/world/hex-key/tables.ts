import { fold, phrases } from '../../../../core/text';
import { documentLayout, hasDrawnTable } from '../../layout/document';
import type { GridRow } from '../../layout/grid';
import { readDelimited } from '../../text/csv';
import { isBlank } from '../../text/words';
import { boldAtStart, type Entry, nameAtStart, plain, readNumber } from './entry';

const HEADERS = {
  hex: phrases(
    'hex, hexes, hex #, hex no, hex number, hex id, hex ref, coord, coords, coordinate, coordinates',
  ),
  col: phrases('col, column, x'),
  row: phrases('row, y'),
  terrain: phrases('terrain, terrain type, biome, country, land'),
  name: phrases('name, place, place name, location, site, settlement'),
  feature: phrases('feature, features, landmark, point of interest, poi, contents'),
  notes: phrases('notes, note, description, details'),
};
type Columns = Partial<Record<keyof typeof HEADERS, number>>;

/** Undefined unless the row names a column of hexes. */
function columnsOf(cells: readonly string[]): Columns | undefined {
  const labels = cells.map((cell) => (cell.length > 60 ? '' : fold(plain(cell).replaceAll('_', ' '))));
  const columns: Columns = Object.fromEntries(
    Object.entries(HEADERS)
      .map(([role, names]) => [role, labels.findIndex((label) => names.has(label))] as const)
      .filter(([, at]) => at >= 0),
  );
  const hasPair = columns.col !== undefined && columns.row !== undefined && columns.terrain !== undefined;
  return cells.length > 1 && (columns.hex !== undefined || hasPair) ? columns : undefined;
}

function entryOf(
  { line, cells }: GridRow,
  columns: Columns,
  header: readonly string[],
  isDecimal: boolean,
): Entry | undefined {
  const cell = (role: keyof Columns): string => {
    const text = cells[columns[role] ?? -1]?.trim() ?? '';
    return isBlank(text) || /^none$/i.test(text) ? '' : text;
  };
  const written = columns.hex === undefined ? `${cell('col')},${cell('row')}` : plain(cell('hex'));
  const number = readNumber(
    written.replace(/^(?:hex ?|['#])/i, '') + (isDecimal && /^\d+\.\d$/.test(written) ? '0' : ''),
  );
  if (!number) return undefined;
  const named = plain(cell('name'));
  const feature = named ? undefined : nameAtStart(cell('feature'));
  const bold = named || feature ? undefined : boldAtStart(cell('notes'));
  const used = new Set(Object.values(columns));
  const others = cells.flatMap((text, at) =>
    used.has(at) || isBlank(text.trim()) ? [] : [header[at], text].filter(Boolean).join(': '),
  );
  return {
    line,
    number,
    terrain: plain(cell('terrain')),
    name: named || (feature ?? bold)?.name,
    notes: [feature?.rest ?? cell('feature'), bold?.rest ?? cell('notes'), ...others]
      .flatMap((text) => text.split(/\n|<br ?\/?>/i))
      .map(plain),
  };
}

export interface Tabled {
  entries: Entry[];
  /** The lines of the tables that were read. */
  taken: Set<number>;
  /** The rows of those that have no hex number. */
  unread: number[];
  /** What stands above the header of a spreadsheet, which has no other lines. Undefined for a document. */
  above?: string[];
}

function readRows(rows: readonly GridRow[], into: Tabled): void {
  // Beside 03.09, a 3.1 is what a spreadsheet has made of 03.10.
  const isDecimal = rows.some(({ cells }) => cells.some((cell) => /^\d+\.0\d$/.test(cell)));
  let head: { columns: Columns; header: string[] } | undefined;
  for (const row of rows) {
    const entry = head && entryOf(row, head.columns, head.header, isDecimal);
    const columns = entry ? undefined : columnsOf(row.cells);
    if (columns) head = { columns, header: row.cells };
    else if (entry) into.entries.push(entry);
    else if (!head) into.above?.push(row.cells.join(' '));
    else if (row.cells.some((cell) => cell.trim())) into.unread.push(row.line);
  }
}

/** The entries in tables that have a column of hexes. */
export function tabledIn(text: string): Tabled {
  const tabled: Tabled = { entries: [], taken: new Set(), unread: [] };
  if (hasDrawnTable(text)) {
    for (const { header, rows, span } of documentLayout(text).grids) {
      if (!header || !columnsOf(header)) continue;
      readRows([{ line: span[0], cells: header }, ...rows], tabled);
      for (let line = span[0]; line <= span[1]; line++) tabled.taken.add(line);
    }
    return tabled;
  }
  const sheet = readDelimited(text, ({ rows }) =>
    Math.max(0, ...rows.slice(0, 20).map((cells) => Object.keys(columnsOf(cells) ?? {}).length)),
  );
  if (!sheet) return tabled;
  const all = { ...tabled, above: [] };
  readRows(
    sheet.rows.map((cells, at) => ({ line: at + 1, cells })),
    all,
  );
  return all.entries.length > 0 ? all : { ...tabled, unread: [] };
}
