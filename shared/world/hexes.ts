import type { Hex, Hexes } from '../model';
import { hexKey } from './grid';
import { valueAt } from './hex-layer';

/** Across a hex, unless the GM or their map says otherwise. */
export const USUAL_HEX_MILES = 6;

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

/** Of each half of a number such as 0304. */
function digitsOf({ numbering: { from }, first, columns, rows }: HexArea & Pick<Hexes, 'numbering'>): number {
  const highest = Math.max(first.col + from.col + columns, first.row + from.row + rows) - 1;
  return Math.max(2, String(highest).length);
}

/** What the GM's book calls a hex. */
export function hexNumber(hexes: HexArea & Pick<Hexes, 'numbering'>, hex: Hex): string {
  const { style, isRowFirst, from } = hexes.numbering;
  const [col, row] = [hex.col + from.col, hex.row + from.row];
  const [a, b] = isRowFirst ? [row, col] : [col, row];
  if (style === 'C4' && a > 0) return `${lettersOf(a)}${b}`;
  if (style === '3,4' || style === 'C4') return `${a},${b}`;
  const digits = digitsOf(hexes);
  const padded = (index: number): string =>
    (index < 0 ? '-' : '') + String(Math.abs(index)).padStart(digits, '0');
  return padded(a) + (style === '03.04' ? '.' : '') + padded(b);
}

function numberOf(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

/** The two numbers of "0304", "304", "03.04", "3, 4" or "C4". */
function pairIn(text: string, digits: number): [number, number] | undefined {
  const lettered = /^([A-Z]{1,4})[\s.,-]*(\d+)$/.exec(text);
  if (lettered) return [numberOf(lettered[1] ?? ''), Number(lettered[2])];
  const parted = /^(-?\d+)(?:[\s.,:/]+|(?=-))(-?\d+)$/.exec(text);
  if (parted) return [Number(parted[1]), Number(parted[2])];
  // A spreadsheet drops the leading zero, so the digits are counted from the end.
  const isJoined = /^-?\d+$/.test(text) && text.length > digits;
  return isJoined ? [Number(text.slice(0, -digits)), Number(text.slice(-digits))] : undefined;
}

/** The hex of the map that a number stands for. Letters count only in a book that uses them. */
export function hexCalled(hexes: Hexes, number: string): Hex | undefined {
  const { style, isRowFirst, from } = hexes.numbering;
  const text = number
    .toUpperCase()
    .replace(/^\s*(HEX\b)?[\s#]*/, '')
    .trim();
  const isNeverNegative = Math.min(hexes.first.col + from.col, hexes.first.row + from.row) >= 0;
  if (style !== 'C4' && /[A-Z]/.test(text)) return undefined;
  const pair = pairIn(isNeverNegative ? text.replace('-', ' ') : text, digitsOf(hexes));
  if (!pair) return undefined;
  const [col, row] = isRowFirst ? [pair[1], pair[0]] : pair;
  const hex = { col: col - from.col, row: row - from.row };
  return hasHex(hexes, hex) ? hex : undefined;
}

/** The numbering of a book that calls a hex so. Undefined if that is no hex's number. */
export function numberingWith(hex: Hex, number: string, isRowFirst: boolean): Hexes['numbering'] | undefined {
  const text = number.toUpperCase().trim();
  const pair = pairIn(text, Math.max(2, Math.ceil(text.length / 2)));
  if (!pair) return undefined;
  const [col, row] = isRowFirst ? [pair[1], pair[0]] : pair;
  const style = /^[A-Z]/.test(text)
    ? 'C4'
    : /^\d+$/.test(text)
      ? '0304'
      : text.includes('.')
        ? '03.04'
        : '3,4';
  return { style, isRowFirst, from: { col: col - hex.col, row: row - hex.row } };
}

/** The hexes that have notes, column by column, each with its key as its id. */
export function notedHexes(hexes: Hexes | null | undefined): { id: string; name: string; notes: string }[] {
  if (!hexes) return [];
  return hexes.notes
    .toSorted((a, b) => a.hex.col - b.hex.col || a.hex.row - b.hex.row)
    .map(({ hex, text }) => ({ id: hexKey(hex), name: `Hex ${hexNumber(hexes, hex)}`, notes: text }));
}
