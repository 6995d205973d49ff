import { listed, sum } from '../../core';
import type { Leg } from '../../model';

/** What reads as one step of a route: a leg along a way, or all the crossings from one way or place to the next. */
export interface Section {
  /** Of its first leg, among those given. */
  index: number;
  legs: Leg[];
  /** The one that ends it. */
  last: Leg;
  name: string;
  miles: number;
}

/** Its countries, the one with the most miles first. */
function nameOf(legs: readonly Leg[]): string {
  const miles = new Map<string, number>();
  for (const leg of legs) miles.set(leg.name, (miles.get(leg.name) ?? 0) + leg.miles);
  const names = [...miles].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  return names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listed(names);
}

export function sectionsOf(legs: readonly Leg[]): Section[] {
  const runs: Pick<Section, 'index' | 'legs' | 'last'>[] = [];
  for (const [index, leg] of legs.entries()) {
    const run = runs.at(-1);
    if (run?.last.wayId === null && run.last.isCutShort && leg.wayId === null) {
      run.legs.push(leg);
      run.last = leg;
    } else runs.push({ index, legs: [leg], last: leg });
  }
  return runs.map((run) => ({
    ...run,
    name: nameOf(run.legs),
    miles: sum(run.legs.map(({ miles }) => miles)),
  }));
}

/** The leg with the most encounter checks, and of those the longest. */
export function worstOf({ legs, last }: Section): Leg {
  return legs.toSorted((a, b) => b.checksPerDay - a.checksPerDay || b.miles - a.miles)[0] ?? last;
}

/** Its countries in order. A waypoint or a change of mind cuts a leg, and is no border. */
export function countriesOf({ legs }: Section): Pick<Leg, 'name' | 'miles'>[] {
  const runs: Pick<Leg, 'name' | 'miles'>[] = [];
  for (const { name, miles } of legs) {
    const run = runs.at(-1);
    if (run?.name === name) run.miles += miles;
    else runs.push({ name, miles });
  }
  return runs;
}
