import { findDice } from '../../../core/dice';
import {
  asEntities,
  fromDateSerial,
  type Mention,
  quote,
  rangeText,
  readRange,
  stripMarkup,
  tidy,
  type WrittenRange,
} from '../../../core/text';
import { dieIn, type Grid, type GridRow, isRollHeader } from '../layout/grid';
import { isBlank, isYes, soundsQuiet } from '../text/words';
import type { ColumnRole, Problem } from '../types';
import type { Column } from './columns';
import { type DraftRow, linkTo } from './draft';

/** The columns that make one table. With neither a roll nor a weight, every row is as likely as the next. */
export interface Plan {
  low?: Column;
  high?: Column;
  weight?: Column;
  result: Column;
  words: Column[];
  /** What tells it from the grid's other tables. */
  label: string;
  /** Other tables use the same rows, so an empty cell means "not in this one". */
  sparse: boolean;
}

export interface Source {
  grid: Grid;
  having: (role: ColumnRole) => Column[];
  fileName: string;
  /** By the row's index. A row that is in neither state has been passed over in silence. */
  fates: Map<number, 'used' | 'reported'>;
}

/** A "Plain text" column marks Waybook's own export, in which nothing is markup. */
export const isLiteral = ({ having }: Source): boolean =>
  having('result')[0]?.header.toLowerCase() === 'plain text';

export function cellText(source: Source, column: Column, at: number): string {
  return isLiteral(source) ? tidy(source.grid.rows[at]?.cells[column.at] ?? '') : (column.texts[at] ?? '');
}

export const placeOf = ({ grid }: Source, row: GridRow | undefined): string =>
  `${grid.source === 'spreadsheet' ? 'Row' : 'Line'} ${row?.line} of the file`;

const COUNT_HEADER = /^(?:$|#|no\b|num|count|qty|quant|amount|anzahl)/i;

/** A row's cells as one text: "2d4 Eels — Hungry — CR: 1". */
export function content(source: Source, { words, result }: Plan, at: number): Omit<DraftRow, 'min' | 'max'> {
  const cells = source.grid.rows[at]?.cells ?? [];
  const parts = words.filter((column) =>
    column === result ? cells[column.at]?.trim() : !isBlank(column.texts[at] ?? ''),
  );
  const isAmount = (column: Column): boolean =>
    column !== result && !/\p{L}{2}/u.test(column.texts[at] ?? '');
  const isCount = (column: Column | undefined): boolean =>
    column !== undefined && isAmount(column) && COUNT_HEADER.test(column.header);
  const text = parts.map((column, index) => {
    const cell = isLiteral(source) ? asEntities(cells[column.at] ?? '') : (cells[column.at] ?? '').trim();
    const before = parts[index - 1];
    if (isCount(column) && before === result) return ` (${cell})`;
    const joint = !before ? '' : column === result && isCount(before) ? ' ' : ' — ';
    const labelled =
      isAmount(column) && column.header !== '' && !(isCount(column) && parts[index + 1] === result);
    return joint + (labelled ? `${asEntities(column.header)}: ` : '') + cell;
  });
  const [[quiet], [links], [giving]] = [
    source.having('quiet'),
    source.having('links'),
    source.having('giving'),
  ];
  return {
    source: text.join(''),
    line: source.grid.rows[at]?.line,
    quiet: quiet ? isYes(quiet.texts[at] ?? '') : isQuietResult(parts, result, at) || undefined,
    links: links && linksIn(source, links, at),
    giving: giving && cellText(source, giving, at),
  };
}

/** "Nothing" stays quiet with a remark beside it, unless the remark calls for dice. */
function isQuietResult(parts: Column[], result: Column, at: number): boolean {
  const text = result.texts[at] ?? '';
  return (
    parts.length > 1 &&
    !isBlank(text) &&
    soundsQuiet(text) &&
    parts.every(({ texts }) => findDice(texts[at] ?? '').length === 0)
  );
}

function linksIn(source: Source, column: Column, at: number): Mention[] {
  if (!isLiteral(source) && isBlank(source.grid.rows[at]?.cells[column.at]?.trim() ?? '')) return [];
  return cellText(source, column, at).split('\n').filter(Boolean).map(linkTo);
}

function writtenRange({ low, high }: Plan, at: number, last: DraftRow | undefined): WrittenRange | undefined {
  const [from = '', to = ''] = [low?.texts[at], high?.texts[at]];
  const [start, end] = [readRange(from), readRange(to)];
  if (!low) return end && { min: (last?.max ?? 0) + 1, max: end.max };
  if (isBlank(to)) return start;
  return start && end && { min: start.min, max: end.max, top: end.top };
}

/** A result that comes up in several places, as "1–2, 6" does. */
function readRanges(cell: string): WrittenRange[] {
  const parts = cell.length > 40 ? [] : cell.split(/, | or | & /).map((part) => readRange(part));
  return parts.every((part) => part !== undefined) ? parts : [];
}

export function rolledRows(source: Source, plan: Plan, indexes: number[], problems: Problem[]): DraftRow[] {
  const rows: DraftRow[] = [];
  const smallDie = !plan.high && (dieIn(plan.low?.header ?? '')?.max ?? 0) <= 1000;
  for (const [position, at] of indexes.entries()) {
    const place = placeOf(source, source.grid.rows[at]);
    const roll = [plan.low?.texts[at], plan.high?.texts[at]].filter(Boolean).join('–');
    const row = content(source, plan, at);
    const last = rows.at(-1);
    const written = writtenRange(plan, at, last);
    const range =
      (smallDie && written && written.min === written.max && fromDateSerial(written.min)) || written;
    const scattered = range ? [] : readRanges(roll);
    if (range) {
      if (row.source === '' && plan.sparse && !isLiteral(source)) continue;
      if (range.wasDate) {
        const message = `${place}: a spreadsheet turned the range into the date ${quote(roll)}. It is read as ${rangeText(range)}; check that.`;
        problems.push({ kind: 'guess', message, row: rows.length });
      }
      rows.push({ ...range, ...row });
    } else if (scattered.length > 0) for (const part of scattered) rows.push({ ...part, ...row });
    else if (isBlank(roll.replaceAll('–', '')) && (plan.sparse || row.source === '')) continue;
    else if (last && /^\p{Ll}/u.test(roll + row.source) && (roll === '' || row.source === ''))
      last.source += ` ${roll}${row.source}`;
    else if (!isRollHeader(roll) || roll !== plan.low?.header) {
      const next = writtenRange(plan, indexes[position + 1] ?? -1, last);
      problems.push(
        unreadable(place, roll, stripMarkup(row.source), {
          min: (last?.max ?? 0) + 1,
          max: (next?.min ?? 0) - 1,
        }),
      );
      if (!source.fates.has(at)) source.fates.set(at, 'reported');
      continue;
    }
    source.fates.set(at, 'used');
  }
  return rows;
}

function unreadable(place: string, roll: string, text: string, gap: WrittenRange): Problem {
  const why =
    text === ''
      ? `${quote(roll)} has no roll`
      : roll === ''
        ? `${quote(text)} has no roll`
        : `${quote(roll)} is not a roll or a range, for ${quote(text)}`;
  const fits = gap.min <= gap.max && Number.isFinite(gap.min + gap.max);
  const mends = fits
    ? [{ label: `Put it on ${rangeText(gap)}`, add: { ...gap, text: text || roll, quiet: false } }]
    : [];
  return { kind: 'row', message: `${place} was left out: ${why}.`, mends };
}
