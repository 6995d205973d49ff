import { z } from 'zod';
import { command, plain } from '../engine/command';
import { refuse } from '../engine/refusal';
import type { Turn } from '../engine/turn';
import { counted } from '../engine/words';
import { journeySchema, placeSchema, type Supplies, suppliesSchema, weatherSchema } from '../model';
import { amount, coins, count, whole } from '../model/fields';
import { dayOf, formatSpan, formatTime, HOUR, timeOn } from '../time/units';
import { blankJourney, blankPlace } from './blank';
import { leaveOn, loseMarching } from './halts';
import { currentLeg, currentPlace, milesTravelled } from './position';
import { replaceLegs, turnBack } from './route';
import { comingMarch } from './standstill';
import { inCoins, pay, priceOf } from './supplies';
import { morningAfter } from './surroundings';
import { currentClimateId, dropWeatherRoll, rollWeather, setWeather } from './weather';

const STOCKS = ['rations', 'water', 'medicine', 'purse'] as const;
const STOCK_UNITS: Record<(typeof STOCKS)[number], [string, string]> = {
  rations: ['ration', 'rations'],
  water: ['water', 'water'],
  medicine: ['dose of medicine', 'doses of medicine'],
  purse: ['coin', 'coins'],
};
const STOCK_NAMES = { rations: 'Rations', water: 'Water', medicine: 'Medicine', purse: 'Purse' } as const;
const BAGGAGE = ['waterskins', 'animals', 'gear'] as const;

function changeSupplies({ campaign: { supplies }, journal }: Turn, changes: Partial<Supplies>): void {
  for (const key of STOCKS) {
    const value = changes[key];
    if (value !== undefined && value !== supplies[key]) {
      journal?.add('ruling', `${STOCK_NAMES[key]} changed from ${supplies[key]} to ${value}`, {
        quiet: true,
      });
    }
  }
  for (const key of BAGGAGE) {
    if (changes[key] !== undefined)
      journal?.add('ruling', `The GM changes the party’s ${key}`, { quiet: true, secret: true });
  }
  Object.assign(supplies, changes);
  // The figure that the GM typed wins: fewer skins spill water, and more water needs more skins.
  if (changes.water === undefined) supplies.water = Math.min(supplies.water, supplies.waterskins);
  supplies.waterskins = Math.max(supplies.waterskins, supplies.water);
}

export const travelCommands = {
  setRoute: command(
    { origin: placeSchema.optional(), legs: journeySchema.shape.legs.optional() },
    'Change the route',
    (turn, { origin, legs }) => {
      if (origin) turn.campaign.journey.origin = origin;
      if (legs) replaceLegs(turn, legs);
      // Planning is not worth a line; a change on the way is.
      if (milesTravelled(turn.campaign.journey) > 0)
        turn.journal?.add('ruling', 'The GM changes the route', { quiet: true, secret: true });
    },
  ),

  turnBack: command({}, 'Turn back', turnBack),

  /** Clears the route and its trail. The new journey starts wherever the party is. */
  startJourney: command({}, 'Start the next journey', ({ campaign, journal }) => {
    const { journey, clock } = campaign;
    const leg = currentLeg(journey);
    const here = currentPlace(journey) ?? blankPlace(leg?.name ?? 'Camp', { water: !leg?.dry });
    campaign.journey = blankJourney(journey.number + 1, clock, plain(here));
    campaign.passage = null;
    journal?.add('travel', `A new journey begins at ${here.name}`);
  }),

  /** Travel waits for so many days of marching, on top of any stay. 0 lifts the stay and any lost hours. */
  stay: command(
    { days: whole(0, 3650) },
    ({ days }) => (days === 0 ? 'End the halt' : `Stay ${counted(days, 'day')}`),
    ({ campaign, journal }, { days }) => {
      const { journey, clock } = campaign;
      if (days === 0) {
        journey.leavesOn = 0;
        journey.haltUntil = Math.min(journey.haltUntil, clock);
        return journal?.add('travel', 'The party is ready to move on');
      }
      const otherwise = dayOf(morningAfter(campaign, 0));
      const longer = journey.leavesOn > otherwise ? ' longer' : '';
      leaveOn(campaign, Math.max(journey.leavesOn, otherwise) + days);
      journal?.add('travel', `The party will stay ${counted(days, 'day')}${longer}`);
    },
  ),

  /** A detour or a mishap, in hours of marching. */
  loseTime: command({ hours: amount(0.25, 240) }, 'Lose time', ({ campaign, journal }, { hours }) => {
    const seconds = Math.round(hours * HOUR);
    loseMarching(campaign, seconds);
    journal?.add('travel', `The party loses ${formatSpan(seconds)} on the way`);
  }),

  /** A half day or a longer one: today's march, or tomorrow's once the party has gone to sleep. */
  setMarch: command(
    { hours: amount(0.5, 22) },
    'Change the day’s march',
    ({ campaign, journal }, { hours }) => {
      const { setOut, sleep } = campaign.rules.day;
      if (setOut + hours > sleep)
        refuse(`The party sleeps at ${sleep}:00, so ${sleep - setOut} hours is the most.`, 'invalid');
      const { day } = comingMarch(campaign);
      const endsAt = timeOn(day, setOut) + Math.round(hours * HOUR);
      campaign.journey.march = { day, endsAt };
      journal?.add('travel', `The march of day ${day} ends at ${formatTime(endsAt)}`, { quiet: true });
    },
  ),

  setSupplies: command({ changes: suppliesSchema.partial() }, 'Change supplies', (turn, { changes }) =>
    changeSupplies(turn, changes),
  ),

  /** A find or a mishap. Nobody loses more than they have. */
  gainOrLose: command(
    {
      rations: z.int().default(0),
      water: z.int().default(0),
      medicine: z.int().default(0),
      purse: z.number().default(0),
    },
    'Gain or lose supplies',
    ({ campaign: { supplies }, journal }, changes) => {
      for (const key of STOCKS) {
        const after = Math.max(0, inCoins(supplies[key] + changes[key]));
        const change = inCoins(after - supplies[key]);
        if (change === 0) continue;
        supplies[key] = after;
        const goods = counted(Math.abs(change), ...STOCK_UNITS[key]);
        journal?.add('supplies', `The party ${change > 0 ? 'gains' : 'loses'} ${goods}, and has ${after}`);
      }
      supplies.waterskins = Math.max(supplies.waterskins, supplies.water);
    },
  ),

  /** Without a `cost`, the campaign's prices apply. */
  resupply: command(
    {
      rations: count.default(0),
      water: count.default(0),
      medicine: count.default(0),
      cost: coins.optional(),
    },
    'Resupply',
    ({ campaign: { supplies, rules }, journal }, { rations, water, medicine, cost: agreed }) => {
      const cost = agreed ?? priceOf(rules, { rations, medicine });
      if (cost > supplies.purse) refuse(`That costs ${cost}, and the purse holds ${supplies.purse}.`);
      supplies.rations += rations;
      supplies.water += water;
      supplies.waterskins = Math.max(supplies.waterskins, supplies.water);
      supplies.medicine += medicine;
      pay(supplies, cost);
      journal?.add('supplies', `The party resupplies${cost > 0 ? ` for ${cost}` : ''}`);
      if (rations > 0) journal?.consequence(counted(rations, 'ration'));
      if (water > 0) journal?.consequence(`${water} water`);
      if (medicine > 0) journal?.consequence(`${counted(medicine, 'dose')} of medicine`);
    },
  ),

  /** Holds until the next dawn. */
  setWeather: command({ weather: weatherSchema }, 'Change the weather', (turn, { weather }) => {
    dropWeatherRoll(turn);
    setWeather(turn, weather);
  }),

  rerollWeather: command({ die: z.int().optional() }, 'Reroll the weather', (turn, { die }) => {
    dropWeatherRoll(turn);
    rollWeather(turn, currentClimateId(turn.campaign) ?? refuse('This leg has no climate to roll on.'), die);
  }),
};
