import type { Being, Campaign } from '../../model';
import { type PreparedTest, totalOf } from '../checks';
import { DICE_PAIRS, keptOf, rulesetOf } from '../rulesets';
import { piercesDark, whyUnaware } from '../senses';
import { alertnessOf, modeInSight, slipsPast } from './stealth';

/** Observers who are equally hard to slip past. */
export interface Watchers {
  beings: Being[];
  alertness: number;
  pierceDark: boolean;
}

/** Those who could notice anything, the most alert first. */
export function watchersAmong(campaign: Campaign, observers: readonly Being[]): Watchers[] {
  const groups: Watchers[] = [];
  for (const being of observers) {
    if (whyUnaware(campaign, being)) continue;
    const alertness = alertnessOf(campaign, being);
    const pierceDark = piercesDark(campaign, being);
    const like = groups.find((group) => group.alertness === alertness && group.pierceDark === pierceDark);
    if (like) like.beings.push(being);
    else groups.push({ beings: [being], alertness, pierceDark });
  }
  return groups.sort((a, b) => b.alertness - a.alertness);
}

/** The exact chance that one Stealth roll gets past every one of these. */
export function slipChance(
  campaign: Campaign,
  prepared: PreparedTest,
  watchers: readonly Watchers[],
): number {
  if (prepared.fails !== null || prepared.barred !== null) return 0;
  const ruleset = rulesetOf(campaign);
  const modifier = totalOf(prepared.modifiers);
  const inSight = modeInSight(prepared);
  const slips = DICE_PAIRS.filter(([first, second]) =>
    watchers.every(({ alertness, pierceDark }) => {
      const natural = keptOf(ruleset, pierceDark ? inSight : prepared.mode, first, second);
      return slipsPast(campaign, natural, modifier, alertness);
    }),
  );
  return slips.length / DICE_PAIRS.length;
}
