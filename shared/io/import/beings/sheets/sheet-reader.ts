import { titled } from '../../../../core';
import type { Rules, Sheet, Statistic } from '../../../../model';
import { type Defaults, type Entry, SCORE } from '../entry';

export type TrainingLists = Pick<Rules, 'skills' | 'toolsets'>;

/** How one game's sheet is written in a spreadsheet. */
export interface SheetReader {
  /** Headers that mean just what they say in this game, though elsewhere they are other words for a field. */
  literal?: string[];
  /** The template's columns, each with an example. */
  example: Record<string, string | number>;
  read(entry: Entry, defaults: Defaults, rules: TrainingLists): Sheet;
}

export function scoreOf(entry: Entry, defaults: Defaults, statistic: Statistic): number {
  // A sign shows a modifier. The least score that gives it stands in.
  const modifier = /^[-+−]|^0$/.test(entry.text(statistic))
    ? entry.number(statistic, { min: -4, max: 20 })
    : undefined;
  if (modifier !== undefined)
    return defaults.for(entry, `${titled(statistic)} score, only a modifier`, 10 + 2 * modifier);
  return entry.number(statistic, SCORE) ?? defaults.for(entry, titled(statistic), 10);
}
