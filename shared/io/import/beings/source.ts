import { type OnMention, quote, stripMarkup } from '../../../core/text';
import type { Line } from '../layout/grid';
import type { Problem } from '../types';

export interface Cell {
  /** Its column's name, which no other column of the source has. */
  column: string;
  /** What stands before the text in the notes. Empty for a column with no header. */
  label: string;
  /** With any markup that the file gave it, until the entry is read. */
  text: string;
  /** Where the layout settles the role, and not the label. */
  role?: string;
}

/** One creature or character as labelled text, whatever file it came from. */
export interface Written {
  place: string;
  cells: Cell[];
  /** The lines that it takes up. */
  lines: number[];
}

/** A file, taken apart into entries. */
export interface Source {
  entries: Written[];
  problems: Problem[];
  /** Every line as the GM would know it. JSON has none. */
  shown: string[];
  /** The lines that label the entries. */
  headers: number[];
  /** The labels run down the side, so each of those lines holds a value of every entry too. */
  isSideways?: true;
  /** The lines that were left out with no reason given. */
  strays: Line[];
}

export function quoteSome(texts: readonly string[]): string {
  return texts.slice(0, 3).map(quote).join(', ') + (texts.length > 3 ? ` and ${texts.length - 3} more` : '');
}

/** An entry in plain words, and whether a link in it gave an id but no name. */
export function inPlainWords(written: Written): { plain: Written; hasUnnamedLink: boolean } {
  let hasUnnamedLink = false;
  const onMention: OnMention = ({ label, unnamed = false }) => {
    hasUnnamedLink ||= unnamed;
    return label;
  };
  const cells = written.cells.map((cell) => ({ ...cell, text: stripMarkup(cell.text, onMention) }));
  return { plain: { ...written, cells }, hasUnnamedLink };
}
