import { z } from 'zod';
import { counted, dayOf, edited, HOUR, itemAt, plain, refuse, timeOn } from '../../core';
import {
  amount,
  coins,
  count,
  journeySchema,
  type Leg,
  placeSchema,
  STOCKS,
  type Supplies,
  suppliesSchema,
  weatherSchema,
  whole,
} from '../../model';
import { newId, type Play } from '../../rules/engine';
import { morningAfter } from '../../rules/surroundings';
import {
  blankAnimal,
  blankJourney,
  blankPlace,
  comingMarch,
  currentClimateId,
  dropWeatherRoll,
  horsesLacking,
  inCoins,
  leaveOn,
  loseMarching,
  pay,
  priceOf,
  replaceLegs,
  rollWeather,
  setWeather,
  turnBack,
} from '../../rules/travel';
import { currentLeg, currentPlace, milesTravelled, placeBefore } from '../../world';
import { accountOf, asKnown } from '../account';
import { command } from '../command';
import { listCommand } from '../list-command';

const BAGGAGE = ['waterskins', 'animals', 'gear'] as const;

function changeSupplies({ campaign, journal }: Play, changes: Partial<Supplies>): void {
  const { supplies } = campaign;
  for (const key of STOCKS) {
    const value = changes[key];
    if (value !== undefined && value !== supplies[key]) {
      journal?.add('stockSet', { of: key, from: asKnown(campaign, key), to: asKnown(campaign, key, value) });
    }
  }
  for (const key of BAGGAGE) {
    if (changes[key] !== undefined) journal?.add('baggageEdit', { of: key });
  }
  Object.assign(supplies, changes);
  // The figure that the GM typed wins: fewer skins spill water, and more water needs more skins.
  if (changes.water === undefined) supplies.water = Math.min(supplies.water, supplies.waterskins);
  supplies.waterskins = Math.max(supplies.waterskins, supplies.water);
}

function reportRouteChange(play: Play): void {
  // Planning is not worth a line; a change on the way is.
  if (milesTravelled(play.campaign.journey) > 0) play.journal?.add('planEdit', { of: 'route' });
}

export function changeLegs(play: Play, legs: Leg[]): void {
  replaceLegs(play, legs);
  reportRouteChange(play);
}

export const travelCommands = {
  editLegs: listCommand({
    noun: 'a leg',
    schema: journeySchema.shape.legs,
    get: ({ journey }) => journey.legs,
    put: changeLegs,
  }),

  /** Place 0 is the origin, and each later one ends a leg. */
  editPlace: command(
    { place: count, changes: placeSchema.partial() },
    ({ place, changes }, { journey }) =>
      `${'notes' in changes ? 'Write a note on' : 'Edit'} ${placeBefore(journey, place).name}`,
    (play, { place, changes }) => {
      const { origin, legs } = play.campaign.journey;
      if (place === 0) Object.assign(origin, changes);
      else {
        const to = { ...itemAt(legs, place - 1).to, ...changes };
        replaceLegs(play, edited(plain(legs), { verb: 'change', at: place - 1, changes: { to } }));
      }
      reportRouteChange(play);
    },
  ),

  turnBack: command({}, 'Turn back', turnBack),

  /** Clears the route and its trail. The new journey starts wherever the party is. */
  startJourney: command({}, 'Start the next journey', ({ campaign, journal }) => {
    const { journey, clock } = campaign;
    const leg = currentLeg(journey);
    const here = currentPlace(journey) ?? blankPlace(leg?.name ?? 'Camp', { water: !leg?.dry });
    const account = accountOf(campaign);
    campaign.journey = blankJourney(journey.number + 1, clock, plain(here));
    campaign.passage = null;
    journal?.add('newJourney', { place: here.name, account });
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
        return journal?.add('stayEnd', {});
      }
      const otherwise = dayOf(morningAfter(campaign, 0));
      const longer = journey.leavesOn > otherwise;
      leaveOn(campaign, Math.max(journey.leavesOn, otherwise) + days);
      journal?.add('stay', { days, longer });
    },
  ),

  /** A detour or a mishap, in hours of marching. */
  loseTime: command({ hours: amount(0.25, 240) }, 'Lose time', ({ campaign, journal }, { hours }) => {
    const seconds = Math.round(hours * HOUR);
    loseMarching(campaign, seconds);
    journal?.add('lostTime', { seconds });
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
      journal?.add('marchSet', { day, endsAt });
    },
  ),

  setSupplies: command(
    { changes: suppliesSchema.omit({ gear: true, animals: true }).partial() },
    'Change supplies',
    (play, { changes }) => changeSupplies(play, changes),
  ),

  editGear: listCommand({
    noun: 'gear',
    schema: suppliesSchema.shape.gear,
    get: ({ supplies }) => supplies.gear,
    put: (play, gear) => changeSupplies(play, { gear }),
  }),

  editAnimals: listCommand({
    noun: 'an animal',
    schema: suppliesSchema.shape.animals,
    get: ({ supplies }) => supplies.animals,
    put: (play, animals) => changeSupplies(play, { animals }),
  }),

  mountEveryone: command({}, 'Add horses for everyone', (play) => {
    const { campaign } = play;
    const horses = Array.from({ length: horsesLacking(campaign) }, () => blankAnimal(newId(play), 'horse'));
    changeSupplies(play, { animals: [...plain(campaign.supplies.animals), ...horses] });
  }),

  /** A find or a mishap. Nobody loses more than they have. */
  gainOrLose: command(
    {
      rations: z.int().default(0),
      water: z.int().default(0),
      medicine: z.int().default(0),
      purse: z.number().default(0),
    },
    'Gain or lose supplies',
    ({ campaign, journal }, changes) => {
      const { supplies } = campaign;
      for (const key of STOCKS) {
        const after = Math.max(0, inCoins(supplies[key] + changes[key]));
        const change = inCoins(after - supplies[key]);
        if (change === 0) continue;
        supplies[key] = after;
        journal?.add('gainOrLoss', { of: key, change, left: asKnown(campaign, key) });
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
      journal?.add('resupply', { cost });
      if (rations > 0) journal?.consequence({ type: 'bought', of: 'rations', amount: rations });
      if (water > 0) journal?.consequence({ type: 'bought', of: 'water', amount: water });
      if (medicine > 0) journal?.consequence({ type: 'bought', of: 'medicine', amount: medicine });
    },
  ),

  /** Holds until the next dawn. */
  setWeather: command({ weather: weatherSchema }, 'Change the weather', (play, { weather }) => {
    dropWeatherRoll(play);
    setWeather(play, weather);
  }),

  rerollWeather: command({ die: z.int().optional() }, 'Reroll the weather', (play, { die }) => {
    dropWeatherRoll(play);
    rollWeather(play, currentClimateId(play.campaign) ?? refuse('This leg has no climate to roll on.'), die);
  }),
};
