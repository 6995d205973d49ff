import { newDice } from '../../core';
import type { Camp, Campaign, Leg, Mark, Provision } from '../../model';
import { allHazards } from '../../rules/hazards';
import { newCharacter } from '../../rules/party';
import { inCoins } from '../../rules/travel';
import { hasArrived, legIndexAt } from '../../world';
import { copyForPlay, playOut, startingPoint } from './play-out';

/** No plan or forecast looks further ahead. */
export const HORIZON_DAYS = 3660;

export interface Shortfall {
  at: number;
  miles: number;
  legIndex: number;
}

/** The rest of the journey if nothing goes wrong. */
export interface JourneyPlan {
  /** Null when the party would not get there. */
  arrivesAt: number | null;
  camps: Camp[];
  /** The clock at the end of each leg still ahead. */
  reached: number[];
  /** Out of the party's own supplies, and how much of that would be lacking. */
  needed: Record<Provision, number>;
  short: Record<Provision, number>;
  runsOut: Record<Provision, Shortfall | null>;
  /** Still to pay. */
  fares: number;
  /** The first leg whose fare the purse would not meet, so that the party goes its own way there. */
  unpaidLeg: number | null;
}

export function firstShortfall(campaign: Campaign, provision: Provision): Shortfall | null {
  const camp = campaign.journey.camps.find(({ short }) => short[provision] > 0);
  return camp ? { at: camp.at, miles: camp.miles, legIndex: legIndexAt(campaign, camp.miles) } : null;
}

/** Takes chance out of the campaign: today's weather and then fair days, no encounters, nobody ailing. */
function withoutChance(campaign: Campaign): Campaign {
  const { legs, origin, rules, party } = campaign;
  const calm = (leg: Leg): Leg => ({ ...leg, checksPerDay: 0, climateId: null });
  return startingPoint({
    ...campaign,
    party: party.map((character) => ({
      ...newCharacter(character, character.groupId),
      death: character.death,
    })),
    origin: calm(origin),
    legs: legs.map(calm),
    rules: { ...rules, hazards: allHazards(false) },
    library: {
      tables: [],
      diseases: [],
      poisons: [],
      conditions: [],
      creatures: [],
      climates: [],
      countries: [],
    },
    prompts: campaign.prompts.filter(({ kind }) => kind === 'shortage'),
    dueRolls: [],
  });
}

function faresAhead({ journey, legs }: Campaign): number {
  const ahead = legs.slice(journey.behind.length + (journey.going === 'waiting' ? 0 : 1));
  return inCoins(ahead.reduce((sum, { transport }) => sum + (transport?.fare ?? 0), 0));
}

function firstUnpaidLeg({ journey }: Campaign, marks: readonly Mark[]): number | null {
  const unpaid = marks.findIndex(({ kind }) => kind === 'unpaidFare');
  return unpaid < 0
    ? null
    : journey.behind.length + marks.slice(0, unpaid).filter(({ kind }) => kind === 'place').length;
}

/** Runs the real clock on a copy, so the plan and play cannot disagree. */
export function planJourney(campaign: Campaign): JourneyPlan {
  const end = playOut(copyForPlay(withoutChance(campaign)), newDice('unused'), HORIZON_DAYS);
  const { camps, marks } = end.journey;
  const total = (of: 'needed' | 'short', provision: Provision): number =>
    camps.reduce((sum, camp) => sum + camp[of][provision], 0);
  return {
    arrivesAt: hasArrived(end) ? end.clock : null,
    camps,
    reached: marks.filter(({ kind }) => kind === 'place').map(({ at }) => at),
    needed: { food: total('needed', 'food'), water: total('needed', 'water') },
    short: { food: total('short', 'food'), water: total('short', 'water') },
    runsOut: { food: firstShortfall(end, 'food'), water: firstShortfall(end, 'water') },
    fares: faresAhead(campaign),
    unpaidLeg: firstUnpaidLeg(campaign, marks),
  };
}

const plans = new WeakMap<Campaign, JourneyPlan>();

/** `planJourney`, worked out once for each state of the campaign, however many parts of the screen show it. */
export function planOf(campaign: Campaign): JourneyPlan {
  const plan = plans.get(campaign) ?? planJourney(campaign);
  plans.set(campaign, plan);
  return plan;
}
