import { DAY, newDice, plain } from '../../core';
import type { Campaign, WholeCampaign } from '../../model';
import { wouldSeekFood } from '../../rules/travel';
import { campaignOf } from '../../world';
import { copyForPlay } from './copy';
import { Counts } from './counts';
import { HORIZON_DAYS, planJourney } from './plan';
import { playOut, startingPoint } from './play-out';
import type { Forecast } from './summary';
import { Tally } from './tally';

const MOST_RUNS = 1_000_000;
const SAFE_SHARE = 0.95;
/** A hungry run is played again with ample food to learn what it needed. So many runs fix that figure well enough. */
const RUNS_FOR_RATIONS = 2000;
const AMPLE_RATIONS = 100_000_000;

/** A journey that takes three times its plan and two months more is taken not to end. */
function capDaysFor(campaign: Campaign): number {
  const { arrivesAt } = planJourney(campaign);
  if (arrivesAt === null) return HORIZON_DAYS;
  return Math.min(HORIZON_DAYS, Math.ceil((3 * (arrivesAt - campaign.clock)) / DAY) + 60);
}

/** The seed of one run's dice. Plans compared under one seed meet the same dice, run for run. */
export function seedOfRun(seed: string | number, run: number): string {
  return `forecast ${seed} ${run}`;
}

/** A forecast that sharpens as more runs are played. It never touches the campaign's own dice. */
export class Forecaster {
  private readonly start: Campaign;
  private readonly ample: Campaign;
  private readonly capDays: number;
  private readonly tally: Tally;
  private readonly rationsNeeded = new Counts<number>();

  constructor(
    campaign: Campaign,
    private readonly seed: string | number,
  ) {
    this.start = startingPoint(campaign);
    this.ample = copyForPlay(this.start);
    this.ample.supplies.rations = AMPLE_RATIONS;
    // `plain` gives them the shape that V8 has met in the other runs.
    this.ample.rules = plain({ ...this.start.rules, overloadSlows: false });
    this.ample.protocols = plain({ ...this.start.protocols, forage: false });
    this.capDays = capDaysFor(campaign);
    this.tally = new Tally(this.start);
  }

  get runs(): number {
    return this.tally.runs;
  }

  play(runs: number): void {
    for (let left = runs; left > 0; left--) {
      const end = this.playRun(this.start);
      if (this.runs < RUNS_FOR_RATIONS) this.rationsNeeded.add(this.rationsNeededIn(end));
      this.tally.add(end);
    }
  }

  summary(): Forecast {
    return {
      ...this.tally.summary(),
      capDays: this.capDays,
      rationsForSafety: this.rationsNeeded.quantile(SAFE_SHARE),
    };
  }

  private playRun(start: Campaign): Campaign {
    return playOut(copyForPlay(start), newDice(seedOfRun(this.seed, this.runs)), this.capDays);
  }

  private hasSoughtFood({ party, journey }: Campaign): boolean {
    return (
      party.some(({ foragedAt }) => foragedAt !== null && foragedAt > this.start.clock) ||
      [this.start.supplies, ...journey.camps].some(({ rations }) => wouldSeekFood(this.start, rations))
    );
  }

  /** How far the rations fell below where they started, in a run where they did not give out or need eking out. */
  private rationsNeededIn(end: Campaign): number {
    const wentShort = end.journey.camps.some(({ short }) => short.food > 0) || this.hasSoughtFood(end);
    const carried = (wentShort ? this.ample : this.start).supplies.rations;
    const { camps } = (wentShort ? this.playRun(this.ample) : end).journey;
    return carried - camps.reduce((least, { rations }) => Math.min(least, rations), carried);
  }
}

/** Plays the rest of the first group's journey so many times, by the same rules as play and under its protocols. */
export function forecast(
  campaign: WholeCampaign,
  { runs, seed }: { runs: number; seed: string | number },
): Forecast {
  if (!Number.isInteger(runs) || runs < 1 || runs > MOST_RUNS) {
    throw new RangeError(`A forecast takes 1 to ${MOST_RUNS} runs.`);
  }
  const forecaster = new Forecaster(campaignOf(campaign), seed);
  forecaster.play(runs);
  return forecaster.summary();
}
