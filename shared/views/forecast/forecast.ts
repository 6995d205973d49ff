import { DAY, newDice, plain } from '../../core';
import type { Random } from '../../core/dice';
import type { Campaign, WholeCampaign } from '../../model';
import { noLuck } from '../../play';
import { wouldSeekFood } from '../../rules/travel';
import { campaignOf } from '../../world';
import { aftermathOf } from './aftermath';
import { copyForPlay } from './copy';
import { count } from './counts';
import { HORIZON_DAYS, planJourney } from './plan';
import { playOut, startingPoint } from './play-out';
import { playSpared, type SparedRun } from './spared';
import { summarise } from './summarise';
import type { Forecast } from './summary';
import { addRoad, addRun, blankTally, type Tally } from './tally';
import { playOpening, type Venture } from './venture';

const MOST_RUNS = 1_000_000;
/** A run with a death is played again without it, to learn what the road held. So many fix those chances to two points. */
const ROAD_RUNS = 2500;
/** A hungry run is played again with ample food to learn what it needed. So many runs fix that figure well enough. */
const RUNS_FOR_RATIONS = 500;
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

/** Plays runs of one campaign and seed. It never touches the campaign's own dice. */
export class Forecaster {
  private readonly start: Campaign;
  private readonly ample: Campaign;
  private readonly capDays: number;
  private readonly opening: Venture['opening'];
  private readonly diesLater: ReturnType<typeof aftermathOf>;

  constructor(
    campaign: Venture,
    private readonly seed: string | number,
    /** It leaves `rationsForSafety` at 0, which spares the replays that find it. */
    private readonly skipsRations = false,
  ) {
    this.start = startingPoint(campaign);
    this.ample = copyForPlay(this.start);
    this.ample.supplies.rations = AMPLE_RATIONS;
    // `plain` gives them the shape that V8 has met in the other runs.
    this.ample.rules = plain({ ...this.start.rules, overloadSlows: false });
    this.ample.protocols = plain({ ...this.start.protocols, forage: false });
    this.capDays = capDaysFor(campaign);
    this.opening = campaign.opening;
    this.diesLater = aftermathOf(this.start);
  }

  /** So many runs, numbered from `first`. A run's number fixes its dice, so they may be shared out in any way. */
  play(first: number, runs: number): Tally {
    const { start, capDays } = this;
    const tally = blankTally(start, capDays);
    for (let run = first; run < first + runs; run++) {
      const [random, luck] = [this.diceOf(run), noLuck()];
      const end = playOut(this.opened(start, random), random, capDays, { luck });
      const isCutShort = this.isCutShort(end);
      const diesLater = end.journey.ahead.length === 0 && !isCutShort && this.diesLater(end, random, luck);
      addRun(tally, start, { end, diesLater, luck });
      if (run >= ROAD_RUNS) continue;
      const spared = isCutShort ? this.playSpared(start, run) : { end, deaths: [], luck };
      addRoad(tally, start, spared);
      if (run < RUNS_FOR_RATIONS && !this.skipsRations)
        count(tally.road.rationsNeeded, this.rationsNeededIn(spared.end, run));
    }
    return tally;
  }

  private diceOf(run: number): Random {
    return newDice(seedOfRun(this.seed, run));
  }

  private playSpared(start: Campaign, run: number): SparedRun {
    const random = this.diceOf(run);
    return playSpared(this.opened(start, random), random, this.capDays);
  }

  private opened(start: Campaign, random: Random): Campaign {
    const copy = copyForPlay(start);
    if (this.opening) playOpening(copy, this.opening, random);
    return copy;
  }

  private isCutShort({ party, journey }: Campaign): boolean {
    return (
      journey.stuck?.cause === 'helpless' ||
      party.some(({ death }, index) => death !== null && this.start.party[index]?.death === null)
    );
  }

  private hasSoughtFood({ party, journey }: Campaign): boolean {
    return (
      party.some(({ foragedAt }) => foragedAt !== null && foragedAt > this.start.clock) ||
      [this.start.supplies, ...journey.camps].some(({ rations }) => wouldSeekFood(this.start, rations))
    );
  }

  /** How far the rations fell below where they started, in a run where they did not give out or need eking out. */
  private rationsNeededIn(end: Campaign, run: number): number {
    const wentShort = end.journey.camps.some(({ short }) => short.food > 0) || this.hasSoughtFood(end);
    const carried = (wentShort ? this.ample : this.start).supplies.rations;
    const { camps } = (wentShort ? this.playSpared(this.ample, run).end : end).journey;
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
  const first = campaignOf(campaign);
  return summarise(first, new Forecaster(first, seed).play(0, runs));
}
