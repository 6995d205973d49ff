import { findDice, USUAL_SIDES } from '../../../core/dice';
import { extent, meanLength, share, stripMarkup } from '../../../core/text';
import { type Grid, isRollHeader, titleText } from '../layout/grid';
import { isCalled } from '../text/words';
import type { ColumnRole } from '../types';
import { type Column, holdsRarities } from './columns';

const INSTRUCTIONS =
  /\b(?:steps?|procedures?|cycle|sequence|how to|instructions|contents|rules|credits|changelog|references|setup|to ?do)\b/i;
/** "Odds of getting lost" is not the chance of a row. */
const OTHER_CHANCE = /\b(?:of|to|in) (?!(?:an? )?(?:encounter|meet|occur|appear|happen))\p{L}/iu;
const SENTENCE_LENGTH = 80;

const isInstructions = ({ title = '' }: Grid): boolean => INSTRUCTIONS.test(titleText(title));

/** A few bulleted sentences are rules or notes. */
const isNotes = ({ source, rows }: Grid): boolean =>
  source === 'list' && rows.length < 4 && meanLength(rows.map(({ cells }) => cells.join())) > SENTENCE_LENGTH;

/** Whether the GM may have meant a grid that gave no table to be one. */
export const mayBeMissed = (grid: Grid): boolean => grid.rows.length > 1 && !isNotes(grid);

/** Whether a grid is plainly made to be rolled on, unlike a price list, the steps of a rule or a few notes. */
export function isForRolling(grid: Grid, columns: Column[], roles: readonly ColumnRole[]): boolean {
  if (!roles.includes('result')) return false;
  const count = grid.rows.length;
  const introduction = stripMarkup(`${grid.title ?? ''}\n${grid.lead.split('\n').at(-1)}`.slice(0, 1000));
  const dieFits = findDice(introduction).some(({ dice }) => dice.max - dice.min + 1 === count);
  const linkable = grid.anchors.length > 0 && (grid.source !== 'table' || columns.length === 1);
  if (dieFits || linkable || columns.some(({ header, at }) => isRollHeader(header) && roles[at] !== 'die'))
    return true;
  // Lists of magic items give rarities too.
  const weighted = columns.some(
    (column) => roles[column.at] === 'weight' && !holdsRarities(column) && !OTHER_CHANCE.test(column.header),
  );
  if (grid.source === 'list') return weighted;
  if (grid.source !== 'numbers') {
    // Ranges in a later column that start high are bonuses or prices, unless its header says otherwise.
    const isRoll = ({ at, ranges }: Column): boolean =>
      roles[at] === 'roll' && (at === 0 || extent(ranges).min <= 2);
    const numbered = weighted || columns.some(isRoll) || roles.includes('min') || roles.includes('max');
    return numbered || (columns.length === 1 && isCalled('result', columns[0]?.header ?? ''));
  }
  if (columns.some(({ ranges }) => ranges.some(({ min, max }) => min !== max))) return true;
  if (isInstructions(grid)) return false;
  return USUAL_SIDES.includes(count) || count > 12 || meanLength(columns[1]?.filled ?? []) < SENTENCE_LENGTH;
}

/** A sentence, or a line with numbers that may be its roll or its weight. */
const DOUBTFUL_END = /\s\S+[.!?]$|(?:\s[x×]|\()\d+\)?$/;
const DOUBTFUL_START = /^\D{0,12}\d+ ?\p{Pd} ?\d/u;

/** One run of short lines is plainly a list. Anything else with no roll may be misread as one. */
export function needsWarning({ source, rows }: Grid, columns: Column[]): boolean {
  if (source === 'numbers') return false;
  const doubtful = (text: string): boolean => DOUBTFUL_END.test(text.slice(-30)) || DOUBTFUL_START.test(text);
  const apart = share(rows.slice(1), ({ line }, at) => line > (rows[at]?.line ?? 0) + 1);
  return (
    columns.length > 1 ||
    share(columns[0]?.filled ?? [], doubtful) > 0.5 ||
    (source === 'list' && apart > 0 && apart < 0.5)
  );
}
