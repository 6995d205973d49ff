import { z } from 'zod';
import { counted, formatSpan } from '../core';
import { LOSS_CAUSES, PROVISIONS, WETNESS } from '../model';
import { deed, figure, flag, QUIET, SECRET, text } from './declare';

const cause = z.enum(LOSS_CAUSES);
const disease = text;
/** In the hazard's own words: "the heat", "catching Marsh fever". A save to warm up has none. */
const threat = text.nullable();
const RULED = { ruled: true };
const WETNESS_WORDS = {
  immersed: 'in freezing water',
  wet: 'out of the water, in wet clothes',
  dry: 'in dry clothes',
};

/** As in "Fortitude against the cold". */
export function againstThreat(against: string | null): string {
  return against === null ? 'to warm up' : `against ${against}`;
}

export const AILMENT_EVENTS = {
  save: deed(
    'save',
    { test: text, threat, passed: flag },
    (e, they) =>
      `${e.passed ? they('passes', 'pass') : they('fails', 'fail')} a ${e.test} save ${againstThreat(e.threat)}`,
  ),
  failureStands: deed(
    'save',
    { threat },
    (e, they) => `${they('lets', 'let')} the failure ${againstThreat(e.threat)} stand`,
    QUIET,
  ),
  enduranceLoss: deed('ailment', { cause }, (e, they) => `${they('loses', 'lose')} Endurance to ${e.cause}`),
  goesWithout: deed(
    'ailment',
    { of: z.enum(PROVISIONS), days: figure },
    (e, they) => `${they('has', 'have')} gone ${counted(e.days, 'day')} without ${e.of}`,
  ),
  recovers: deed('ailment', { cause }, (e, they) => `${they('recovers', 'recover')} from ${e.cause}`),
  rested: deed('ailment', {}, (_, they) => `${they('wakes', 'wake')} rested`),
  cooling: deed('ailment', {}, (_, they) => `${they('cools', 'cool')} off in an interlude`),
  wetness: deed(
    'ailment',
    { wetness: z.enum(WETNESS) },
    (e, they) => `${they('is', 'are')} ${WETNESS_WORDS[e.wetness]}`,
  ),
  death: deed('death', { cause: text }, (e, they) => `${they('dies', 'die')} of ${e.cause}`),
  spared: deed('ruling', {}, (_, they) => `${they('clings', 'cling')} to life`),

  courts: deed('ailment', { disease }, (e, they) => `${they('courts', 'court')} ${e.disease} on purpose`),
  cannotCatch: deed(
    'ailment',
    { disease, immune: flag },
    (e, they) =>
      `${e.immune ? they('is immune to', 'are immune to') : they('already has', 'already have')} ${e.disease}`,
    SECRET,
  ),
  incubating: deed('ailment', { disease }, (e, they) => `${they('is', 'are')} incubating ${e.disease}`, {
    ...SECRET,
    aside: (e: { showsIn: number }) => `shows in ${formatSpan(e.showsIn)}`,
  }),
  fallsIll: deed('ailment', { disease }, (e, they) => `${they('falls', 'fall')} ill with ${e.disease}`),
  dose: deed('supplies', {}, (_, they) => `${they('takes', 'take')} a dose of medicine`, {
    ...QUIET,
    aside: (e: { left: number }) => `${e.left} left`,
  }),
  cure: deed('ailment', { disease }, (e, they) => `${they('is', 'are')} cured of ${e.disease}`),

  condition: deed(
    'ailment',
    { condition: text, seconds: figure.nullable(), poison: text.optional() },
    ({ condition, seconds, poison }, they) =>
      `${they('is', 'are')} ${condition}${seconds === null ? '' : ` for ${formatSpan(seconds)}`}${poison ? ` (${poison})` : ''}`,
  ),
  conditionDue: deed(
    'ailment',
    { condition: text, seconds: figure },
    (e, they) => `${they('will', 'will')} be ${e.condition} in ${formatSpan(e.seconds)} unless treated`,
    SECRET,
  ),
  conditionEnd: deed(
    'ailment',
    { condition: text },
    (e, they) => `${they('is', 'are')} no longer ${e.condition}`,
  ),
  treated: deed(
    'ailment',
    { poison: text.optional() },
    (e, they) => `${they('is', 'are')} treated before ${e.poison ?? 'it'} takes hold`,
    SECRET,
  ),

  cureRuled: deed('ruling', { disease }, (e, they) => `${they('is', 'are')} cured of ${e.disease}`, RULED),
  successesRuled: deed(
    'ruling',
    { disease, successes: figure },
    (e, they) => `${they('has', 'have')} ${e.successes} of 2 successes against ${e.disease}`,
    RULED,
  ),
  survivalRuled: deed(
    'ruling',
    { disease, survived: flag },
    (e, they) => `${they('has', 'have')} ${e.survived ? '' : 'never '}survived ${e.disease}`,
    { ...RULED, ...SECRET },
  ),
  levelRuled: deed(
    'ruling',
    { cause: text, gained: flag },
    (e, they) => `${e.gained ? they('gains', 'gain') : they('loses', 'lose')} a level of ${e.cause}`,
    RULED,
  ),
  lossRuled: deed(
    'ruling',
    { cause, points: figure },
    (e, they) => `${they('has', 'have')} lost ${e.points} Endurance to ${e.cause}`,
    RULED,
  ),
};
