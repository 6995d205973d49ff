import { sum } from '../../core';
import type { Being, Campaign, Subject, Test } from '../../model';
import { passChance } from '../rulesets';
import { totalOf } from './modifiers';
import { oddsOf, type PreparedTest, prepareTest } from './prepare';

export function chanceOf(campaign: Campaign, prepared: PreparedTest): number {
  return passChance(oddsOf(campaign, prepared));
}

/** At least half. */
export function successesNeeded(teamSize: number): number {
  return Math.ceil(teamSize / 2);
}

/** The exact chance that a team passes, from each member's own. */
export function teamChance(chances: readonly number[]): number {
  let bySuccesses = [1];
  for (const chance of chances) {
    const before = bySuccesses;
    bySuccesses = [...before, 0].map(
      (same, count) => same * (1 - chance) + (before[count - 1] ?? 0) * chance,
    );
  }
  return sum(bySuccesses.slice(successesNeeded(chances.length)));
}

/** One way to do a task that is open to several skills or toolsets. */
export interface Approach {
  subject: Subject;
  dc: number;
}

export interface Prospect {
  being: Being;
  /** In the order of the approaches. */
  approaches: { prepared: PreparedTest; chance: number }[];
  /** The index of their likeliest approach; null when none can succeed. */
  best: number | null;
  chance: number;
}

/** Cross training: everyone's chance by each approach, the likeliest first. A tie goes to the wider margin. */
export function crossTraining(
  campaign: Campaign,
  beings: readonly Being[],
  approaches: readonly Approach[],
): Prospect[] {
  const edge = ({ modifiers, test }: PreparedTest): number => totalOf(modifiers) - (test.dc ?? 0);
  const prospects = beings.map((being) => {
    const options = approaches.map(({ subject, dc }) => {
      const test: Test = { who: being.id, subject, dc };
      const prepared = prepareTest(campaign, test);
      return { prepared, chance: chanceOf(campaign, prepared) };
    });
    const [top] = options
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance || edge(b.prepared) - edge(a.prepared));
    return { being, approaches: options, best: top ? options.indexOf(top) : null, chance: top?.chance ?? 0 };
  });
  return prospects.sort((a, b) => b.chance - a.chance);
}
