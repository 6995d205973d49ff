import { groupBy } from '../../../core/text';
import type { AccountColumn } from '../account';
import { isBlank } from '../text/words';
import type { Problem } from '../types';
import { fieldOf, isUnused, keyOf, labelOf } from './fields';
import { type Cell, quoteSome } from './source';

/** The GM's own roles, by the column's name. A role is a field, `notes` or `ignore`. */
export type Roles = Readonly<Record<string, string>>;

export interface ColumnsRead {
  columns: { header: string; samples: string[]; role: string }[];
  /** The roles that a column can be given. */
  roles: { value: string; label: string }[];
}

interface Column {
  first: Cell;
  samples: string[];
  filled: number;
  statistics: number;
  readAs?: string;
}

const SAMPLES = 3;
const LONGEST_SAMPLE = 80;
/** A number on its own, or a modifier or dice near the start of a few words. */
const STATISTIC = /^[-+−]?\d{1,3}(?:$| ?[(/])|^[^.]{0,40}?(?:(?<![\p{L}\d])[-+−]\d{1,2}\b|\b\d*d\d{1,3}\b)/u;

/** The role of each column of a source, and what came of it. */
export class Columns {
  readonly #chosen: ReadonlyMap<string, string>;
  readonly #literal: readonly string[];
  readonly #all = new Map<string, Column>();
  /** Each field that was asked for, with its key. */
  readonly #fields = new Map<string, string>();
  readonly #keys = new Map<string, string>();

  /** `literal` are headers that mean themselves, even where they are also a field's synonym. */
  constructor(roles: Roles = {}, literal: readonly string[] = []) {
    this.#chosen = new Map(Object.entries(roles));
    this.#literal = literal;
  }

  #keyOf({ column, label, role }: Cell): string {
    const known = this.#keys.get(column);
    if (known !== undefined) return known;
    const field = this.#literal.includes(keyOf(label)) ? label : (fieldOf(label) ?? label);
    const given = this.#chosen.get(column) ?? role ?? field;
    // A column that is sent to the notes is not read, and so keeps its header there.
    const key = given === 'notes' && field !== 'notes' ? '' : keyOf(given);
    this.#keys.set(column, key);
    return key;
  }

  isLeftOut({ column, role }: Cell): boolean {
    return (this.#chosen.get(column) ?? role) === 'ignore';
  }

  note(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const column = this.#all.get(cell.column) ?? { first: cell, samples: [], filled: 0, statistics: 0 };
      this.#all.set(cell.column, column);
      if (isBlank(cell.text)) continue;
      if (column.filled++ < SAMPLES) column.samples.push(cell.text.slice(0, LONGEST_SAMPLE));
      if (STATISTIC.test(cell.text)) column.statistics++;
    }
  }

  /** Gives a way to find an entry's cells for a field. Those that the GM chose come first. */
  sort(cells: readonly Cell[]): (field: string) => Cell[] {
    const isChosen = ({ column }: Cell): number => Number(this.#chosen.has(column));
    const byKey = groupBy(
      cells.toSorted((a, b) => isChosen(b) - isChosen(a)),
      (cell) => this.#keyOf(cell),
    );
    return (field) => {
      const key = this.#fields.get(field) ?? keyOf(field);
      this.#fields.set(field, key);
      return byKey.get(key) ?? [];
    };
  }

  readAs({ column }: Cell, field: string): void {
    const known = this.#all.get(column);
    if (known) known.readAs = field;
  }

  /** What is not read goes into the notes, so only an empty column or the GM leaves one out. */
  #roleOf({ first, filled, readAs }: Column): string {
    return readAs ?? (this.isLeftOut(first) || filled === 0 ? 'ignore' : 'notes');
  }

  account(): AccountColumn[] {
    return [...this.#all].map(([name, column]) => {
      const role = this.#roleOf(column);
      return { name, usedFor: role === 'ignore' ? null : labelOf(role) };
    });
  }

  preview(): ColumnsRead {
    const fields = new Map([...this.#fields].map(([field, key]) => [key, field]));
    const values = new Set([...[...fields.values(), 'notes'].sort(), 'ignore']);
    return {
      columns: [...this.#all].map(([header, column]) => ({
        header,
        samples: column.samples,
        role: this.#chosen.get(header) ?? this.#roleOf(column),
      })),
      roles: [...values].map((value) => ({ value, label: labelOf(value) })),
    };
  }

  /** Names the columns that look like statistics, but that nothing read and nobody ruled on. */
  problems(): Problem[] {
    const names = [...this.#all].flatMap(([name, { first, filled, statistics, readAs }]) => {
      const isSettled = readAs ?? first.role ?? this.#chosen.get(name);
      return isSettled || isUnused(first.label) || statistics * 2 <= filled ? [] : name;
    });
    if (names.length === 0) return [];
    const fault = names.length > 1 ? 'look like statistics, but went' : 'looks like a statistic, but went';
    return [
      {
        kind: 'row',
        message: `${quoteSome(names)} ${fault} only into the notes. You can correct the columns below.`,
      },
    ];
  }
}
