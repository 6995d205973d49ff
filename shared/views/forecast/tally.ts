import { dayOf } from '../../core';
import { type Campaign, PROVISIONS, type Provision, type Reminder, type StuckCause } from '../../model';
import { hasShown } from '../../rules/ailments';
import type { Luck } from '../../rules/engine';
import { isTraveller } from '../../rules/party';
import { whyGivenUp } from '../../rules/travel';
import { hasArrived } from '../../world';
import { added, count, type Counts } from './counts';
import { addLuck, blankSums, type LuckSums } from './estimate';
import { legFinder } from './leg-finder';
import { firstShortfall } from './plan';
import type { SparedRun } from './spared';

/** For each cause, the legs on which it struck, and for each of those the days. */
export type Befallen<Cause> = Map<Cause, Map<number, Counts<number>>>;

/** What runs came to, as plain data in whole numbers, so that tallies add up exactly in any order. */
export interface Tally {
  capDays: number;
  runs: number;
  allArrive: number;
  /** Those of them in which someone then dies of a disease. */
  laterDeaths: number;
  /** On the way or afterwards. */
  withDeath: LuckSums;
  /** Days. */
  arrivals: Counts<number>;
  /** The runs that arrived before each deadline. */
  inTime: number[];
  firstDeaths: Befallen<string>;
  losses: Befallen<string>;
  stuck: Befallen<StuckCause>;
  /** In the party's order. Exhaustion and illness are those of arriving alive. */
  characters: { causes: Counts<string>; exhaustion: Counts<number>; ill: number }[];
  /** For each leg of the route, those behind included. */
  legs: { reached: number; deaths: number }[];
  /** From runs in which nobody is allowed to die. */
  road: {
    runs: number;
    deaths: number;
    withIllness: LuckSums;
    encounters: Counts<number>;
    rationsNeeded: Counts<number>;
    shortfalls: Befallen<Provision>;
    legs: { encounters: number; levels: number; withDeath: number; causes: Counts<string> }[];
  };
}

export function deadlinesOf({ reminders }: Pick<Campaign, 'reminders'>): Reminder[] {
  return reminders.filter(({ isDeadline }) => isDeadline);
}

export function blankTally(route: Campaign, capDays: number): Tally {
  return {
    capDays,
    runs: 0,
    allArrive: 0,
    laterDeaths: 0,
    withDeath: blankSums(),
    arrivals: new Map(),
    inTime: deadlinesOf(route).map(() => 0),
    firstDeaths: new Map(),
    losses: new Map(),
    stuck: new Map(),
    characters: route.party.map(() => ({ causes: new Map(), exhaustion: new Map(), ill: 0 })),
    legs: route.legs.map(() => ({ reached: 0, deaths: 0 })),
    road: {
      runs: 0,
      deaths: 0,
      withIllness: blankSums(),
      encounters: new Map(),
      rationsNeeded: new Map(),
      shortfalls: new Map(),
      legs: route.legs.map(() => ({ encounters: 0, levels: 0, withDeath: 0, causes: new Map() })),
    },
  };
}

/** The tally of both sets of runs, which must be of one campaign and seed. */
export function mergeTallies(one: Tally, other: Tally): Tally {
  return { ...added(one, other), capDays: one.capDays };
}

function note<Cause>(befallen: Befallen<Cause>, cause: Cause, legIndex: number, at: number): void {
  const legs = befallen.get(cause) ?? new Map<number, Counts<number>>();
  const days = legs.get(legIndex) ?? new Map<number, number>();
  befallen.set(cause, legs.set(legIndex, days));
  count(days, dayOf(at));
}

interface Run {
  end: Campaign;
  diesLater: boolean;
  luck: Luck;
}

/** Counts how a run ended. */
export function addRun(tally: Tally, route: Campaign, { end, diesLater, luck }: Run): void {
  const [arrived, legAt, stuck] = [hasArrived(end), legFinder(route, end), whyGivenUp(end)];
  const deaths: SparedRun['deaths'] = [];
  tally.runs++;
  for (const [index, own] of tally.characters.entries()) {
    const character = end.party[index];
    if (!character || route.party[index]?.death) continue;
    if (character.death) {
      deaths.push(character.death);
      count(own.causes, character.death.cause);
    } else if (arrived) {
      count(own.exhaustion, character.exhaustion.length);
      if (character.illnesses.length > 0) own.ill++;
    }
  }
  const lastLeg = legAt(end.clock + 1);
  for (const [index, leg] of tally.legs.entries()) {
    if (index <= lastLeg) leg.reached++;
    for (const { at } of deaths) if (legAt(at) === index) leg.deaths++;
  }
  const [first] = deaths.sort((a, b) => a.at - b.at);
  if (first) note(tally.firstDeaths, first.cause, legAt(first.at), first.at);
  if (diesLater) tally.laterDeaths++;
  addLuck(tally.withDeath, first !== undefined || diesLater, luck.recovering);
  if (arrived) {
    if (!first) tally.allArrive++;
    count(tally.arrivals, dayOf(end.clock));
    for (const [index, { at }] of deadlinesOf(route).entries())
      if (end.clock <= at) tally.inTime[index] = (tally.inTime[index] ?? 0) + 1;
  } else if (!end.party.some(isTraveller)) {
    // The middle death, since the first may be a fever that was carried in, and the last the wolves that found a straggler.
    const { cause, at } = deaths[deaths.length >> 1] ?? { cause: 'the road', at: end.clock };
    note(tally.losses, cause, legAt(at), at);
  } else if (stuck) note(tally.stuck, stuck, lastLeg, end.journey.stuck?.since ?? end.clock);
}

/** Counts what the road held in a run that no death cut short. */
export function addRoad({ road }: Tally, route: Campaign, { end, deaths, luck }: SparedRun): void {
  const legAt = legFinder(route, end);
  const { marks } = end.journey;
  const met = marks.filter(({ kind }) => kind === 'encounter');
  road.runs++;
  road.deaths += deaths.length;
  count(road.encounters, met.length);
  const isAnyIll =
    marks.some(({ kind }) => kind === 'illness') || end.party.some((one) => !one.illnesses.every(hasShown));
  addLuck(road.withIllness, isAnyIll, luck.resisting);
  for (const provision of PROVISIONS) {
    const shortfall = firstShortfall(end, provision);
    if (shortfall) note(road.shortfalls, provision, legAt(shortfall.at), shortfall.at);
  }
  for (const { at } of met) {
    // What is met in the second of an arrival comes after it.
    const leg = road.legs[legAt(at + 1)];
    if (leg) leg.encounters++;
  }
  const deadly: object[] = [];
  for (const { at, cause } of deaths) {
    const leg = road.legs[legAt(at)];
    if (!leg || deadly.includes(leg)) continue;
    deadly.push(leg);
    leg.withDeath++;
    count(leg.causes, cause);
  }
  for (const [index, { course }] of end.party.entries()) {
    let before = route.party[index]?.exhaustion.length ?? 0;
    for (const { at, exhaustion } of course) {
      const leg = road.legs[legAt(at)];
      if (leg && exhaustion > before) leg.levels += exhaustion - before;
      before = exhaustion;
    }
  }
}
