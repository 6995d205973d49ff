import Papa from 'papaparse';
import { FORMULA } from '../../../core/text';
import { linesOf, refusePast } from '../limits';

export interface Delimited {
  separator: string;
  rows: string[][];
}

const SEPARATORS = ['\t', ';', '|', ',', '，'];
const SAMPLE = { characters: 100_000, lines: 300 };

/** Splits text into cells by whichever usual separator `score` likes best on the opening rows. */
export function readDelimited(source: string, score: (sheet: Delimited) => number): Delimited | undefined {
  const [, declared] = /^"?sep=([,;|\t])"?\n/i.exec(source) ?? [];
  const text = declared ? source.slice(source.indexOf('\n')) : source;
  const sample = text.slice(0, SAMPLE.characters).split('\n', SAMPLE.lines).join('\n');
  let best = { separator: declared, score: 0 };
  for (const separator of declared ? [] : SEPARATORS) {
    const points = score({ separator, rows: split(sample, separator) });
    if (points > best.score) best = { separator, score: points };
  }
  if (!best.separator) return undefined;
  linesOf(text);
  const rows = split(text, best.separator);
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  refusePast('columns', width, 'columns');
  refusePast('cells', width * rows.length, 'cells');
  return { separator: best.separator, rows };
}

function split(source: string, delimiter: string): string[][] {
  // Typed files put a space before the opening quote, which would hide it from the parser.
  const text = /(?:^|[,;\t|\n])"/.test(source)
    ? source
    : source.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const whole = parse(text, delimiter);
  const rows = whole.errors.length === 0 ? whole.data : splitWarily(linesOf(text), delimiter);
  return rows.map((cells) =>
    cells
      .slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1)
      .map((cell) => (cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell)),
  );
}

const parse = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  Papa.parse(text, { delimiter, newline: '\n' });

const LONGEST_CELL_LINES = 20;

/** A stray quotation mark is part of the text, and must not swallow the rows after it. */
function splitWarily(lines: string[], delimiter: string): string[][] {
  const rows: string[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    let result = line.includes('"') ? parse(line, delimiter) : undefined;
    if (result?.errors[0]?.code === 'MissingQuotes') {
      const closing =
        lines.slice(at + 1, at + LONGEST_CELL_LINES).findIndex((later) => later.includes('"')) + 1;
      result = parse(lines.slice(at, at + closing + 1).join('\n'), delimiter);
      if (result.errors.length === 0) at += closing;
    }
    rows.push((result?.errors.length === 0 && result.data[0]) || line.split(delimiter));
  }
  return rows;
}
