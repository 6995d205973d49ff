import { escapeMarkdown } from '../../../views/journal';
import type { AccountColumn } from '../account';
import type { Distance } from './distance';

export interface FoundPlace {
  line: number;
  name: string;
  kind?: string;
  notes?: string;
}

export interface FoundWay extends Distance {
  line: number;
  from: string;
  to: string;
  name?: string;
  /** The list's own word for the country. */
  terrain?: string;
  notes?: string;
  /** It is a cell in a table of distances, and so may be only the sum of other ways. */
  inMatrix?: boolean;
}

/** What the readers of tables and of lines add to. */
export interface Found {
  places: FoundPlace[];
  ways: FoundWay[];
  /** By line, what else was used: "Title" or "Header". */
  frame: Map<number, string>;
  /** Each cause is the end of a sentence that begins with its line. */
  leftOut: { line: number; cause: string }[];
  columns: AccountColumn[];
}

/** Plain text as Markdown that shows just that, with a paragraph for each line. */
export function asNote(text = ''): string {
  return text
    .split('\n')
    .map((line) => escapeMarkdown(line.trim()))
    .filter(Boolean)
    .join('\n\n');
}

/** Notes are only ever added to. */
export function withNotes(held = '', more = ''): string {
  return held.includes(more) ? held : [held, more].filter(Boolean).join('\n\n');
}
