import { sum } from '../../core';
import { type Campaign, LETHAL_EXHAUSTION, type Provision } from '../../model';
import { added, byChance, type Counts, marginOf, meanOf, quantileOf, sharesOf, totalOf } from './counts';
import { estimateOf } from './estimate';
import type { CharacterForecast, Forecast, Harm, LegForecast, RunningOut } from './summary';
import { type Befallen, deadlinesOf, type Tally } from './tally';

const SAFE_SHARE = 0.95;
/** Most levels of exhaustion pass in a night or two, so one death outweighs many. */
const LEVELS_TO_A_DEATH = 100;

type DaysByLeg = Map<number, Counts<number>>;

const daysOf = (legs: DaysByLeg): Counts<number> =>
  [...legs.values()].reduce(added, new Map<number, number>());

const timesOf = (befallen: Befallen<string>): number =>
  sum([...befallen.values()].map((legs) => totalOf(daysOf(legs))));

function legsByChance(legs: DaysByLeg, runs: number): RunningOut['legs'] {
  const shares = [...legs].map(([index, days]) => ({ index, chance: totalOf(days) / runs }));
  return byChance(shares, ({ index }) => index);
}

function harmsOf<Cause extends string>(befallen: Befallen<Cause>, runs: number): Harm<Cause>[] {
  const harms = [...befallen].map(([cause, legs]) => {
    const legIndex = legsByChance(legs, runs)[0]?.index ?? 0;
    const day = quantileOf(legs.get(legIndex) ?? daysOf(legs), 0.5);
    return { cause, chance: totalOf(daysOf(legs)) / runs, legIndex, day };
  });
  return byChance(harms, ({ cause }) => cause);
}

function runningOut({ shortfalls, runs }: Tally['road'], provision: Provision): RunningOut {
  const legs = shortfalls.get(provision);
  if (!legs) return { chance: 0, legs: [], day: null };
  const days = daysOf(legs);
  return { chance: totalOf(days) / runs, legs: legsByChance(legs, runs), day: quantileOf(days, 0.5) };
}

function arrivalOf({ arrivals, runs }: Tally): Forecast['arrival'] {
  if (arrivals.size === 0) return null;
  const days = sharesOf(arrivals, runs).map(({ value, chance }) => ({ day: value, chance }));
  return {
    days: days.sort((a, b) => a.day - b.day),
    early: quantileOf(arrivals, 0.1),
    likely: quantileOf(arrivals, 0.5),
    late: quantileOf(arrivals, 0.9),
  };
}

function fatesOf({ party }: Campaign, { characters, runs }: Tally): CharacterForecast[] {
  return party.flatMap(({ id, name, death }, index) => {
    const own = characters[index];
    if (death || !own) return [];
    return {
      id,
      name,
      death: totalOf(own.causes) / runs,
      causes: sharesOf(own.causes, runs).map(({ value, chance }) => ({ cause: value, chance })),
      exhaustion: Array.from({ length: LETHAL_EXHAUSTION }, (_, at) => (own.exhaustion.get(at) ?? 0) / runs),
      meanExhaustion: meanOf(own.exhaustion),
      stillIll: own.ill / runs,
    };
  });
}

function legsOf({ legs, journey }: Campaign, tally: Tally): LegForecast[] {
  const roadRuns = Math.max(1, tally.road.runs);
  return legs.flatMap(({ name }, index) => {
    const [played, road] = [tally.legs[index], tally.road.legs[index]];
    if (index < journey.behind.length || !played || !road) return [];
    return {
      index,
      name,
      reached: played.reached / tally.runs,
      deaths: played.deaths / tally.runs,
      danger: road.withDeath / roadRuns,
      cause: sharesOf(road.causes, roadRuns)[0]?.value ?? null,
      encounters: road.encounters / roadRuns,
      levels: road.levels / roadRuns,
    };
  });
}

function mostDangerous(legs: readonly LegForecast[]): number | null {
  const harm = ({ levels, danger }: LegForecast): number => levels + danger * LEVELS_TO_A_DEATH;
  const [worst] = legs.toSorted((a, b) => harm(b) - harm(a) || b.encounters - a.encounters);
  return worst && harm(worst) + worst.encounters > 0 ? worst.index : null;
}

/** What a tally of the campaign's runs says. It plays nothing, so a screen may call it as each batch comes in. */
export function summarise(campaign: Campaign, tally: Tally): Forecast {
  const { runs, road, capDays } = tally;
  const [arrived, lost, legs] = [totalOf(tally.arrivals), timesOf(tally.losses), legsOf(campaign, tally)];
  return {
    runs,
    roadRuns: road.runs,
    margin: marginOf(0.5, runs),
    endings: { arrived: arrived / runs, lost: lost / runs, capped: (runs - arrived - lost) / runs },
    capDays,
    stuck: harmsOf(tally.stuck, runs),
    losses: harmsOf(tally.losses, runs),
    allArrive: tally.allArrive / runs,
    anyDeath: timesOf(tally.firstDeaths) / runs,
    laterDeath: tally.laterDeaths / runs,
    firstDeaths: harmsOf(tally.firstDeaths, runs),
    arrival: arrivalOf(tally),
    deadlines: deadlinesOf(campaign).map(({ id, text, at }, index) => ({
      id,
      text,
      at,
      chance: (tally.inTime[index] ?? 0) / runs,
    })),
    characters: fatesOf(campaign, tally),
    toll: road.deaths / Math.max(1, road.runs),
    anyIllness: road.withIllness.times / Math.max(1, road.runs),
    risks: { illness: estimateOf(road.withIllness), death: estimateOf(tally.withDeath) },
    runsOut: { food: runningOut(road, 'food'), water: runningOut(road, 'water') },
    rationsForSafety: quantileOf(road.rationsNeeded, SAFE_SHARE),
    encounters: {
      mean: meanOf(road.encounters),
      few: quantileOf(road.encounters, 0.1),
      many: quantileOf(road.encounters, 0.9),
    },
    legs,
    mostDangerousLeg: mostDangerous(legs),
  };
}
