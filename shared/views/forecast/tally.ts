import { dayOf } from '../../core';
import {
  type Campaign,
  type Character,
  LETHAL_EXHAUSTION,
  type Provision,
  type StuckCause,
} from '../../model';
import { isTraveller } from '../../rules/party';
import { whyGivenUp } from '../../rules/travel';
import { hasArrived, legIndexAt } from '../../world';
import { Counts, marginOf } from './counts';
import { firstShortfall } from './plan';
import type { CharacterForecast, Forecast, LegForecast, RunningOut } from './summary';

class CharacterTally {
  private readonly causes = new Counts<string>();
  private readonly exhaustion = new Counts<number>();
  private ill = 0;

  constructor(
    readonly index: number,
    readonly start: Character,
  ) {}

  add({ death, exhaustion, illnesses }: Character, arrived: boolean): void {
    if (death) this.causes.add(death.cause);
    if (death || !arrived) return;
    this.exhaustion.add(exhaustion.length);
    if (illnesses.length > 0) this.ill++;
  }

  summary(runs: number): CharacterForecast {
    const exhaustion = Array.from({ length: LETHAL_EXHAUSTION }, () => 0);
    for (const { value, chance } of this.exhaustion.shares(runs)) exhaustion[value] = chance;
    return {
      id: this.start.id,
      name: this.start.name,
      death: this.causes.total / runs,
      causes: this.causes.shares(runs).map(({ value, chance }) => ({ cause: value, chance })),
      exhaustion,
      meanExhaustion: this.exhaustion.mean(),
      stillIll: this.ill / runs,
    };
  }
}

class ShortfallTally {
  private readonly legs = new Counts<number>();
  private readonly days = new Counts<number>();

  constructor(private readonly provision: Provision) {}

  /** A run that was lost has other legs than the `route` that it set out on. */
  add(end: Campaign, route: Campaign): void {
    const shortfall = firstShortfall(end, this.provision);
    if (!shortfall) return;
    this.legs.add(legIndexAt(route, shortfall.miles));
    this.days.add(dayOf(shortfall.at));
  }

  summary(runs: number): RunningOut {
    return {
      chance: this.legs.total / runs,
      legs: this.legs.shares(runs).map(({ value, chance }) => ({ index: value, chance })),
      day: this.days.total > 0 ? this.days.quantile(0.5) : null,
    };
  }
}

/** Most levels of exhaustion pass in a night or two, so one death outweighs many. */
const LEVELS_TO_A_DEATH = 100;

/** Encounters only break a tie, since fights are not played. */
function mostDangerous(legs: readonly LegForecast[]): number | null {
  const harm = ({ levels, deaths }: LegForecast): number => levels + deaths * LEVELS_TO_A_DEATH;
  const [worst] = legs.toSorted((a, b) => harm(b) - harm(a) || b.encounters - a.encounters);
  return worst && harm(worst) + worst.encounters > 0 ? worst.index : null;
}

/** Adds up how runs ended, reading only the campaign that each one left. */
export class Tally {
  runs = 0;
  private lost = 0;
  private withDeath = 0;
  private readonly arrivals = new Counts<number>();
  private readonly stuck = new Counts<StuckCause>();
  private readonly encounters = new Counts<number>();
  private readonly food = new ShortfallTally('food');
  private readonly water = new ShortfallTally('water');
  private readonly characters: CharacterTally[];
  /** Totals, for the legs ahead. */
  private readonly legs: LegForecast[];
  private readonly legIds: string[];

  constructor(private readonly route: Campaign) {
    const { party, journey, legs } = route;
    this.characters = party.flatMap((character, index) =>
      character.death ? [] : new CharacterTally(index, character),
    );
    this.legs = legs
      .map(({ name }, index) => ({ index, name, encounters: 0, levels: 0, deaths: 0 }))
      .slice(journey.behind.length);
    this.legIds = journey.ahead.map(({ id }) => id);
  }

  add(end: Campaign): void {
    const arrived = hasArrived(end);
    this.runs++;
    if (arrived) this.arrivals.add(dayOf(end.clock));
    else if (!end.party.some(isTraveller)) this.lost++;
    const cause = whyGivenUp(end);
    if (cause) this.stuck.add(cause);
    const reached = this.endsOfLegs(end);
    this.food.add(end, this.route);
    this.water.add(end, this.route);
    this.addMarks(end, reached);
    for (const tally of this.characters) {
      const character = end.party[tally.index];
      if (!character) continue;
      tally.add(character, arrived);
      this.addLevels(character, tally.start.exhaustion.length, reached);
    }
  }

  /** When each leg ended, as far as the run got. One that a lost group gave up takes no time, so its next stop has the rest. */
  private endsOfLegs({ journey: { behind } }: Campaign): number[] {
    const reached: number[] = [];
    let next = this.legs[0]?.index ?? 0;
    for (const id of this.legIds) {
      let at = next;
      while (at < behind.length && behind[at]?.id !== id) at++;
      const endedAt = behind[at]?.endedAt;
      if (endedAt !== undefined) next = at + 1;
      else if (next >= behind.length) break;
      reached.push(endedAt ?? reached.at(-1) ?? 0);
    }
    return reached;
  }

  /** A leg's last second is its own. */
  private legAt(reached: readonly number[], at: number): LegForecast | undefined {
    let index = 0;
    while (index < reached.length && (reached[index] ?? at) < at) index++;
    return this.legs[Math.min(index, this.legs.length - 1)];
  }

  private addMarks({ journey }: Campaign, reached: readonly number[]): void {
    let encounters = 0;
    let deaths = 0;
    for (const { kind, at } of journey.marks) {
      // What is marked in the second of an arrival comes after it.
      const leg = this.legAt(reached, at + 1);
      if (kind === 'encounter') encounters++;
      if (kind === 'death') deaths++;
      if (leg && kind === 'encounter') leg.encounters++;
      if (leg && kind === 'death') leg.deaths++;
    }
    this.encounters.add(encounters);
    if (deaths > 0) this.withDeath++;
  }

  private addLevels({ course }: Character, atStart: number, reached: readonly number[]): void {
    let before = atStart;
    for (const { at, exhaustion } of course) {
      const leg = this.legAt(reached, at);
      if (leg && exhaustion > before) leg.levels += exhaustion - before;
      before = exhaustion;
    }
  }

  summary(): Omit<Forecast, 'capDays' | 'rationsForSafety'> {
    const { runs, arrivals, encounters, lost } = this;
    const days = arrivals.shares(runs).map(({ value, chance }) => ({ day: value, chance }));
    const legs = this.legs.map((leg) => ({
      ...leg,
      encounters: leg.encounters / runs,
      levels: leg.levels / runs,
      deaths: leg.deaths / runs,
    }));
    return {
      runs,
      margin: marginOf(0.5, runs),
      endings: {
        arrived: arrivals.total / runs,
        lost: lost / runs,
        capped: (runs - arrivals.total - lost) / runs,
      },
      stuck: this.stuck.shares(runs).map(({ value, chance }) => ({ cause: value, chance })),
      arrival:
        arrivals.total === 0
          ? null
          : {
              days: days.sort((a, b) => a.day - b.day),
              early: arrivals.quantile(0.1),
              likely: arrivals.quantile(0.5),
              late: arrivals.quantile(0.9),
            },
      runsOut: { food: this.food.summary(runs), water: this.water.summary(runs) },
      anyDeath: this.withDeath / runs,
      characters: this.characters.map((tally) => tally.summary(runs)),
      encounters: { mean: encounters.mean(), few: encounters.quantile(0.1), many: encounters.quantile(0.9) },
      legs,
      mostDangerousLeg: mostDangerous(legs),
    };
  }
}
