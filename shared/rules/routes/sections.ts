import { listed, sum } from '../../core';
import type { Leg } from '../../model';
import { midSentence } from '../../wording';
import type { RouteChoice } from './choices';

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

/** Roughly, since it serves only to rank them. */
function daysOn({ miles, last }: Section): number {
  return miles / (last.transport?.pace ?? last.footPace);
}

/**
 * A route goes by the name of the way that it spends longest on, of those that the others lack. Where that name would not
 * tell it from them, it goes by a place that it alone passes.
 */
export function nameOfChoice(choice: RouteChoice, all: readonly RouteChoice[]): string {
  const others = all.filter((other) => other !== choice);
  const theirs = others.flatMap(({ legs }) => legs);
  const byLength = sectionsOf(choice.legs).sort((a, b) => daysOn(b) - daysOn(a));
  const isOwn = ({ last }: Section): boolean =>
    last.wayId === null || theirs.every(({ wayId }) => wayId !== last.wayId);
  const section = byLength.find(isOwn) ?? byLength[0];
  if (section?.last.wayId === null) {
    const isOnly = theirs.every(({ wayId }) => wayId !== null);
    return isOnly ? 'Across country' : `Across country: ${section.name}`;
  }
  const stop =
    theirs.some(({ name }) => name === section?.name) &&
    choice.legs.find(({ to, isCutShort }) => !isCutShort && theirs.every((leg) => leg.to.id !== to.id));
  return `By ${midSentence(stop ? stop.to.name : (section?.name ?? ''))}`;
}
