import { z } from 'zod';
import { counted, dayOf, HOUR, mustFind, refuse, timeOn } from '../../core';
import {
  amount,
  type Campaign,
  characterSchema,
  id,
  MOST_HOURS_LOST,
  STOCKS,
  type Supplies,
  suppliesSchema,
  weatherSchema,
  whole,
} from '../../model';
import type { Play } from '../../rules/engine';
import { holdWater } from '../../rules/supplies';
import { morningAfter } from '../../rules/surroundings';
import {
  comingMarch,
  currentClimateId,
  dropWeatherRoll,
  leaveOn,
  rollWeather,
  setOut,
  setWeather,
  whyStuck,
} from '../../rules/travel';
import { currentLeg, transportAboard } from '../../world';
import { asKnown } from '../account';
import { command } from '../command';
import { gainOrLose } from '../gains';
import { listCommand } from '../list-command';

const BAGGAGE = ['waterskins', 'animals'] as const;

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
  holdWater(supplies);
}

export function requireAshore(campaign: Campaign): void {
  const transport = transportAboard(campaign);
  if (transport) refuse(`${transport.name} keeps its own hours, and does not wait for its passengers.`);
}

export const travelCommands = {
  /** Travel waits for so many days of marching, on top of any stay. 0 lifts the stay and any lost hours. */
  stay: command(
    { days: whole(0, 3650) },
    ({ days }) => (days === 0 ? 'End the halt' : `Stay ${counted(days, 'day')}`),
    ({ campaign, journal }, { days }) => {
      const { journey, clock } = campaign;
      if (days === 0) {
        journey.leavesOn = 0;
        campaign.searchEndsAt = null;
        journey.haltUntil = Math.min(journey.haltUntil, clock);
        return journal?.add('stayEnd', {});
      }
      requireAshore(campaign);
      const otherwise = dayOf(morningAfter(campaign, 0));
      const longer = journey.leavesOn > otherwise;
      leaveOn(campaign, Math.max(journey.leavesOn, otherwise) + days);
      journal?.add('stay', { days, longer });
    },
  ),

  /** A detour or a mishap, in hours of marching. */
  loseTime: command({ hours: amount(0.25, MOST_HOURS_LOST) }, 'Lose time', (play, lost) =>
    gainOrLose(play, lost),
  ),

  /** A half day or a longer one: today's march, or tomorrow's once the party has gone to sleep. */
  setMarch: command(
    { hours: amount(0.5, 22) },
    'Change the day’s march',
    ({ campaign, journal }, { hours }) => {
      requireAshore(campaign);
      const { setOut: start, sleep } = campaign.rules.day;
      if (start + hours > sleep)
        refuse(`The party sleeps at ${sleep}:00, so ${sleep - start} hours is the most.`, 'invalid');
      const { day } = comingMarch(campaign);
      const endsAt = timeOn(day, start) + Math.round(hours * HOUR);
      campaign.journey.march = { day, endsAt };
      journal?.add('marchSet', { day, endsAt });
    },
  ),

  setSupplies: command(
    { changes: suppliesSchema.omit({ gear: true, animals: true }).partial() },
    'Change supplies',
    (play, { changes }) => changeSupplies(play, changes),
  ),

  editAnimals: listCommand({
    noun: 'an animal',
    schema: suppliesSchema.shape.animals,
    get: ({ supplies }) => supplies.animals,
    put: (play, animals) => changeSupplies(play, { animals }),
  }),

  setWages: command(
    { id, changes: characterSchema.pick({ wage: true, owed: true }).partial() },
    'Change wages',
    ({ campaign, journal }, { id, changes }) => {
      Object.assign(mustFind(campaign.party, id, 'character'), changes);
      journal?.add('baggageEdit', { of: 'wages' });
    },
  ),

  /** The GM lets a party that waits on the shore board for what is in its purse. */
  board: command({}, 'Board', (play) => {
    const leg = currentLeg(play.campaign);
    if (!leg || whyStuck(play.campaign) !== 'fare')
      refuse(`${play.campaign.groupName} is not waiting for a fare.`);
    setOut(play, leg, 'aboard');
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
    (play, gains) => gainOrLose(play, gains),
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
