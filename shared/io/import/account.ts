/** What became of every part of a source, so that nothing is lost unseen. */
export interface Account {
  /** Every line that is not blank. A source that is not read by the line, such as JSON, has none. */
  lines: AccountLine[];
  /** Every column of a table, or field of a record. */
  columns: AccountColumn[];
}

export interface AccountLine {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  text: string;
  /** In the GM's words, such as "Header" or a creature's name. Null if it was left out. */
  usedFor: string | null;
}

export interface AccountColumn {
  name: string;
  usedFor: string | null;
}

const LONGEST_SHOWN = 200;

export function accountForLines(
  lines: readonly string[],
  usedFor: (line: number) => string | undefined,
): AccountLine[] {
  return lines.flatMap((text, at) =>
    text.trim() === ''
      ? []
      : { line: at + 1, text: text.slice(0, LONGEST_SHOWN), usedFor: usedFor(at + 1) ?? null },
  );
}
