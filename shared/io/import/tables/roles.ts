import { asDice } from '../../../core/dice';
import { extent, fold, groupBy, meanLength, readRange, share } from '../../../core/text';
import { type Grid, isRollHeader } from '../layout/grid';
import { IMPORT_LIMITS } from '../limits';
import { isBlank, isCalled, isYes, mentions } from '../text/words';
import type { ColumnRole } from '../types';
import {
  type Column,
  hasSpans,
  holdsAmounts,
  holdsFractions,
  holdsNumbers,
  holdsPercentages,
  holdsRanges,
  holdsRarities,
  namesDetail,
  tiles,
} from './columns';

/** The ends of a range have a column each, or a spreadsheet would turn "1-5" into a date. */
export const OWN_CSV_HEADER = ['Table', 'Die', 'Min', 'Max', 'Plain text', 'Quiet', 'Rolls on'];
export const GIVING_HEADER = 'Gives or takes';
const OWN_CSV_ROLES: ColumnRole[] = ['group', 'die', 'min', 'max', 'result', 'quiet', 'links', 'giving'];

/** The roles settled so far, and the columns still without one. */
class Casting {
  readonly roles: (ColumnRole | undefined)[];
  readonly #columns: Column[];

  constructor(columns: Column[]) {
    this.#columns = columns;
    this.roles = columns.map(namedRole);
  }

  having(...roles: (ColumnRole | undefined)[]): Column[] {
    return this.#columns.filter(({ at }) => roles.includes(this.roles[at]));
  }

  get free(): Column[] {
    return this.having(undefined);
  }

  assign(chosen: Column[], role: ColumnRole): void {
    for (const { at } of chosen) this.roles[at] = role;
  }
}

/** Guesses each column's role from its header and from what it holds. */
export function guessRoles(columns: Column[], { source }: Grid): ColumnRole[] {
  if (source === 'list' && columns.length === 1) return ['result'];
  if (source === 'numbers' && columns.length === 2 && columns[0]?.ranges.length) return ['roll', 'result'];
  const ownHeader = [...OWN_CSV_HEADER, GIVING_HEADER].slice(
    0,
    Math.max(columns.length, OWN_CSV_HEADER.length),
  );
  if (
    fold(columns.map(({ header }) => header).join()) === fold(ownHeader.join()) &&
    columns.length === ownHeader.length
  )
    return OWN_CSV_ROLES.slice(0, columns.length);
  const casting = new Casting(columns);
  castNumbers(casting, source === 'spreadsheet');
  castWords(casting);
  return casting.roles.map((role) => role ?? 'detail');
}

function castNumbers(casting: Casting, inSpreadsheet: boolean): void {
  for (const [low, high] of boundPairs(casting.free)) {
    casting.assign([low], 'min');
    casting.assign([high], 'max');
  }
  const weights = casting.free.filter(
    (column) =>
      holdsFractions(column) ||
      (holdsNumbers(column) && (mentions('weight', column.header) || holdsPercentages(column))),
  );
  const others = casting.free.filter((column) => !weights.includes(column));
  if (casting.having('min').length === 0) casting.assign(rollColumns(others, weights.length > 0), 'roll');
  const rarities = casting.free.filter(holdsRarities);
  const unnamed = casting.free.filter(
    (column) => holdsNumbers(column) && !namesDetail(column) && !isCalled('index', column.header),
  );
  if (casting.having('roll', 'min').length > 0) {
    // Beside a roll, a chance only repeats it, but a weight may be in pounds and a percentage a chance of treasure.
    casting.assign(
      weights
        .filter(holdsNumbers)
        .filter(({ header }) => isCalled('weight', header) && !/^weight/i.test(header)),
      'ignore',
    );
  } else if (weights.length > 0) casting.assign(weights, 'weight');
  else if (rarities.length > 0 && rarities.length < casting.free.length) casting.assign(rarities, 'weight');
  else if (unnamed.length === 1 && mentions('max', unnamed[0]?.header ?? '')) casting.assign(unnamed, 'max');
  else if (inSpreadsheet && unnamed.length < casting.free.length) casting.assign(unnamed, 'weight');
  casting.assign(
    casting.free.filter(
      ({ header, texts }) => isCalled('index', header) && texts.every((text, at) => text === `${at + 1}`),
    ),
    'ignore',
  );
}

function castWords(casting: Casting): void {
  const rolls = casting.having('roll', 'min');
  casting.assign(groupColumns(casting.free, rolls[0]), 'group');
  const { free } = casting;
  const sideBySide =
    rolls.length > 1 &&
    rolls.every((roll, index) =>
      free.some(({ at }) => at > roll.at && at < (rolls[index + 1]?.at ?? Infinity)),
    );
  const panels = groupBy(free, ({ at }) => (sideBySide ? rolls.findLastIndex((roll) => roll.at < at) : 0));
  const named = rolls.some(({ header }) => isRollHeader(header));
  for (const panel of panels.values())
    casting.assign(resultColumns(panel, named, rolls.length > 1 && !sideBySide), 'result');
  if (casting.having('result').length === 0) casting.assign(casting.having('links'), 'result');
}

function namedRole({ header, filled }: Column): ColumnRole | undefined {
  if (isCalled('quiet', header) && filled.every((text) => isYes(text) || /^(?:no?|false|0)$/i.test(text)))
    return 'quiet';
  if (isCalled('links', header)) return 'links';
  if (isCalled('giving', header)) return 'giving';

  if (filled.length === 0) return isCalled('result', header) ? undefined : 'ignore';
  return /^(?:die|formula)$/i.test(header) && share(filled, (text) => /d/i.test(text) && asDice(text)) > 0.5
    ? 'die'
    : undefined;
}

/** Columns that hold the two ends of each range. */
function boundPairs(columns: Column[]): [Column, Column][] {
  const numeric = columns.filter((column) => holdsRanges(column) && !hasSpans(column));
  const lows = numeric.filter(({ header }) => mentions('min', header));
  const highs = numeric.filter(({ header }) => mentions('max', header));
  const named = lows.flatMap((low, at): [Column, Column][] =>
    highs[at] && highs[at] !== low ? [[low, highs[at]]] : [],
  );
  const pairs =
    named.length > 0
      ? named
      : numeric.slice(1).map((high, at): [Column, Column] => [numeric[at] ?? high, high]);
  const otherRoll = columns.some(
    (column) =>
      hasSpans(column) ||
      isCalled('weight', column.header) ||
      (isRollHeader(column.header) && !lows.includes(column) && !highs.includes(column)),
  );
  return pairs.filter(([low, high]) => {
    if (named.length > 0 && (namesDetail(low) || namesDetail(high))) return false;
    if (named.length > 0 && !otherRoll) return true;
    if (named.length === 0 && high.texts.some((text, at) => !isBlank(text) && isBlank(low.texts[at] ?? '')))
      return false;
    const inStep = share(low.texts.slice(1), (text, at) => Number(text) === Number(high.texts[at]) + 1);
    return inStep > 0.6 && low.texts.some((text, at) => text !== high.texts[at]);
  });
}

function rollColumns(columns: Column[], hasWeights: boolean): Column[] {
  const numeric = columns.filter(holdsRanges);
  const named = columns.filter(
    (column) =>
      isRollHeader(column.header) && (holdsRanges(column) || (column.at === 0 && column.ranges.length > 0)),
  );
  const sound = named.filter(({ ranges }) => tiles(ranges));
  const declared = sound.length > 0 ? sound : named.slice(0, 1);

  const isIndex = (column: Column): boolean => isCalled('index', column.header) && !hasSpans(column);
  // "Level 1–4" may head a column of rolls, but plain "Level" does not.
  const tiled = numeric.filter(
    (column) => tiles(column.ranges) && (!namesDetail(column) || /\d/.test(column.header)),
  );
  const [main] = declared;
  if (main) {
    const top = extent(main.ranges).max;
    const alike = (column: Column): boolean =>
      hasSpans(column) &&
      !isIndex(column) &&
      !isCalled('result', column.header) &&
      extent(column.ranges).max === top;
    return columns.filter((column) => declared.includes(column) || (tiled.includes(column) && alike(column)));
  }
  const spanned = tiled.filter(hasSpans);
  if (spanned.length > 0)
    return tiled.filter((column) => !isIndex(column) && (hasSpans(column) || column.header !== ''));
  if (hasWeights) return [];
  const counted = tiled.length > 1 ? tiled.filter((column) => !isIndex(column)) : tiled;
  if (counted.length > 0) return counted;
  return numeric
    .filter(
      (column) =>
        (hasSpans(column) && !namesDetail(column)) ||
        (/^(?:number|result)$/i.test(column.header) && tiles(column.ranges)),
    )
    .slice(0, 1);
}

/** Columns that say which of several tables a row belongs to, such as a region and a time of day. */
function groupColumns(columns: Column[], roll: Column | undefined): Column[] {
  const groups: Column[] = [];
  const repeats = (keys: string[]): number => keys.length - new Set(keys).size;
  const starts = roll?.texts.map((text) => readRange(text)?.min) ?? [];
  let keys = starts.map((start, at) => `${start ?? `none ${at}`}`);
  for (const column of columns) {
    const { header, texts, filled } = column;
    const called = isCalled('group', header);
    const names = new Set(filled.map(fold)).size;
    let name = '';
    const within = texts.map(
      (text, at) => `${(name = text.slice(0, IMPORT_LIMITS.name) || name)}\n${keys[at]}`,
    );
    const opened = new Set(texts.filter((text, at) => text && (starts[at] ?? Infinity) <= 3)).size;
    const parts = roll
      ? (called && names === 1) ||
        (repeats(within) < repeats(keys) && (called || (opened === names && names * 2 <= texts.length)))
      : called && names < texts.length;
    if (groups.length === columns.length - 1 || !parts) continue;
    groups.push(column);
    keys = within;
  }
  return groups;
}

/** One result, which the other columns add to, or several, as with a column for each season. */
function resultColumns(columns: Column[], namedRoll: boolean, sharedByRolls: boolean): Column[] {
  const worded = columns.filter((column) => !holdsAmounts(column));
  const candidates = worded.length > 0 || !namedRoll ? worded : columns;
  const settings = candidates.filter(({ header }) => mentions('setting', header));
  const generic = candidates.find(({ header }) => isCalled('result', header));
  const rivals = candidates.filter(({ header }) => header !== '' && !isCalled('detail', header));
  const [first = candidates[0]] = rivals;
  if (generic || !first) return generic ? [generic] : [];
  const alike = rivals.filter(
    (column) =>
      (settings.length > 1 && settings.includes(column)) ||
      meanLength(column.filled) < 25 + 2.5 * meanLength(first.filled),
  );
  return sharedByRolls || alike.length < 2 ? [first] : alike;
}
