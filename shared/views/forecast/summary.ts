import type { Provision, StuckCause } from '../../model';

/** Every `chance` is a share of all the runs. */
export interface Forecast {
  runs: number;
  /** The largest sampling error of any chance here, 19 times in 20. */
  margin: number;
  /** How the runs ended: at the destination, with nobody left, or neither: `stuck`, or still on the road after `capDays`. */
  endings: { arrived: number; lost: number; capped: number };
  capDays: number;
  /** The runs among `capped` in which the party could not go on, likeliest cause first. */
  stuck: { cause: StuckCause; chance: number }[];
  /** Days of the campaign. One run in ten is no later than `early`, and nine in ten no later than `late`. */
  arrival: { days: { day: number; chance: number }[]; early: number; likely: number; late: number } | null;
  runsOut: Record<Provision, RunningOut>;
  /** The rations to carry now that would keep everyone fed in 95 runs of 100, with no foraging. */
  rationsForSafety: number;
  anyDeath: number;
  characters: CharacterForecast[];
  encounters: { mean: number; few: number; many: number };
  legs: LegForecast[];
  /** The index on the route of the leg that does most harm, if any does. */
  mostDangerousLeg: number | null;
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
  /** The chance of arriving with a disease that has yet to run its course. */
  stillIll: number;
}

/** Means for each run. Harm is counted where it lands, which for a disease may be past where it was caught. */
export interface LegForecast {
  index: number;
  name: string;
  encounters: number;
  levels: number;
  deaths: number;
}
