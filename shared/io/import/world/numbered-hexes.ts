import { counted, listed } from '../../../core';
import { quote } from '../../../core/text';
import type { Grid, Hex, Hexes } from '../../../model';
import { type HexArea, regularGrid, USUAL_HEX_MILES } from '../../../world';
import { Unreadable } from '../limits';
import { FIGURE, inMiles, isTwoWay, unitIn, valueOf } from './distance';
import { type MapHexes, refuseMoreThanRoom } from './found-map';

// What the readers of maps with numbered hexes share.

const MOST_WORDS = 1000;
const MOST_NAMED = 8;

/** At the usual scale, a unit of the map is a mile. */
export function gridOf(lie: Pick<Grid, 'shape' | 'offset'>): Grid {
  return regularGrid(lie, USUAL_HEX_MILES);
}

/** The least rectangle that holds them all. */
export function areaAround(hexes: Iterable<Hex>): HexArea {
  const [low, high] = [Infinity, -Infinity].map((edge) => ({ col: edge, row: edge })) as [Hex, Hex];
  for (const { col, row } of hexes) {
    [low.col, low.row] = [Math.min(low.col, col), Math.min(low.row, row)];
    [high.col, high.row] = [Math.max(high.col, col), Math.max(high.row, row)];
  }
  const area = { first: low, columns: high.col - low.col + 1, rows: high.row - low.row + 1 };
  refuseMoreThanRoom('hexes', area.columns * area.rows);
  return area;
}

export function indexIn({ first, columns }: HexArea, { col, row }: Hex): number {
  return (row - first.row) * columns + col - first.col;
}

/** Hexes with the words that are `given`, and `otherwise` in the rest. */
export function hexesWith(
  area: HexArea,
  numbering: Hexes['numbering'],
  given: Iterable<{ hex: Hex; word: string }>,
  otherwise = '',
): MapHexes {
  const indexes = new Map([['', 0]]);
  function indexOf(word: string): number {
    if (!indexes.has(word)) indexes.set(word, indexes.size);
    if (indexes.size > MOST_WORDS + 1)
      throw new Unreadable(
        'This map has more than 1,000 different terrain words, which are too many to match.',
      );
    return indexes.get(word) ?? 0;
  }
  const wordAt = new Uint16Array(area.columns * area.rows).fill(indexOf(otherwise));
  for (const { hex, word } of given) wordAt[indexIn(area, hex)] = indexOf(word);
  return { ...area, numbering, notes: [], words: [...indexes.keys()], wordAt };
}

const DISTANCE = String.raw`(${FIGURE})[ -]?(mi|miles?|km|kilomet(?:re|er)s?|leagues?)\b`;
const SCALE = new RegExp(
  String.raw`${DISTANCE}\.?(?: per| to the| to a| each| an?| ?/)? ?hex|(?:\bhex(?:es)?(?: size| scale)?|\bscale)(?: ?[=:]| is| are)(?: about| roughly)? ?${DISTANCE}`,
  'i',
);

/** The scale of `gridOf` that words such as "6-mile hexes" or "1 hex = 10 km" state. */
export function scaleIn(text: string): number | undefined {
  const [, a, b, c, d] = SCALE.exec(text.slice(0, 2000)) ?? [];
  const [figure = '', unit] = [a ?? c, unitIn(b ?? d ?? '')];
  const miles = unit && !isTwoWay(figure) ? inMiles(valueOf(figure, '.'), unit) : 0;
  return miles >= 0.01 && miles <= 10_000 ? miles / USUAL_HEX_MILES : undefined;
}

/** "1, 2 and 3", or the first few of many. */
export function someOf(all: readonly (string | number)[]): string {
  const more = all.length - MOST_NAMED;
  return listed([...all.slice(0, MOST_NAMED).map(String), ...(more > 0 ? [`${more} more`] : [])]);
}

/** "Left out: 2 labels (“Vale” and “Wold”)." Nothing, if there are none. */
export function leftOutNamed(names: readonly string[], one: string, many?: string): string[] {
  const different = [...new Set(names)].map(quote);
  return names.length > 0 ? [`Left out: ${counted(names.length, one, many)} (${someOf(different)}).`] : [];
}

export function leftOutLines(lines: readonly number[], cause: string): string[] {
  return lines.length > 0
    ? [`${lines.length > 1 ? 'Lines' : 'Line'} ${someOf(lines)}: left out, as ${cause}.`]
    : [];
}
