import { z } from 'zod';
import { formatNumber, listed } from '../core';
import { OUTBREAK_STAGES } from '../model';
import { eventsOf, flag, name, OFFSTAGE, SECRET, text, texts } from './declare';

const outbreak = { disease: text, place: text, stage: z.enum([...OUTBREAK_STAGES, 'over']) };

/** "Marsh fever is raging in Eelgate". */
export function outbreakInWords({ disease, place, stage }: Record<keyof typeof outbreak, string>): string {
  return stage === 'over' ? `${place} is free of ${disease}` : `${disease} is ${stage} in ${place}`;
}

const closure = { way: text, ends: texts, isClosed: flag };

/** "The Wool Road, between Tenter and Ebbing, is closed". */
export function closureInWords({
  way,
  ends,
  isClosed,
}: {
  way: string;
  ends: string[];
  isClosed: boolean;
}): string {
  const where = ends.length > 0 ? `, ${ends.length > 1 ? 'between' : 'from'} ${listed(ends)},` : '';
  return `${way}${where} is ${isClosed ? 'closed' : 'open again'}`;
}

const GOING_IN = {
  choice: (place: string) => `goes into ${place}`,
  food: (place: string) => `is short of food, and takes its chance in ${place}`,
  stays: (place: string) => `stays in ${place}`,
};

const ailment = eventsOf('ailment');
const travel = eventsOf('travel');

export const OUTBREAK_EVENTS = {
  outbreakSet: ailment(outbreak, outbreakInWords, SECRET),
  outbreakEnded: ailment({ disease: text }, (e) => `${e.disease} comes to an end everywhere`, SECRET),
  outbreakReaches: ailment(
    { disease: text, places: texts },
    (e) => `${e.disease} reaches ${listed(e.places)}`,
    OFFSTAGE,
  ),
  outbreakDiesOut: ailment({ disease: text }, (e) => `The last outbreak of ${e.disease} is over`, SECRET),
  outbreakBrought: ailment(
    { name, disease: text, place: text },
    (e, they) => `${they('brings', 'bring')} ${e.disease} to ${e.place}`,
    SECRET,
  ),
  /** Nobody knows when they have been exposed. */
  outbreakExposure: ailment(
    { name, disease: text, place: text },
    (e, they) => `${they('is', 'are')} exposed to ${e.disease} in ${e.place}`,
    { ...SECRET, aside: ({ exposure }: { exposure: number }) => `${formatNumber(exposure)}% a day` },
  ),
  outbreakSeen: ailment(outbreak, (e) => `${e.group} finds that ${outbreakInWords(e)}`),
  outbreakHeard: ailment(outbreak, (e) => `${e.group} hears that ${outbreakInWords(e)}`),
  keepsApart: travel({ place: text }, (e) => `${e.group} keeps apart from ${e.place}`),
  goesIn: travel(
    { place: text, why: z.enum(['choice', 'food', 'stays']) },
    (e) => `${e.group} ${GOING_IN[e.why](e.place)}`,
  ),
  wayClosed: travel(closure, closureInWords, SECRET),
  closureHeard: travel(closure, (e) => `${e.group} hears that ${closureInWords(e)}`),
};
