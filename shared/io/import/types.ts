import type { Giving, Mend } from '../../rules/tables';

export interface ReadRow extends Giving {
  min: number;
  max: number;
  /** Plain text, with all markup stripped. */
  text: string;
  quiet: boolean;
  /** Other tables to roll on: the `key` of one in the same file, or else a name. */
  links: string[];
}

export interface ReadTable {
  /** The name as read, unique within the file. Links use it, so `name` may be changed freely. */
  key: string;
  name: string;
  die: string;
  rows: ReadRow[];
  /** Index of the grid that it came from. JSON and Roll20 tables have none. */
  grid?: number;
}

/** `shared` is rows with the very same range, which come up together and may well be meant. */
export type FaultKind = 'gap' | 'overlap' | 'shared' | 'die';

export interface Problem {
  kind: FaultKind | 'file' | 'row' | 'guess' | 'link';
  message: string;
  /** The message without its table's name, for showing beside that table. */
  brief?: string;
  /** Indexes into the tables that were read, and into that table's rows. */
  table?: number;
  row?: number;
  /** The likeliest comes first. */
  mends?: Mend[];
}

export type ColumnRole =
  | 'roll'
  | 'min'
  | 'max'
  | 'weight'
  | 'result'
  | 'detail'
  | 'group'
  | 'die'
  | 'quiet'
  | 'links'
  | 'giving'
  | 'ignore';

export const COLUMN_ROLES: Record<ColumnRole, string> = {
  roll: 'Roll or range',
  min: 'Lowest roll',
  max: 'Highest roll',
  weight: 'Weight or chance',
  result: 'Result',
  detail: 'More about the result',
  group: 'Table name',
  die: 'Die',
  quiet: 'No encounter (yes or no)',
  links: 'Tables to roll on',
  giving: 'What it gives or takes',
  ignore: 'Leave out',
};

/** A table or list as it lay in the file, with the role given to each column. */
export interface GridPreview {
  name: string;
  rowCount: number;
  /** It gave no table. Giving a column the role `result` brings it in. */
  skipped: boolean;
  columns: { header: string; samples: string[]; role: ColumnRole }[];
}

export interface ReadOptions {
  /** Names of the tables that the GM already has, which rows may link to. */
  known?: readonly string[];
  /** The GM's own roles for a grid's columns, by grid index. */
  roles?: Readonly<Record<number, readonly ColumnRole[]>>;
}

export interface ReadTables {
  tables: ReadTable[];
  problems: Problem[];
  grids: GridPreview[];
}
