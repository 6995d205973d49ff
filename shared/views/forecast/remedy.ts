import { DAY, sum } from '../../core';
import type { Campaign } from '../../model';
import type { Command } from '../../play';
import { countTravellers } from '../../rules/party';
import { currentPlace } from '../../world';
import { differ } from './counts';
import { type Measure, measuresFor } from './measures';
import { planOf } from './plan';
import { chanceAllLive, type Forecast } from './summary';
import { type Trial, tryOut } from './trial';

/** A trip is safe when everyone arrives, and lives, in so many of its runs. */
const SAFE = 0.95;
/** No rough trial of an unsafe trip comes out so well. */
const SURELY_SAFE = 0.99;
/** Every measure gets a rough trial, and one that is to be advised gets a fair one. */
const [ROUGH_RUNS, FAIR_RUNS] = [300, 2000];
const MOST_MEASURES = 4;
const MOST_FAIR_TRIALS = 4;

/** Asks for a forecast of each campaign, in order and all on one seed. */
interface Request {
  campaigns: Campaign[];
  runs: number;
}
type Steps<Result> = Generator<Request, Result, Forecast[]>;

interface Tried extends Trial {
  measures: Measure[];
  forecast: Forecast;
  /** It would probably miss a deadline that the journey as planned meets. */
  isTooLate: boolean;
}

export interface Remedy extends Tried {
  name: string;
  /** All of it, as one step of undo. */
  command: Command;
  /** It needs goods that are not sold where the party is. */
  needsSeller: boolean;
}

export interface Advice {
  /** The cheapest that makes the trip safe or, if nothing tried does, what helps most. Null if nothing helps. */
  best: Remedy | null;
  /** What helps most within the purse and in time, if the best is not. */
  fallback: Remedy | null;
}

export function isSafe(forecast: Forecast): boolean {
  return chanceAllLive(forecast) >= SAFE;
}

/** Keeps falling while every run still ends badly, so that water counts as progress for a party that would then freeze. */
function gravityOf({ forecast }: Tried): number {
  return 1 - chanceAllLive(forecast) + forecast.toll + 100 * forecast.endings.capped;
}

function hasCatch({ lacking, isTooLate }: Tried): boolean {
  return lacking > 0 || isTooLate;
}

/** What is within the purse and in time comes first. A day more on the road costs a day's rations. */
function cheaper(one: Tried, other: Tried): number {
  const priceOf = ({ campaign, cost }: Tried): number => {
    const days = ((planOf(campaign).arrivesAt ?? campaign.clock) - campaign.clock) / DAY;
    return cost + days * countTravellers(campaign) * campaign.rules.prices.ration;
  };
  return (
    Number(hasCatch(one)) - Number(hasCatch(other)) ||
    Math.sign(one.lacking) - Math.sign(other.lacking) ||
    priceOf(one) - priceOf(other) ||
    one.measures.length - other.measures.length
  );
}

function* tryAll(campaign: Campaign, lists: Measure[][], runs: number): Steps<Tried[]> {
  const trials = lists.flatMap((measures) => {
    const commands = measures.flatMap((measure) => measure.commands);
    const trial = tryOut(campaign, commands, sum(measures.map(({ found }) => found ?? 0)));
    return typeof trial === 'string' ? [] : { ...trial, measures };
  });
  const forecasts = trials.length > 0 ? yield { campaigns: trials.map((trial) => trial.campaign), runs } : [];
  const planned = planOf(campaign).arrivesAt ?? Infinity;
  return trials.map((trial, index) => {
    const forecast = forecasts[index] as Forecast;
    const isTooLate = forecast.deadlines.some(
      ({ at, chance }) => planned <= at && chance < forecast.endings.arrived / 2,
    );
    return { ...trial, forecast, isTooLate };
  });
}

/** Tries each measure, keeps the most helpful, and tries adding each of the rest, while that may yet be cheaper. */
function* explore(campaign: Campaign, asItIs: Tried): Steps<Tried[]> {
  const tried = [asItIs];
  for (let [from] = tried; from && from.measures.length < MOST_MEASURES;) {
    const { measures } = from;
    const more = measuresFor(from.campaign, from.forecast).filter(({ kind }) =>
      measures.every((taken) => taken.kind !== kind),
    );
    const lists = more.map((measure) => [...measures, measure]);
    const round: Tried[] = yield* tryAll(campaign, lists, ROUGH_RUNS);
    tried.push(...round);
    const [toBeat] = tried.filter(({ forecast }) => isSafe(forecast)).sort(cheaper);
    const bar: number = gravityOf(from) * 0.9;
    [from] = round
      .filter((one) => gravityOf(one) < bar && (!toBeat || cheaper(one, toBeat) < 0))
      .sort((a, b) => Number(hasCatch(a)) - Number(hasCatch(b)) || gravityOf(a) - gravityOf(b));
  }
  return tried.slice(1);
}

/** Drops whatever a later measure has made needless. */
function* pared(campaign: Campaign, tried: Tried): Steps<Tried> {
  const { measures, forecast } = tried;
  const lists = measures.slice(0, -1).map((dropped) => measures.filter((measure) => measure !== dropped));
  const isAsGood = (other: Forecast): boolean =>
    isSafe(forecast) ? isSafe(other) : chanceAllLive(other) > chanceAllLive(forecast) - 0.01;
  const fewer = yield* tryAll(campaign, lists, FAIR_RUNS);
  const [plainer] = fewer.filter((one) => isAsGood(one.forecast) && cheaper(one, tried) <= 0).sort(cheaper);
  return plainer ? yield* pared(campaign, plainer) : tried;
}

/** The cheapest of these that proves safe or, failing that, the cheapest that proves as good as any. */
function* bestOf(campaign: Campaign, now: Forecast, tried: Tried[]): Steps<Tried | undefined> {
  const nearTheTop = (some: Tried[], by: number): Tried[] => {
    const top = Math.min(SAFE, Math.max(...some.map(({ forecast }) => chanceAllLive(forecast))));
    return some.filter(({ forecast }) => chanceAllLive(forecast) >= top - by).sort(cheaper);
  };
  const hopeful = nearTheTop(tried, 0.02);
  // The surest of them is tried too, in case the cheap ones were only lucky.
  const surest = hopeful
    .toSorted((a, b) => chanceAllLive(b.forecast) - chanceAllLive(a.forecast))
    .slice(0, 1);
  const proven: Tried[] = [];
  for (const { measures } of new Set([...hopeful.slice(0, MOST_FAIR_TRIALS - 1), ...surest])) {
    const [fair] = yield* tryAll(campaign, [measures], FAIR_RUNS);
    if (!fair || chanceAllLive(fair.forecast) <= chanceAllLive(now)) continue;
    if (isSafe(fair.forecast)) return yield* pared(campaign, fair);
    if (differ(chanceAllLive(fair.forecast), chanceAllLive(now), FAIR_RUNS)) proven.push(fair);
  }
  const [best] = nearTheTop(proven, 0.01);
  return best && (yield* pared(campaign, best));
}

function remedyOf(campaign: Campaign, tried: Tried): Remedy {
  const { measures } = tried;
  const name = measures
    .map((measure) => measure.name)
    .join(', ')
    .replace(/, (?=[^,]*$)/, ', and ')
    .replace(/^./, (first) => first.toUpperCase());
  const commands = measures.flatMap((measure) => measure.commands);
  return {
    ...tried,
    name,
    command: { type: 'batch', label: name, commands, groupId: campaign.groupId },
    needsSeller:
      measures.some(({ needsSeller }) => needsSeller) ||
      (!currentPlace(campaign) && measures.some(({ kind }) => !['way', 'rest', 'apart'].includes(kind))),
  };
}

/**
 * Finds what would change a forecast by trying it. It plays no runs itself: it asks for them, so whoever drives it may
 * share them among workers, and cancels it by asking for no more. Null for a trip that plainly needs nothing.
 */
export function* searchForRemedy(campaign: Campaign): Steps<Advice | null> {
  const [asItIs] = yield* tryAll(campaign, [[]], ROUGH_RUNS);
  if (!asItIs || chanceAllLive(asItIs.forecast) >= SURELY_SAFE) return null;
  const tried = (yield* explore(campaign, asItIs)).filter(({ forecast }) => chanceAllLive(forecast) > 0);
  const [now] = tried.length > 0 ? yield { campaigns: [campaign], runs: FAIR_RUNS } : [];
  if (!now) return { best: null, fallback: null };
  const best = yield* bestOf(campaign, now, tried);
  const within = tried.filter((one) => !hasCatch(one));
  const fallback = best && hasCatch(best) ? yield* bestOf(campaign, now, within) : undefined;
  return {
    best: best ? remedyOf(campaign, best) : null,
    fallback: fallback ? remedyOf(campaign, fallback) : null,
  };
}
