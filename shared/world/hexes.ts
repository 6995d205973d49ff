import type { Hex, Hexes } from '../model';
import { valueAt } from './hex-layer';

/** A rectangle of hexes. */
export type HexArea = Pick<Hexes, 'first' | 'columns' | 'rows'>;

/** Hexes that are all of one country, numbered from 0101. */
export function blankHexes(columns: number, rows: number, countryId: string | null): Hexes {
  return {
    first: { col: 0, row: 0 },
    columns,
    rows,
    numbering: { style: '0304', isRowFirst: false, from: { col: 1, row: 1 } },
    countryIds: [countryId],
    countries: {},
    notes: [],
  };
}

export function hasHex({ first, columns, rows }: HexArea, { col, row }: Hex): boolean {
  return col >= first.col && col < first.col + columns && row >= first.row && row < first.row + rows;
}

/** Row by row. */
export function* everyHex({ first, columns, rows }: HexArea): Generator<Hex> {
  for (let row = first.row; row < first.row + rows; row++)
    for (let col = first.col; col < first.col + columns; col++) yield { col, row };
}

/** Null off the map. */
export function countryIdAt(hexes: Hexes, hex: Hex): string | null {
  return hasHex(hexes, hex) ? (hexes.countryIds[valueAt(hexes.countries, hex)] ?? null) : null;
}

/** 1 is A, and 27 is AA. */
function lettersOf(number: number): string {
  return number < 1
    ? ''
    : lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));
}

/** What the GM's book calls a hex. */
export function hexNumber({ numbering, first, columns, rows }: Hexes, hex: Hex): string {
  const { style, isRowFirst, from } = numbering;
  const [col, row] = [hex.col + from.col, hex.row + from.row];
  const [a, b] = isRowFirst ? [row, col] : [col, row];
  if (style === 'C4' && a > 0) return `${lettersOf(a)}${b}`;
  if (style === '3,4' || style === 'C4') return `${a},${b}`;
  const highest = Math.max(first.col + from.col + columns, first.row + from.row + rows) - 1;
  const digits = Math.max(2, String(highest).length);
  const padded = (index: number): string =>
    (index < 0 ? '-' : '') + String(Math.abs(index)).padStart(digits, '0');
  return padded(a) + (style === '03.04' ? '.' : '') + padded(b);
}
