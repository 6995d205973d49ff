import { oneLine, plainNumber, quote } from '../../../core/text';
import { IMPORT_LIMITS } from '../limits';
import { isYes } from '../text/words';
import type { Problem } from '../types';
import type { Columns } from './columns';
import { type Cell, quoteSome, type Written } from './source';

export interface Bounds {
  min: number;
  max: number;
}
export const MODIFIER: Bounds = { min: -100, max: 100 };
export const SCORE: Bounds = { min: 1, max: 50 };
export const TARGET: Bounds = { min: 0, max: 100 };

const OPENING_NUMBER = /^[-+]?\d+(?=(?:[.,]0+)?(?!\d|[.,]\d|d\d))/i;
/** What follows the first number of "10-15", "15/13" or "1-". */
const SECOND_THOUGHT = /^ ?(?:[-+/~\p{Pd}] ?(?:[-+]?\d|$)|(?:to|or) \d)/u;

/** Reads an entry's fields, reporting what is unreadable and keeping track of what nobody asked for. */
export class Entry {
  readonly name: string;
  readonly #cells: Cell[];
  /** What is left of each cell for the notes. */
  readonly #unread: Map<Cell, string>;
  readonly #cellsFor: (field: string) => Cell[];
  readonly #columns: Columns;
  readonly #who: string;
  readonly #problems: Problem[];

  constructor({ place, cells }: Written, columns: Columns, problems: Problem[]) {
    this.#cells = cells.filter((cell) => !columns.isLeftOut(cell));
    this.#unread = new Map(this.#cells.map((cell) => [cell, cell.text]));
    this.#cellsFor = columns.sort(this.#cells);
    this.#columns = columns;
    this.name = oneLine(this.text('name')).slice(0, IMPORT_LIMITS.name).trim();
    this.#who = this.name ? `${place}, ${quote(this.name)}` : place;
    this.#problems = problems;
  }

  report(problem: string): void {
    this.#problems.push({ kind: 'row', message: `${this.#who}: ${problem}` });
  }

  #first(field: string): Cell | undefined {
    return this.#cellsFor(field).find(({ text }) => text !== '');
  }

  #read(cell: Cell, field: string, rest = ''): string {
    this.#unread.set(cell, rest);
    this.#columns.readAs(cell, field);
    return cell.text;
  }

  text(field: string): string {
    const cell = this.#first(field);
    return cell ? this.#read(cell, field) : '';
  }

  /** Every column of a field that may have several, a line for each. */
  lines(field: string): string {
    return this.#cellsFor(field)
      .map((cell) => this.#read(cell, field))
      .join('\n');
  }

  /** As `lines`, for a list of which only some items have a use. The others stay for the notes. */
  list(field: string, isUsed: (item: string) => boolean): string {
    return this.#cellsFor(field)
      .map((cell) => {
        const rest = cell.text.split(/[,;\n] ?/).filter((item) => /[\p{L}\d]/u.test(item) && !isUsed(item));
        return this.#read(cell, field, rest.join(', '));
      })
      .join('\n');
  }

  /** As `text`, for what should still go whole into the notes. */
  peek(field: string): string {
    const cell = this.#first(field);
    return cell ? this.#read(cell, field, cell.text) : '';
  }

  mentions(words: RegExp): boolean {
    return this.#cells.some(({ text }) => words.test(text));
  }

  /** Whether the column holds a tick. Anything else there, such as a total modifier, is left for the notes. */
  ticked(field: string): boolean {
    const text = this.#first(field)?.text ?? '';
    return !/\d/.test(text) && isYes(text) && this.text(field) !== '';
  }

  /** The whole number that opens the cell, or the given part of it, as in "15 (leather)" or "+3". */
  number(field: string, { min, max }: Bounds, text = this.text(field)): number | undefined {
    if (/^\p{Pd}?$/u.test(text)) return undefined;
    const written = plainNumber(text.slice(0, 100))
      .replace(/[−–] ?|^- /, '-')
      .replace(/^\+ /, '+')
      .replace(/(?<=\d)[,. ](?=\d{3}(?!\d))/g, '');
    const digits = OPENING_NUMBER.exec(written)?.[0];
    const value = Number(digits) + 0;
    const report = (fault: string): void =>
      this.report(
        `${quote(text)} under ${quote(this.#first(field)?.column ?? field)} is not ${fault} is used.`,
      );
    if (!(value >= min && value <= max)) {
      report(`a whole number from ${min} to ${max}, so the usual value`);
      return undefined;
    }
    if (SECOND_THOUGHT.test(written.slice(digits?.length))) report(`one plain number, so ${value}`);
    return value;
  }

  /** The notes, then every cell that was not read, so that nothing in the file is lost. Ask for this last. */
  notes(): string {
    const notes = this.text('notes');
    const rest = [...this.#unread].filter(([, text]) => text !== '');
    const labelled = rest.flatMap(([{ label }, text]) => (label ? `${label}: ${text}` : []));
    const bare = rest.flatMap(([{ label }, text]) => (label ? [] : text));
    const all = [notes, ...labelled, bare.join(', ')].filter(Boolean).join('\n');
    if (all.length > IMPORT_LIMITS.text)
      this.report(`the notes are cut at ${IMPORT_LIMITS.text} characters.`);
    return all.slice(0, IMPORT_LIMITS.text);
  }
}

/** Gathers the values that had to be made up, so as to report each kind once. */
export class Defaults {
  readonly #names = new Map<string, string[]>();

  for<Value extends number | string>({ name }: Entry, what: string, value: Value): Value {
    const key = `${what}, so it is set to ${value}`;
    const names = this.#names.get(key) ?? [];
    names.push(name);
    this.#names.set(key, names);
    return value;
  }

  problems(): Problem[] {
    return [...this.#names].map(([what, names]) => {
      return { kind: 'guess', message: `${quoteSome(names)}: the file gives no ${what}.` };
    });
  }
}
