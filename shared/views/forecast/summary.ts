import type { Provision, StuckCause } from '../../model';
import type { Estimate } from './estimate';

/**
 * Every `chance` is a share of all the runs. A figure marked "of the road" must not shrink because the party died first,
 * so it comes from the first `roadRuns`, each played on with nobody allowed to die.
 */
export interface Forecast {
  runs: number;
  roadRuns: number;
  /** The largest sampling error of a chance from all the `runs`, 19 times in 20. */
  margin: number;
  /** How the runs ended: at the destination, with nobody left, or neither: `stuck`, or still on the road after `capDays`. */
  endings: { arrived: number; lost: number; capped: number };
  capDays: number;
  /** The runs among `capped` in which the party could not go on. */
  stuck: Harm<StuckCause>[];
  /** What kills the party in the runs that are `lost`. */
  losses: Harm[];
  /** The chance that everyone arrives alive. */
  allArrive: number;
  anyDeath: number;
  /** The chance that everyone arrives alive, and someone then dies of a disease that they brought with them. */
  laterDeath: number;
  /** What the first death is of, in the runs that have one. */
  firstDeaths: Harm[];
  /** Days of the campaign. Of the runs that arrive, one in ten is no later than `early`, and nine than `late`. */
  arrival: { days: { day: number; chance: number }[]; early: number; likely: number; late: number } | null;
  /** Soonest first. `chance` is that of arriving in time. */
  deadlines: { id: string; text: string; at: number; chance: number }[];
  characters: CharacterForecast[];
  /** Of the road: the mean number of deaths that it would deal. */
  toll: number;
  /** Of the road: the chance that someone falls ill, or arrives incubating a disease. */
  anyIllness: number;
  /** `anyIllness` and `chanceOfDeath` with the luck of the saves taken out. Ways are compared by these, on few runs. */
  risks: { illness: Estimate; death: Estimate };
  /** Of the road. */
  runsOut: Record<Provision, RunningOut>;
  /** Of the road: the rations to carry now that would keep everyone fed in 95 runs of 100, with no foraging. */
  rationsForSafety: number;
  /** Of the road. */
  encounters: { mean: number; few: number; many: number };
  legs: LegForecast[];
  /** The index on the route of the leg that does most harm, if any does. */
  mostDangerousLeg: number | null;
}

/** A cause, with the leg on which it most often strikes and the median day there. Lists of these are likeliest first. */
export interface Harm<Cause = string> {
  cause: Cause;
  chance: number;
  legIndex: number;
  day: number;
}

export interface RunningOut {
  chance: number;
  /** Where it first happens, likeliest first. */
  legs: { index: number; chance: number }[];
  /** The median day, among the runs in which it happens. */
  day: number | null;
}

export interface CharacterForecast {
  id: string;
  name: string;
  death: number;
  causes: { cause: string; chance: number }[];
  /** The chance of arriving alive with 0 to 5 levels, and the mean among those runs. */
  exhaustion: number[];
  meanExhaustion: number;
  /** The chance of arriving alive with a disease that has yet to run its course. */
  stillIll: number;
}

/** Harm is counted where it lands, which for a disease may be past where it was caught. */
export interface LegForecast {
  index: number;
  name: string;
  /** The chance that anyone gets so far, and the mean of the deaths here. */
  reached: number;
  deaths: number;
  /** Of the road: the chance that the leg kills someone, and the likeliest cause. */
  danger: number;
  cause: string | null;
  /** Of the road: means for each run. */
  encounters: number;
  levels: number;
}

/** On the way, or of a disease afterwards. It is by this that plans are compared. */
export function chanceOfDeath({ anyDeath, laterDeath }: Forecast): number {
  return anyDeath + laterDeath;
}

/** The chance that everyone arrives, and outlives whatever they caught on the way. */
export function chanceAllLive({ allArrive, laterDeath }: Forecast): number {
  return allArrive - laterDeath;
}

/** What mostly stops the party, if something in its way does. The runs then say little of the road beyond. */
export function barrierOf({ stuck }: Forecast): Harm<StuckCause> | undefined {
  return stuck.find(({ cause, chance }) => cause !== 'helpless' && chance > 0.5);
}
