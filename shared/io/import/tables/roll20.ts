import { groupBy, oneLine, readWeight, stripMarkup } from '../../../core/text';
import { accountForLines } from '../account';
import { linesOf } from '../limits';
import type { Problem } from '../types';
import { type Draft, type Found, leftOut, rangesByWeight } from './draft';

export const isRoll20 = (text: string): boolean => /^[ \t]*!import-table(?:-item)? /im.test(text);

const decode = (field: string): string =>
  field
    .replace(/<%%(\d{1,5})%%>/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/\[TABLEEXPORT:ESCAPE\]/gi, '--');

/** Lines that have the look of a row but are not one, such as the second half of a row that was broken in two. */
function roll20Strays(text: string): Problem[] {
  const strays = linesOf(text).flatMap((line, at) => (/\s--\S/.test(line) && !isRoll20(line) ? at + 1 : []));
  const more = strays.length > 1 ? `, like ${strays.length - 1} more,` : '';
  const message = `Line ${strays[0]} of the file${more} was left out: it does not begin with “!import-table-item”.`;
  return strays.length > 0 ? [{ kind: 'row', message }] : [];
}

export function readRoll20(text: string): Found {
  const items = linesOf(text).flatMap((line, at) => {
    const [command = '', table = '', ...fields] = line
      .trim()
      .split(/\s--/)
      .map((field) => field.trim());
    if (command.toLowerCase() !== '!import-table-item') return [];
    // The text itself may hold " --", so the weight is found from the end, before the picture's address.
    const weightAt = fields.findLastIndex((field, index) => index > 0 && readWeight(field) !== undefined);
    const source = decode(fields.slice(0, Math.max(1, weightAt)).join(' --'));
    const weight = weightAt < 0 && !fields[1] ? 1 : readWeight(fields[weightAt] ?? '');
    return [{ table: oneLine(stripMarkup(decode(table))), source, weight, line: at + 1 }];
  });
  const drafts = [...groupBy(items, ({ table }) => table)].map(([name, all]): Draft => {
    const kept = all.filter(({ weight }) => weight);
    const ranges = rangesByWeight(kept.map(({ weight = 1 }) => weight));
    const problems = all
      .filter(({ weight }) => !weight)
      .map(({ line, source }) =>
        leftOut(`Line ${line} of the file`, stripMarkup(source), ': its weight is not a number above 0'),
      );
    const rows = kept.map(({ source }, at) => ({ min: 1, max: 1, ...ranges[at], source }));
    // Roll20 allows no spaces in a table's name, so hyphens stand for them.
    return { name: name.replace(/(?<=\S)[-_](?=\S)/g, ' '), rows, aliases: [name], problems };
  });
  const uses = new Map(
    items.flatMap(({ line, table, weight }) => (weight ? [[line, `Row of ${table}`]] : [])),
  );
  const source = linesOf(text);
  const opensTable = (line: number): boolean => /^\s*!import-table /i.test(source[line - 1] ?? '');
  const lines = accountForLines(source, (line) => (opensTable(line) ? 'Title' : uses.get(line)));
  return { drafts, problems: roll20Strays(text), account: { lines, columns: [] } };
}
