import { DAY, dayOf, HOUR, toHundredths } from '../../core';
import { type Activity, type Campaign, PROVISIONS } from '../../model';
import { formatCoins } from '../../rules/supplies';
import { morningAfter, stayEndsAt } from '../../rules/surroundings';
import { campaignsOf, keepsApart } from '../../world';
import { momentsAhead } from './look-ahead';
import { planOf } from './plan';

const WANTS = {
  inn: 'The purse cannot pay the inn for everyone from',
  wages: 'Wages go unpaid from',
  food: 'Food runs out on',
  water: 'Water runs out on',
};
type Want = keyof typeof WANTS;

/** What a stay would take, if the weather holds and nothing is met or foraged. */
export interface StayOutlook {
  coins: number;
  /** The evening on which each first falls short, soonest first. */
  wants: { of: Want; at: number }[];
}

/** Figures that rise on each evening that the group goes short, and on no other. */
function debtsOf({ party, supplies }: Campaign): Record<Exclude<Want, 'inn'>, number[]> {
  const beings = [...party, ...supplies.animals];
  const [food = [], water = []] = PROVISIONS.map((of) => beings.map(({ daysWithout }) => daysWithout[of]));
  return { food, water, wages: party.map(({ owed }) => owed) };
}

/** It does not count on foraging, and a group that keeps apart from an outbreak goes on doing so. */
function asItStands(campaign: Campaign): Campaign {
  const { protocols, gate } = campaign;
  return {
    ...campaign,
    protocols: { ...protocols, forage: false },
    gate: gate && { ...gate, hasChosen: false },
  };
}

/** Watches the real clock run on a copy, from when the stay `hasBegun` until it `isOver`. */
function watch(
  campaign: Campaign,
  until: number,
  hasBegun: (future: Campaign) => boolean = () => true,
  isOver: (future: Campaign) => boolean = () => false,
): StayOutlook {
  const firsts = new Map<Want, number>();
  let [before, { purse }, coins] = [debtsOf(campaign), campaign.supplies, 0];
  // One second more, since a moment is seen only as the clock leaves it.
  for (const { future } of momentsAhead(asItStands(campaign), until + 1)) {
    if (future.clock > until) break;
    const debts = debtsOf(future);
    if (hasBegun(future)) {
      if (isOver(future)) break;
      const note = (of: Want): unknown => firsts.has(of) || firsts.set(of, future.clock);
      const isMealTime = future.clock % DAY === future.rules.day.meal * HOUR && future.clock > campaign.clock;
      if (future.journey.outside.length > 0 && isMealTime && !keepsApart(future)) note('inn');
      for (const of of ['wages', ...PROVISIONS] as const)
        if (isMealTime && debts[of].some((debt, at) => debt > (before[of][at] ?? 0))) note(of);
      coins += purse - future.supplies.purse;
    }
    [before, { purse }] = [debts, future.supplies];
  }
  return { coins: toHundredths(coins), wants: [...firsts].map(([of, at]) => ({ of, at })) };
}

/** Of passing the time from now until then. */
function outlookUntil(campaign: Campaign, until: number, activity: Activity): StayOutlook {
  return watch(
    { ...campaign, passage: { until: until + 1, activity, untilEvent: false, held: false } },
    until,
  );
}

/** The plan counts on fair weather, so today's may well take longer. */
function latestArrival({ clock }: Campaign, planned: number): number {
  return planned + 3 * (planned - clock) + DAY;
}

/** Of the nights that are planned at the end of a leg, by its index. Null if there are none, or it is not reached. */
export function outlookOfStop(campaign: Campaign, index: number): StayOutlook | null {
  const ahead = index - campaign.journey.behind.length;
  const travelling = { ...campaign, passage: null, activity: 'travel' } as const;
  if (ahead < 0) {
    const until = stayEndsAt(campaign);
    return ahead === -1 && until > campaign.clock ? watch(travelling, until) : null;
  }
  const [nights = 0, reached] = [campaign.legs[index]?.nights, planOf(campaign).reached[ahead]];
  if (nights === 0 || reached === undefined) return null;
  const until = latestArrival(campaign, reached) + nights * DAY;
  return watch(
    travelling,
    until,
    ({ journey }) => journey.behind.length > index,
    (future) => future.journey.behind.length > index + 1 || future.clock >= stayEndsAt(future),
  );
}

/** "Food runs out on day 12." */
export function wantsInWords({ wants }: StayOutlook): string[] {
  return wants.map(({ of, at }) => `${WANTS[of]} day ${dayOf(at)}.`);
}

/** What the GM should know of a stay beforehand. */
export interface StayAdvice {
  cost: string | null;
  warnings: string[];
}

export function adviceOf(outlook: StayOutlook | null): StayAdvice {
  return {
    cost: outlook && outlook.coins > 0 ? `It takes ${formatCoins(outlook.coins)} from the purse.` : null,
    warnings: outlook ? wantsInWords(outlook) : [],
  };
}

/** The clock runs for every group, so the others' wants are told too. */
function withOthers(campaign: Campaign, until: number, outlook: StayOutlook): StayAdvice {
  const { cost, warnings } = adviceOf(outlook);
  const others = campaignsOf(campaign)
    .filter(({ groupId }) => groupId !== campaign.groupId)
    .flatMap((other) =>
      wantsInWords(watch({ ...other, passage: null }, until)).map((want) => `${other.groupName}: ${want}`),
    );
  return { cost, warnings: [...warnings, ...others] };
}

export function adviceUntil(campaign: Campaign, until: number, activity: Activity): StayAdvice {
  return withOthers(campaign, until, outlookUntil(campaign, until, activity));
}

/** Of a montage, which ends after its days, at the end of the leg of that id, or where the route does. */
export function adviceOnMontage(
  campaign: Campaign,
  span: { days: number } | { toEndOfLeg: string },
): StayAdvice {
  const { legs, journey, clock } = campaign;
  const last = 'days' in span ? legs.length - 1 : legs.findIndex(({ id }) => id === span.toEndOfLeg);
  const reached = planOf(campaign).reached[last - journey.behind.length];
  const latest = reached === undefined ? clock : latestArrival(campaign, reached);
  const until = 'days' in span ? morningAfter(campaign, span.days) : latest;
  let end = clock;
  const outlook = watch({ ...campaign, passage: null, activity: 'travel' }, until, undefined, (future) => {
    end = future.clock;
    return future.journey.behind.length > last;
  });
  return withOthers(campaign, end, outlook);
}
