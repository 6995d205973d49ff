import { dayOf, newDice, someNames, sum, toHundredths, recordOf } from '../../core';
import {
  type Camp,
  type Campaign,
  type Journey,
  type Leg,
  MOST_COINS,
  type Place,
  type Provision,
  type StuckCause,
  type Disease,
  OUTBREAK_STAGES,
} from '../../model';
import { allHazards, SUCCESSES_TO_CURE } from '../../rules/hazards';
import { outbreakFigures } from '../../rules/outbreaks';
import { newCharacter, travellers } from '../../rules/party';
import { wayRound } from '../../rules/routes';
import { rationPrice, shareOfFare } from '../../rules/supplies';
import { nextDawn } from '../../rules/time';
import { inMarchingHours } from '../../rules/surroundings';
import {
  explainSlowing,
  explainStuck,
  leaveOn,
  paceOn,
  type Slowing,
  whyGivenUp,
  whySlowed,
} from '../../rules/travel';
import {
  currentLeg,
  currentTransport,
  hasArrived,
  legIndexAt,
  legsAhead,
  milesTravelled,
  transportAboard,
  currentPlace,
} from '../../world';
import { copyForPlay } from './copy';
import { playOut, startingPoint } from './play-out';

/** No plan or forecast looks further ahead. */
export const HORIZON_DAYS = 3660;

export interface Shortfall {
  at: number;
  miles: number;
  legIndex: number;
}

/** Where something first stops or slows the party, with the reason and what would mend it. */
interface Setback<Cause> extends Shortfall {
  cause: Cause;
  reason: string;
}

/** The marching on one leg, or on what is left of it. */
interface March {
  miles: number;
  /** In fair weather, at the pace that each day's load allows. */
  days: number;
  from: number;
  to: number;
}

/** The rest of the journey if nothing goes wrong. */
export interface JourneyPlan {
  /** Null when the party would not get there. */
  arrivesAt: number | null;
  camps: Camp[];
  /** The clock at the end of each leg still ahead. */
  reached: number[];
  /** By the leg's id. */
  marches: Map<string, March>;
  /** Out of the party's own supplies, and how much of that would be lacking. */
  needed: Record<Provision, number>;
  short: Record<Provision, number>;
  runsOut: Record<Provision, Shortfall | null>;
  /** Still to pay. */
  fares: number;
  /** The fares, the purchases, the inns and the wages, if all were paid. */
  costs: number;
  stuck: Setback<StuckCause> | null;
  slowed: Setback<Slowing>[];
  /** The first closed way at which it waits. The plan keeps to the route, where a montage may go round. */
  closed: Setback<'closed'> | null;
  /** The first leg whose fare the purse would not meet, so that the party goes its own way there. */
  unpaidLeg: number | null;
}

export function firstShortfall(campaign: Campaign, provision: Provision): Shortfall | null {
  const camp = campaign.journey.camps.find(({ short }) => short[provision] > 0);
  return camp ? { at: camp.at, miles: camp.miles, legIndex: legIndexAt(campaign, camp.miles) } : null;
}

/** It runs its stages and so shuts an inn and a market to those who keep apart, but nobody catches or carries it. */
function harmless(disease: Disease): Disease {
  const figures = outbreakFigures(disease);
  const stages = recordOf(OUTBREAK_STAGES, (stage) => ({ days: figures[stage].days, exposure: 0 }));
  return { ...disease, outbreak: { ...figures, ...stages, carriedOneIn: 0 } };
}

function outbreaksOnRoute(campaign: Campaign): Campaign['outbreaks'] {
  if (campaign.outbreaks.length === 0) return [];
  const stops = new Set([currentPlace(campaign)?.id, ...legsAhead(campaign).map(({ to }) => to.id)]);
  return campaign.outbreaks.filter(({ placeId }) => stops.has(placeId));
}

/** The day on which the last of those whom the group is nursing is cured, if no save fails. 0 if it waits for nobody. */
function dayOfCure(campaign: Campaign): number {
  const nursed = travellers(campaign).flatMap(({ illnesses }) =>
    illnesses.filter(({ isNursed }) => isNursed),
  );
  const days = nursed.map(({ onsetAt, successes }) => {
    const firstSave = nextDawn({ ...campaign, clock: onsetAt ?? campaign.clock });
    return dayOf(firstSave) + SUCCESSES_TO_CURE - successes - 1;
  });
  return Math.max(0, ...days);
}

/** Takes chance out of the campaign: today's weather and then fair days, no encounters or finds, and nobody ill. */
function withoutChance(campaign: Campaign): Campaign {
  const { legs, origin, rules, party, protocols, library } = campaign;
  const calm = (leg: Leg): Leg => ({ ...leg, checksPerDay: 0, climateId: null });
  const start = startingPoint({
    ...campaign,
    party: party.map((character) => ({
      ...newCharacter(character, character.groupId),
      death: character.death,
      wage: character.wage,
      owed: character.owed,
      // Wounds and conditions stay, since the helpless have to be carried.
      health: character.health,
      afflictions: character.afflictions.map((affliction) => ({ ...affliction, poisonId: null })),
    })),
    world: { ...campaign.world, traps: [] },
    outbreaks: outbreaksOnRoute(campaign),
    origin: calm(origin),
    legs: legs.map(calm),
    rules: { ...rules, hazards: { ...allHazards(false), disease: rules.hazards.disease } },
    protocols: { ...protocols, forage: false, goRound: false },
    library: {
      tables: [],
      diseases: library.diseases.map(harmless),
      poisons: [],
      conditions: library.conditions,
      creatures: [],
      climates: [],
      countries: [],
    },
    prompts: campaign.prompts.filter(({ kind }) => kind === 'shortage' || kind === 'outbreak'),
    dueRolls: [],
  });
  const curedOn = dayOfCure(campaign);
  if (curedOn > start.journey.leavesOn) leaveOn(start, curedOn);
  return start;
}

/** Those who are aboard stay aboard where a leg ends at no place, so one fare takes them over any borders. */
function faresAhead(campaign: Campaign): number {
  let isPaid = campaign.journey.going !== 'waiting' || transportAboard(campaign) !== null;
  let isAboard = transportAboard(campaign) !== null;
  let fares = 0;
  for (const leg of legsAhead(campaign)) {
    if (!isPaid) [fares, isAboard] = [fares + shareOfFare(campaign, leg), true];
    isAboard &&= leg.isCutShort && leg.transport !== null;
    isPaid = isAboard;
  }
  return toHundredths(fares);
}

/** The purchases that are planned at the places still ahead, each with its price there. Null where none is sold. */
export function plannedPurchases(
  campaign: Campaign,
): { place: Place; rations: number; price: number | null }[] {
  return legsAhead(campaign)
    .filter((leg) => leg.rationsToBuy > 0)
    .map(({ to, rationsToBuy }) => ({
      place: to,
      rations: rationsToBuy,
      price: rationPrice(campaign.rules, to),
    }));
}

export function rationsToBuy(campaign: Campaign): number {
  return sum(plannedPurchases(campaign).map(({ rations, price }) => (price === null ? 0 : rations)));
}

export function purchasesAhead(campaign: Campaign): number {
  return toHundredths(sum(plannedPurchases(campaign).map(({ rations, price }) => rations * (price ?? 0))));
}

function firstUnpaidLeg({ marks, behind }: Journey): number | null {
  const unpaid = marks.find(({ kind }) => kind === 'unpaidFare');
  return unpaid ? behind.findLastIndex(({ endedAt = 0 }) => endedAt <= unpaid.at) + 1 : null;
}

function setbackAt<Cause>(now: Campaign, cause: Cause, reason: string, at = now.clock): Setback<Cause> {
  return { cause, reason, at, miles: milesTravelled(now), legIndex: now.journey.behind.length };
}

/** `now` is the plan's copy, which has no countries to find a way through. */
function explainClosed({ protocols, library, journey }: Campaign, now: Campaign): string {
  const clock = now.journey.stuck?.since ?? now.clock;
  // A group that play has already stopped there is the GM's to direct.
  const round = protocols.goRound && journey.stuck?.since !== clock && wayRound({ ...now, library, clock });
  const reason = explainStuck(now, 'closed');
  return round ? `${reason} A montage and the forecast go round by ${someNames(round.legs)}.` : reason;
}

/** Gives a function to call after each step of the clock, none of which runs past the end of a leg. It tells whether they moved. */
function watchMarches(now: Campaign, marches: JourneyPlan['marches']): () => boolean {
  let [clock, miles, index] = [now.clock, milesTravelled(now), now.journey.behind.length];
  return () => {
    const [leg, made] = [now.legs[index], milesTravelled(now) - miles];
    if (leg && made > 0) {
      const march = marches.get(leg.id) ?? { miles: 0, days: 0, from: clock, to: clock };
      march.miles += made;
      march.days += made / (now.journey.behind[index]?.pace ?? paceOn(now, leg, currentTransport(now)));
      march.to = now.clock;
      marches.set(leg.id, march);
    }
    [clock, miles, index] = [now.clock, milesTravelled(now), now.journey.behind.length];
    return made > 0;
  };
}

function playPlan(
  campaign: Campaign,
  start: Campaign,
  purse: number,
): { end: Campaign } & Pick<JourneyPlan, 'slowed' | 'closed' | 'marches'> {
  const end = copyForPlay(start);
  const slowed: Setback<Slowing>[] = [];
  let closed: JourneyPlan['closed'] = null;
  const marches: JourneyPlan['marches'] = new Map();
  const noteMarch = watchMarches(end, marches);
  end.supplies.purse = purse;
  const onClock = (): void => {
    // What slows them in camp may be over before they set out.
    const isMarching = noteMarch() || inMarchingHours(end);
    const [leg, { going, stuck }] = [currentLeg(end), end.journey];
    if (stuck?.cause === 'closed')
      closed ??= setbackAt(end, 'closed', explainClosed(campaign, end), stuck.since);
    const cause = isMarching && leg && going === 'ownWay' && !stuck && whySlowed(end, leg);
    if (cause && !slowed.some((known) => known.cause === cause))
      slowed.push(setbackAt(end, cause, explainSlowing(end, cause)));
  };
  playOut(end, newDice('unused'), HORIZON_DAYS, { onClock });
  return { end, slowed, closed, marches };
}

/** Runs the real clock on a copy, so the plan and play cannot disagree. */
export function planJourney(campaign: Campaign): JourneyPlan {
  const [start, { purse }, fares] = [withoutChance(campaign), campaign.supplies, faresAhead(campaign)];
  // A bottomless purse shows what everything costs. If the real one covers that, the journey is the same.
  const rich = playPlan(campaign, start, MOST_COINS);
  const spent = toHundredths(MOST_COINS - rich.end.supplies.purse);
  const { end, slowed, closed, marches } = spent <= purse ? rich : playPlan(campaign, start, purse);
  const cause = whyGivenUp(end);
  const { camps, behind } = end.journey;
  const total = (of: 'needed' | 'short', provision: Provision): number =>
    camps.reduce((sum, camp) => sum + camp[of][provision], 0);
  return {
    arrivesAt: hasArrived(end) ? end.clock : null,
    camps,
    reached: behind.slice(campaign.journey.behind.length).flatMap(({ endedAt }) => endedAt ?? []),
    marches,
    needed: { food: total('needed', 'food'), water: total('needed', 'water') },
    short: { food: total('short', 'food'), water: total('short', 'water') },
    runsOut: { food: firstShortfall(end, 'food'), water: firstShortfall(end, 'water') },
    fares,
    costs: Math.max(spent, toHundredths(fares + purchasesAhead(campaign))),
    stuck:
      cause &&
      setbackAt(
        end,
        cause,
        cause === 'closed' ? explainClosed(campaign, end) : explainStuck(end, cause),
        end.journey.stuck?.since,
      ),
    slowed,
    closed: closed?.at === end.journey.stuck?.since ? null : closed,
    unpaidLeg: firstUnpaidLeg(end.journey),
  };
}

const plans = new WeakMap<Campaign, JourneyPlan>();

/** `planJourney`, worked out once for each state of the campaign, however many parts of the screen show it. */
export function planOf(campaign: Campaign): JourneyPlan {
  const plan = plans.get(campaign) ?? planJourney(campaign);
  plans.set(campaign, plan);
  return plan;
}
