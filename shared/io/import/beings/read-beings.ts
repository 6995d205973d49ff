import { quote, stripMarkup } from '../../../core/text';
import { type Account, accountForLines } from '../account';
import type { Line } from '../layout/grid';
import { readOrRefuse, refusePast } from '../limits';
import { readJson } from '../text/json';
import type { Problem } from '../types';
import { Columns, type ColumnsRead, type Roles } from './columns';
import { Defaults, Entry } from './entry';
import { inPlainWords, type Source } from './source';
import { readSpreadsheet } from './spreadsheet';
import { readStatBlockNote, readStatBlocks } from './stat-blocks';

export interface BeingOptions {
  roles?: Roles;
  /** Without it, ids are unique only within the file. */
  newId?: () => string;
}

export interface BeingsRead<Being> extends ColumnsRead {
  beings: Being[];
  problems: Problem[];
  account: Account;
}

/** A small number as a cell of its own, a statistic by name, a modifier or dice. */
const ROW_OR_STATISTIC =
  /[,;|\t] ?[-+]?\d{1,3} ?(?:[,;|\t]|$)|\b(?:hp|ac|hit points|armou?r class|health|defen[cs]e)\b\W{0,4}\d|(?<![\p{L}\d])\+\d{1,2}\b|\b\d+d\d/iu;

function strayProblems(strays: readonly Line[]): Problem[] {
  const [first, ...more] = strays.filter(({ text }) => ROW_OR_STATISTIC.test(stripMarkup(text)));
  if (!first) return [];
  const others = more.length > 0 ? ` So were ${more.length} more, down to line ${more.at(-1)?.line}.` : '';
  const message = `Line ${first.line}, ${quote(stripMarkup(first.text))}, looks like a row or a statistic but was left out.${others}`;
  return [{ kind: 'row', message }];
}

function takeApart(text: string, fileName: string): Source {
  const json = readJson(text, fileName);
  return json === undefined ? (readStatBlockNote(text) ?? readSpreadsheet(text)) : readStatBlocks(json);
}

/** Builds a record from each named entry of a spreadsheet or of stat blocks. It does not throw. */
export function readBeings<Being>(
  file: { text: string; fileName: string; roles?: Roles; literal?: readonly string[] },
  build: (entry: Entry, defaults: Defaults, index: number) => Being,
): BeingsRead<Being> {
  function read(text: string): BeingsRead<Being> {
    const { entries, problems, shown, headers, isSideways, strays } = takeApart(text, file.fileName);
    refusePast('rows', entries.length, 'entries');
    const [columns, defaults] = [new Columns(file.roles, file.literal), new Defaults()];
    const uses = new Map(headers.map((line) => [line, isSideways ? 'A value for each' : 'Header']));
    const beings = entries.flatMap((written, index) => {
      const { plain, hasUnnamedLink } = inPlainWords(written);
      columns.note(plain.cells);
      const entry = new Entry(plain, columns, problems);
      if (!entry.name) {
        entry.report('it has no name, so it was left out.');
        return [];
      }
      if (hasUnnamedLink)
        entry.report('a Foundry link gives only an id, so its name is missing from the text.');
      for (const line of written.lines) uses.set(line, entry.name);
      return [build(entry, defaults, index)];
    });
    const message =
      entries.length > 0
        ? 'No column holds names. You can correct the columns below.'
        : 'No rows were found below the header.';
    return {
      beings,
      problems: [
        ...(beings.length > 0 ? columns.problems() : [{ kind: 'file' as const, message }]),
        ...strayProblems(strays),
        ...problems,
        ...defaults.problems(),
      ],
      account: { lines: accountForLines(shown, (line) => uses.get(line)), columns: columns.account() },
      ...columns.preview(),
    };
  }
  return readOrRefuse(file.text, read, (message) => ({
    beings: [],
    problems: [{ kind: 'file', message }],
    account: { lines: [], columns: [] },
    columns: [],
    roles: [],
  }));
}
