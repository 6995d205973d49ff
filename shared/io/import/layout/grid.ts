import { asDice, type Dice, findDice } from '../../../core/dice';
import { oneLine, stripMarkup, withoutNoteMarks } from '../../../core/text';
import { isCalled } from '../text/words';

/** A table or list as it lies in a file. Its cells still hold their markup. */
export interface Grid {
  source: 'spreadsheet' | 'table' | 'numbers' | 'list';
  /** A list with neither numbers nor bullets. */
  bare?: boolean;
  /** The title just above it, and else the last heading, which it shares with an earlier grid. */
  title?: string;
  heading?: string;
  /** The text just above it, which may name the die. */
  lead: string;
  header?: string[];
  /** A row above the header that names tables lying side by side. */
  captions?: string[];
  rows: GridRow[];
  /** Lone cells below a spreadsheet's table, which are no part of it. */
  remarks?: GridRow[];
  /** Obsidian block ids. */
  anchors: string[];
  /** The first and last lines that it takes up, with its header. */
  span: [from: number, to: number];
  /** The lines outside it that name it or its die. */
  titleLines: number[];
  /** For a sub-list, the line of the item that it is set in below. */
  parent?: number;
}

/** Some or all of a line of the file. */
export interface Line {
  line: number;
  text: string;
}

/** The grids of a file, and the lines that they were found among. */
export interface Layout {
  grids: Grid[];
  /** Without what is hidden or only decorates. */
  lines: Line[];
  /** As the GM would know them. */
  shown: string[];
}

/** A grid as found in a document, and the first line past it. */
export type Block = Pick<Grid, 'source' | 'header' | 'rows' | 'title' | 'bare'> & { end: number };

export interface GridRow {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  cells: string[];
}

export function widthOf(rows: readonly Pick<GridRow, 'cells'>[], header: string[] = []): number {
  return rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length);
}

/** The die that a header or title names: `d20`, `Roll (2d6)`, `dice: 1d%`, `W6`. */
export function dieIn(header: string): Dice | undefined {
  const text = header
    .slice(0, 300)
    .normalize('NFKC')
    .replace(/(?<![\p{L}\d])(\d{0,2})[wktкд](?=\d{1,3}\b)/giu, '$1d');
  if (!/d[\d%f]/i.test(text)) return undefined;
  const whole = asDice(text);
  return whole && whole.min < whole.max ? whole : findDice(text)[0]?.dice;
}

export function isRollHeader(header: string): boolean {
  return isCalled('roll', header) || (header.length <= 30 && dieIn(header) !== undefined);
}

const HEADING = /^ {0,3}#{1,6}(?:\s|(?=\p{L}{2}.* ))|^\s*<(?:h[1-6]|caption)\b/iu;
const BOLD_LINE = /^\s*(?:\*\*[^*]+\*\*|__[^_]+__|\[b\][^[]+\[\/b\]):?\s*$/i;
const LONGEST_TITLE = 80;

export const isHeading = (line: string): boolean => HEADING.test(line);
export const isMarkedTitle = (line: string): boolean => isHeading(line) || BOLD_LINE.test(line);

export function couldBeTitle(line: string): boolean {
  if (line.length > LONGEST_TITLE || /dice:|^\s*roll\b/i.test(line)) return false;
  const text = stripMarkup(line);
  return /\p{L}/u.test(text) && !/(?<!\.)[.,;!。]$/.test(text) && titleText(line) !== '';
}

const DIE_WORD = String.raw`\d{0,2}[dw](?:\d{1,4}|%)`;
const TITLE_TRIMMINGS = new RegExp(
  String.raw`^table(?: [\d.–-]{1,6})? ?[-–—:.] ?|^${DIE_WORD}(?: ?\+ ?${DIE_WORD})?(?: ?[-–—:|] ?| |$)| ?[([](?:roll )?${DIE_WORD}[)\]]| [-–—] ${DIE_WORD}$|(?<=[?.:,]) roll (?:an? )?${DIE_WORD}[:.]?$| ?\(cont(?:inued|'?d)?\.?\)|:$`,
  'gi',
);

/** A title without its heading marks, its "Table 3:" or its die. */
export function titleText(line: string): string {
  const bare = withoutNoteMarks(oneLine(line.slice(0, 3000))).replace(
    /^#{1,6} ?| #+$| \{#[\w-]+\}$|^\*\*(?=[^*]+\*\*:?$)|(?<=^\*\*[^*]+)\*\*/g,
    '',
  );
  return oneLine(stripMarkup(bare.replace(TITLE_TRIMMINGS, '')));
}
