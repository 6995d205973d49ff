import { z } from 'zod';
import { counted, formatSpan, formatTime, listed, titled } from '../core';
import { PROVISIONS, type Rules, rulesSchema, temperatureSchema } from '../model';
import { formatDistance } from '../world';
import { deed, figure, flag, happening, QUIET, text, texts } from './declare';

export const stock = z.enum(['rations', 'water', 'medicine', 'purse']);
const provision = z.enum(PROVISIONS);
const UNITS = {
  rations: ['ration', 'rations'],
  water: ['water', 'water'],
  medicine: ['dose of medicine', 'doses of medicine'],
  purse: ['coin', 'coins'],
} as const;

/** "3 rations", "1 dose of medicine". */
export function goods(of: z.infer<typeof stock>, amount: number): string {
  return counted(amount, UNITS[of][0], UNITS[of][1]);
}

/** What made a day's march differ from a day at the leg's pace, and the miles left. */
export interface MarchWorking {
  milesBeforeTurning: number;
  weather: { name: string; pace: number };
  slowed: boolean;
  /** In seconds, if it was not the usual length. */
  length: number | null;
  heldUntil: number | null;
  left: number;
}

function marchAside({ working, units }: { working: MarchWorking; units: Rules['units'] }): string {
  const { milesBeforeTurning, weather, slowed, length, heldUntil, left } = working;
  const parts = [
    milesBeforeTurning >= 0.05 && `${formatDistance(milesBeforeTurning, units)} of it before turning back`,
    weather.pace !== 100 && `${weather.name}, ${weather.pace}% pace`,
    slowed && 'half pace from exhaustion',
    length !== null && `a march of ${formatSpan(length)}`,
    heldUntil !== null && `held up until ${formatTime(heldUntil)}`,
    `${formatDistance(left, units)} to go`,
  ];
  return parts.filter(Boolean).join('; ');
}

export const TRAVEL_EVENTS = {
  newJourney: happening('travel', { place: text }, (e) => `A new journey begins at ${e.place}`),
  departure: happening(
    'travel',
    { place: text.nullable() },
    (e) => `The party ${e.place === null ? 'sets out' : `leaves ${e.place}`}`,
    {
      aside: (e: { to: string; load: number; capacity: number }) =>
        `for ${e.to}${e.load > e.capacity ? `; load ${e.load} against ${e.capacity}` : ''}`,
    },
  ),
  arrival: happening(
    'travel',
    { place: text, isEnd: flag },
    (e) => `The party ${e.isEnd ? 'arrives at' : 'reaches'} ${e.place}`,
  ),
  halt: happening(
    'travel',
    { miles: figure, units: rulesSchema.shape.units },
    (e) => `The party halts after ${formatDistance(e.miles, e.units)}`,
    { aside: marchAside },
  ),
  nursing: happening('travel', { patient: text }, (e) => `The party halts to give ${e.patient} bed rest`),
  nursingEnd: happening('travel', {}, () => 'The party breaks camp'),
  turnBack: happening('travel', { place: text }, (e) => `The party turns back toward ${e.place}`),
  stay: happening(
    'travel',
    { days: figure, longer: flag },
    (e) => `The party will stay ${counted(e.days, 'day')}${e.longer ? ' longer' : ''}`,
  ),
  stayEnd: happening('travel', {}, () => 'The party is ready to move on'),
  lostTime: happening(
    'travel',
    { seconds: figure },
    (e) => `The party loses ${formatSpan(e.seconds)} on the way`,
  ),
  marchSet: happening(
    'travel',
    { day: figure, endsAt: figure },
    (e) => `The march of day ${e.day} ends at ${formatTime(e.endsAt)}`,
    QUIET,
  ),
  unpaidFare: happening('travel', {}, () => 'The purse cannot meet the fare, so the party goes its own way'),
  staysBehind: deed('travel', {}, (_, they) => `${they('stays', 'stay')} behind`),
  rejoins: deed('travel', {}, (_, they) => `${they('rejoins', 'rejoin')} the party`),
  weather: happening(
    'weather',
    { sky: text, pace: figure, temperature: temperatureSchema },
    (e) => `Weather: ${e.sky}`,
    QUIET,
  ),

  meal: happening(
    'supplies',
    { of: provision, used: figure, left: figure },
    ({ of, used, left }) =>
      `The party ${of === 'food' ? `eats ${goods('rations', used)}` : `drinks ${used} of its water`}; ${left} left`,
    QUIET,
  ),
  fed: happening(
    'supplies',
    { place: text.nullable() },
    (e) => `The party is fed ${e.place === null ? 'on board' : `at ${e.place}`}`,
    QUIET,
  ),
  shortage: happening(
    'supplies',
    { of: provision, served: texts },
    (e) => `There is ${e.of} only for ${listed(e.served)}`,
  ),
  noFodder: happening('supplies', {}, () => 'The animals go short of fodder'),
  refill: happening(
    'supplies',
    { water: figure },
    (e) => `The party fills its waterskins: ${e.water} water`,
    QUIET,
  ),
  purchase: happening(
    'supplies',
    { rations: figure, place: text, cost: figure },
    (e) => `The party buys ${goods('rations', e.rations)} at ${e.place} for ${e.cost}`,
  ),
  resupply: happening(
    'supplies',
    { cost: figure },
    (e) => `The party resupplies${e.cost > 0 ? ` for ${e.cost}` : ''}`,
  ),
  gainOrLoss: happening(
    'supplies',
    { of: stock, change: figure, left: figure },
    ({ of, change, left }) =>
      `The party ${change > 0 ? 'gains' : 'loses'} ${goods(of, Math.abs(change))}, and has ${left}`,
  ),
  stockSet: happening(
    'ruling',
    { of: stock, from: figure, to: figure },
    (e) => `${titled(e.of)} changed from ${e.from} to ${e.to}`,
    QUIET,
  ),
  forage: deed(
    'supplies',
    { found: figure },
    (e, they) => `${they('forages', 'forage')} ${e.found > 0 ? goods('rations', e.found) : 'nothing'}`,
  ),
};
