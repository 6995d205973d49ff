import { asDice, findDice, parseDice } from '../../../core/dice';
import { groupBy, oneLine, quote, stripMarkup } from '../../../core/text';
import type { AccountColumn } from '../account';
import { dieIn, type Grid, isRollHeader, titleText } from '../layout/grid';
import { IMPORT_LIMITS, refusePast } from '../limits';
import { headerWords, isBlank, isCalled, mentions } from '../text/words';
import { COLUMN_ROLES, type ColumnRole, type Problem } from '../types';
import type { Fate } from './account';
import type { Column } from './columns';
import type { Draft } from './draft';
import { cellText, isLiteral, placeOf, type Plan, rolledRows, type Source } from './grid-rows';
import { weightedRows } from './weights';

/** The tables that a grid holds, given its columns' roles, and which of its rows and columns they use. */
export function gridDrafts(
  grid: Grid,
  columns: Column[],
  roles: readonly ColumnRole[],
  fileName: string,
): { drafts: Draft[] } & Pick<Fate, 'rows' | 'columns'> {
  const source: Source = {
    grid,
    fileName,
    fates: new Map(),
    having: (role) => columns.filter(({ at }) => roles[at] === role),
  };
  const naming = source.having('group');
  const spellings = new Map<string, string>();
  let names: string[] = [];
  const groups = groupBy([...grid.rows.keys()], (at) => {
    // An empty cell, or one merged with the cell above, carries on the same name.
    names = naming.map(
      (column, index) => cellText(source, column, at).slice(0, IMPORT_LIMITS.name) || (names[index] ?? ''),
    );
    const name = names.filter(Boolean).join(' / ');
    const key = isLiteral(source) ? name : name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  });
  const all = plans(source);
  refusePast('tables', all.length * groups.size, 'tables');
  refusePast('cells', all.length * grid.rows.length, 'cells');
  const drafts = [...groups]
    .flatMap(([groupName, rows]) => all.map((plan) => draft(source, plan, rows, groupName)))
    .filter(({ rows, problems }) => rows.length > 0 || problems.length > 0);
  drafts[0]?.problems.push(...splitWarning(all));
  for (const remark of grid.remarks ?? []) {
    const message = `${placeOf(source, remark)}, ${quote(stripMarkup(remark.cells.join('')))}, was left out as a remark below the table.`;
    drafts.at(-1)?.problems.push({ kind: 'row', message });
  }
  const rows = new Map<number, boolean>();
  for (const [at, row] of drafts.length > 0 ? grid.rows.entries() : []) {
    rows.set(row.line, source.fates.get(at) === 'used' || rows.get(row.line) === true);
    const text = all.map(({ result }) => result.texts[at] ?? '').find((cell) => !isBlank(cell));
    if (source.fates.has(at) || !text) continue;
    const message = `${placeOf(source, row)}, ${quote(text)}, was left out: it comes up in none of the tables.`;
    drafts.at(-1)?.problems.push({ kind: 'row', message });
  }
  return { drafts, rows, columns: columnUses(columns, roles, drafts.length > 0 ? all : []) };
}

function columnUses(columns: Column[], roles: readonly ColumnRole[], all: Plan[]): AccountColumn[] {
  const planned = new Set(all.flatMap(({ low, high, weight, words }) => [low, high, weight, ...words]));
  return columns
    .filter(({ header, filled }) => header !== '' || filled.length > 0)
    .map((column) => {
      const role = roles[column.at] ?? 'ignore';
      const isUsed =
        planned.has(column) ||
        (all.length > 0 && ['group', 'die', 'quiet', 'links', 'giving'].includes(role));
      return {
        name: column.header || `Column ${column.at + 1}`,
        usedFor: isUsed ? COLUMN_ROLES[role] : null,
      };
    });
}

/** "Day" and "Night", or "Level 1" and "Level 2", are two tables. "Who" and "Doing what" may make one result. */
function splitWarning([first, second]: Plan[]): Problem[] {
  if (!first || !second || first.result === second.result || first.low !== second.low) return [];
  const headers = [first.result.header, second.result.header];
  const [one, other] = headers.map((header) => header.replace(/[\d\p{Pd}]+/gu, ''));
  if ((one && one === other) || headers.every((header) => mentions('setting', header))) return [];
  const message = `Columns such as ${headers.map(quote).join(' and ')} are read as a table each. If they belong together, give all but one the role “${COLUMN_ROLES.detail}”.`;
  return [{ kind: 'guess', message }];
}

function plans({ grid, having }: Source): Plan[] {
  const [results, details, lows, highs] = [having('result'), having('detail'), having('min'), having('max')];
  const bounds = Array.from({ length: Math.max(lows.length, highs.length) }, (_, at) => ({
    low: lows[at],
    high: highs[at],
  }));
  const numbered: Pick<Plan, 'low' | 'high' | 'weight'>[] = [
    ...having('roll').map((low) => ({ low })),
    ...bounds,
  ];
  const rolls =
    numbered.length > 0
      ? numbered
      : having('weight').map((weight) => ({ weight }) as (typeof numbered)[number]);
  const columnOf = (roll: (typeof rolls)[number]): Column | undefined => roll.low ?? roll.high ?? roll.weight;
  const starts = rolls.map((roll) => columnOf(roll)?.at ?? 0);
  const panelOf = ({ at }: Column): number => starts.findLastIndex((start) => start < at);
  const sideBySide =
    rolls.length > 1 && rolls.every((_, panel) => results.some((result) => panelOf(result) === panel));
  const ownerOf = (detail: Column): Column | undefined =>
    results.findLast(({ at }) => at < detail.at) ?? results[0];
  const trailing = !sideBySide && details.every((detail) => ownerOf(detail) === results.at(-1));
  return (rolls.length > 0 ? rolls : [{}]).flatMap((roll, panel) =>
    results
      .filter((result) => !sideBySide || panelOf(result) === panel)
      .map((result) => {
        const own = details.filter((detail) => trailing || ownerOf(detail) === result);
        const rollLabel = rolls.length > 1 ? withoutRollWords(columnOf(roll)?.header ?? '') : '';
        const repeated = results.every(({ header }) => header === result.header);
        const under = sideBySide ? result : columnOf(roll);
        const caption =
          rolls.length > 1 ? grid.captions?.slice(0, (under?.at ?? 0) + 1).findLast(Boolean) : '';
        const label = [oneLine(caption ?? ''), rollLabel, repeated ? '' : result.header]
          .filter(Boolean)
          .join(' / ');
        const words = [result, ...own].sort((a, b) => a.at - b.at);
        return { ...roll, result, words, label, sparse: rolls.length > 1 || results.length > 1 };
      }),
  );
}

function withoutRollWords(header: string): string {
  const isRollWord = (word: string): boolean =>
    isRollHeader(word) || (['min', 'max', 'weight'] as const).some((kind) => isCalled(kind, word));
  const words = headerWords(header);
  return words.some(isRollWord) ? words.filter((word) => !isRollWord(word)).join(' ') : header;
}

function nameOf({ grid, fileName }: Source, { label, result }: Plan, group: string): string {
  const title = titleText(grid.title ?? '');
  if (group) return [oneLine(group), label].filter(Boolean).join(' / ');
  if (label) return [title, label].filter(Boolean).join(' / ');
  const header =
    isCalled('result', result.header) || isCalled('detail', result.header) ? '' : titleText(result.header);
  return title || header || titleText(grid.heading ?? '') || fileName;
}

function draft(source: Source, plan: Plan, indexes: number[], group: string): Draft {
  const { grid, having } = source;
  const problems: Problem[] = [];
  const numbered = plan.low ?? plan.high;
  const { rows, die: whole } = numbered
    ? { rows: rolledRows(source, plan, indexes, problems), die: undefined }
    : weightedRows(source, plan, indexes, problems);
  const rollHeader = numbered?.header ?? '';
  const stated = indexes.map((at) => having('die')[0]?.texts[at]).find(Boolean);
  const bracketed =
    /[([](?:roll )?(\d*d[\d%]+)[)\]]/i.exec(grid.title ?? '')?.[1] ??
    /^\W*(d[\d%]+) /i.exec(grid.title ?? '')?.[1];
  const die =
    asDice(stated ?? '') ??
    dieIn(rollHeader) ??
    whole ??
    (rollHeader === '%' ? parseDice('d100') : plan.weight ? undefined : asDice(bracketed ?? ''));
  const nearby = [...(grid.header ?? []), grid.title ?? '', grid.lead, grid.heading ?? ''].join('\n');
  const hints = numbered ? findDice(stripMarkup(nearby.slice(0, 5000))).map(({ dice }) => dice) : [];
  const aliases = [
    ...grid.anchors,
    ...(plan.label || group ? [plan.label] : [stripMarkup(grid.title ?? ''), plan.result.header]),
  ];
  // Eleven unnumbered lines below "2d6" run from 2 to 12.
  const shift = !numbered && !plan.weight && die && die.max - die.min + 1 === rows.length ? die.min - 1 : 0;
  const placed = rows.map((row) => ({ ...row, min: row.min + shift, max: row.max + shift }));
  return { name: nameOf(source, plan, group), die, hints, rows: placed, aliases, problems };
}
