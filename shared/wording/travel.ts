import { z } from 'zod';
import { counted, formatSpan, formatTime, listed, someNames } from '../core';
import {
  type Gains,
  provisionSchema,
  type Rules,
  rulesSchema,
  STOCKS,
  type StuckCause,
  stuckCauseSchema,
  type Temperature,
  temperatureSchema,
} from '../model';
import { formatDistance } from '../world';
import { eventsOf, figure, flag, midSentence, name, OFFSTAGE, QUIET, text, texts } from './declare';
import { tallied } from './encounters';
import { gearInWords } from './things';

export const stock = z.enum(STOCKS);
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

/** A `cost` below zero was paid to the group. */
const deal = { bought: texts, sold: texts, cost: figure };

/** "buys 3 rations for 3 coins", "trades Bishop for Rope and 8 coins". */
export function dealInWords({ bought, sold, cost }: z.infer<z.ZodObject<typeof deal>>): string {
  const given = listed(cost > 0 ? [...sold, goods('purse', cost)] : sold);
  const got = listed(cost < 0 ? [...bought, goods('purse', -cost)] : bought);
  if (!given || !got) return given ? `parts with ${given}` : `takes on ${got}`;
  if (sold.length === 0) return `buys ${got} for ${given}`;
  return `${bought.length === 0 ? 'sells' : 'trades'} ${given} for ${got}`;
}

/** The row that brought it about, which the players may not have been told. */
const CAUSED = { aside: ({ cause }: { cause?: string }) => cause };

/** "+5 rations", "−7 coins", "3 hours lost". */
export function gainsInWords(gains: Gains): string[] {
  const stocks = STOCKS.flatMap((of) => {
    const change = gains[of];
    return change ? `${change > 0 ? '+' : '−'}${goods(of, Math.abs(change))}` : [];
  });
  const gear = gains.gear?.map((item) => `+${gearInWords(item)}`) ?? [];
  return [...stocks, ...gear, ...(gains.hours ? [`${counted(gains.hours, 'hour')} lost`] : [])];
}

function foodAndWater(rations: number, water: number): string {
  const both = [rations > 0 && goods('rations', rations), water > 0 && goods('water', water)];
  return listed(both.filter((some) => some !== false)) || 'nothing';
}

export const TEMPERATURE_NAMES: Record<Temperature, string> = {
  mild: 'Mild',
  heat: 'High heat',
  cold: 'Extreme cold',
};

/** "Sleet, extreme cold". A mild day goes unsaid. */
export function weatherInWords(sky: string, temperature: Temperature): string {
  return temperature === 'mild' ? sky : `${sky}, ${TEMPERATURE_NAMES[temperature].toLowerCase()}`;
}

const SLOWINGS = { exhaustion: 'exhaustion', overload: 'the load', bearing: 'carrying the helpless' };

const STUCK: Record<StuckCause, (group: string) => string> = {
  fare: (group) => `${group} waits on the shore, unable to pay the fare`,
  water: (group) => `${group} has no way over the water`,
  helpless: (group) => `Too few are on their feet for ${midSentence(group)} to move`,
  overload: (group) => `${group} has more than it can move`,
  oneWay: (group) => `${group} cannot take the way ahead from this end`,
  closed: (group) => `${group} finds the way ahead closed`,
};

const herd = { of: provisionSchema, animals: texts };

/** Their names, and the verb that agrees. */
function animalsDo({ animals }: { animals: string[] }, one: string, several: string): string {
  return `${tallied(animals)} ${animals.length > 1 ? several : one}`;
}

/** What made a day's march differ from a day at the leg's pace, and the miles left. */
export interface MarchWorking {
  milesBeforeTurning: number;
  weather: { name: string; pace: number };
  slowed: keyof typeof SLOWINGS | null;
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
    slowed && `half pace from ${SLOWINGS[slowed]}`,
    length !== null && `a march of ${formatSpan(length)}`,
    heldUntil !== null && `held up until ${formatTime(heldUntil)}`,
    `${formatDistance(left, units)} to go`,
  ];
  return parts.filter(Boolean).join('; ');
}

const travel = eventsOf('travel');
const routine = eventsOf('supplies', QUIET);
const supplies = eventsOf('supplies');

export const TRAVEL_EVENTS = {
  departure: travel(
    { place: text.nullable() },
    (e) => `${e.group} ${e.place === null ? 'sets out' : `leaves ${e.place}`}`,
    {
      aside: (e: { to: string; load: number; capacity: number }) =>
        `bound for ${e.to}${e.load > e.capacity ? `; load ${e.load}, where it can carry ${e.capacity}` : ''}`,
    },
  ),
  arrival: travel(
    { place: text, isEnd: flag },
    (e) => `${e.group} ${e.isEnd ? 'arrives at' : 'reaches'} ${e.place}`,
  ),
  enters: travel(
    { ground: text, isWay: flag },
    (e) => `${e.group} ${e.isWay ? 'goes on by' : 'enters new country:'} ${e.ground}`,
  ),
  halt: travel(
    { miles: figure, units: rulesSchema.shape.units },
    (e) => `${e.group} halts after ${formatDistance(e.miles, e.units)}`,
    { aside: marchAside },
  ),
  nursing: travel({ patient: text }, (e) => `${e.group} halts to give ${e.patient} bed rest`),
  nursingEnd: travel({}, (e) => `${e.group} breaks camp`),
  turnBack: travel({ place: text }, (e) => `${e.group} turns back toward ${e.place}`),
  courseSet: travel({ place: text }, (e) => `${e.group} makes for ${e.place}`),
  detour: travel({ place: text }, (e) => `${e.group} turns aside for ${e.place}`),
  stay: travel(
    { days: figure, longer: flag },
    (e) => `${e.group} will stay ${counted(e.days, 'day')}${e.longer ? ' longer' : ''}`,
  ),
  stayEnd: travel({}, (e) => `${e.group} is ready to move on`),
  lostTime: travel({ seconds: figure }, (e) => `${e.group} is held up for ${formatSpan(e.seconds)}`, CAUSED),
  marchSet: travel(
    { day: figure, endsAt: figure },
    (e) => `The march of day ${e.day} ends at ${formatTime(e.endsAt)}`,
    QUIET,
  ),
  stuck: travel({ cause: stuckCauseSchema }, (e) => STUCK[e.cause](e.group)),
  /** The players do not know the ways until they take them. */
  goesRound: travel({}, (e) => `${e.group} goes round by another way`, {
    aside: ({ ways }: { ways: readonly { name: string }[] }) => `By ${someNames(ways)}`,
  }),
  unstuck: travel({}, (e) => `${e.group} can move again`),
  unpaidFare: travel(
    {},
    (e) => `The purse cannot meet the fare, so ${midSentence(e.group)} goes its own way`,
  ),
  weather: eventsOf('weather')(
    { sky: text, pace: figure, temperature: temperatureSchema },
    (e) => `Weather: ${e.sky}`,
    QUIET,
  ),

  meal: routine(
    { of: provisionSchema, used: figure, left: figure },
    ({ group, of, used, left }) =>
      `${group} ${of === 'food' ? `eats ${goods('rations', used)}` : `drinks ${used} of its water`}; ${left} left`,
  ),
  fed: routine(
    { place: text.nullable(), cost: figure },
    (e) =>
      `${e.group} is fed ${e.place === null ? 'on board' : `at ${e.place}`}${e.cost > 0 ? `, for ${goods('purse', e.cost)}` : ''}`,
  ),
  shortage: supplies(
    { of: provisionSchema, served: texts },
    (e) => `There is ${e.of} only for ${listed(e.served)}`,
  ),
  campsOutside: supplies(
    { place: text, people: texts },
    (e) =>
      `The purse cannot pay for ${listed(e.people)}, who ${e.people.length > 1 ? 'camp' : 'camps'} outside ${e.place}`,
  ),
  wages: supplies({ name, paid: figure, owed: figure }, (e, they) =>
    e.owed > 0
      ? `${they('is', 'are')} owed ${goods('purse', e.owed)} in wages`
      : `${they('is', 'are')} paid ${goods('purse', e.paid)}`,
  ),
  animalsGoWithout: supplies(herd, (e) => `${animalsDo(e, 'goes', 'go')} without ${e.of}`),
  animalsWeaken: supplies(herd, (e) => `${animalsDo(e, 'is', 'are')} weak for want of ${e.of}`),
  animalsRecover: supplies(herd, (e) => `${animalsDo(e, 'is', 'are')} fit again`),
  animalsDie: supplies(herd, (e) => `${animalsDo(e, 'dies', 'die')} for want of ${e.of}`),
  refill: routine({ water: figure }, (e) => `${e.group} fills its waterskins, and has ${e.water} water`),
  purchase: supplies(
    { rations: figure, place: text, cost: figure },
    (e) => `${e.group} buys ${goods('rations', e.rations)} at ${e.place} for ${goods('purse', e.cost)}`,
  ),
  noRationsSold: supplies({ place: text }, (e) => `${e.group} finds no rations to buy at ${e.place}`),
  trade: supplies(deal, (e) => `${e.group} ${dealInWords(e)}`),
  gainOrLoss: supplies(
    { of: stock, change: figure, left: figure },
    ({ group, of, change, left }) =>
      `${group} ${change > 0 ? 'gains' : 'loses'} ${goods(of, Math.abs(change))}, and has ${left}`,
    CAUSED,
  ),
  noRoom: supplies(
    { of: stock, amount: figure },
    (e) => `${e.group} has no room for ${goods(e.of, e.amount)}`,
    CAUSED,
  ),
  gainsWaived: supplies({}, () => 'The GM skips the encounter’s gains and losses', OFFSTAGE),
  thingsLeft: supplies(
    { place: text, things: texts },
    (e) => `${e.group} leaves ${listed(e.things)} at ${e.place}`,
  ),
  lightened: supplies(
    { rations: figure, water: figure },
    (e) => `${e.group} leaves ${foodAndWater(e.rations, e.water)} behind, to lighten its load`,
  ),
  thingsPickedUp: supplies(
    { place: text, things: texts },
    (e) => `${e.group} picks up ${listed(e.things)} at ${e.place}`,
  ),
  stockSet: eventsOf('ruling')(
    { of: stock, from: figure, to: figure },
    (e) => `The GM changes ${midSentence(e.group)}’s ${e.of} from ${e.from} to ${e.to}`,
    QUIET,
  ),
  forage: supplies(
    { name, found: figure, water: figure },
    (e, they) => `${they('forages and finds', 'forage and find')} ${foodAndWater(e.found, e.water)}`,
  ),
};
