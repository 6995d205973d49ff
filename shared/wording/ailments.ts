import { z } from 'zod';
import { counted, formatSpan } from '../core';
import { LOSS_CAUSES, provisionSchema, WETNESS } from '../model';
import { eventsOf, figure, flag, name, QUIET, SECRET, text } from './declare';
import { inSentence, withArticle } from './nouns';

const cause = z.enum(LOSS_CAUSES);
const disease = text;
/** In the hazard's own words: "the heat", "catching Marsh fever", or for a recovery "warm up". */
const stake = { stake: text, isRecovery: flag };
const WETNESS_WORDS = {
  immersed: 'in freezing water',
  wet: 'out of the water, in wet clothes',
  dry: 'in dry clothes',
};

/** What is said of one and of several, before the disease's name. */
export const BARS_TO_CATCHING = {
  ill: ['already has', 'already have'],
  immune: ['is immune to', 'are immune to'],
  justCured: ['is still immune, after a cure, to', 'are still immune, after a cure, to'],
} as const;
export type BarToCatching = keyof typeof BARS_TO_CATCHING;

/** To follow "Fortitude save": "against the cold", "to warm up". */
export function stakeInWords(save: { stake: string; isRecovery: boolean }): string {
  return `${save.isRecovery ? 'to' : 'against'} ${save.stake}`;
}

/** "paralysed", or with its cause "paralysed (Stillsilk)". */
export function conditionInWords(condition: string): string {
  return condition.replace(/^[^(]+/, inSentence);
}

const save = eventsOf('save');
const ailment = eventsOf('ailment');
const ruling = eventsOf('ruling');
const decree = eventsOf('ruling', { ruled: true });

export const AILMENT_EVENTS = {
  save: save(
    { name, test: text, ...stake, passed: flag, isHalf: flag.optional(), isCheck: flag.optional() },
    (e, they) =>
      `${e.isHalf ? they('half passes', 'half pass') : e.passed ? they('passes', 'pass') : they('fails', 'fail')} ${withArticle(e.test)} ${e.isCheck ? 'check' : 'save'} ${stakeInWords(e)}`,
  ),
  failureStands: save(
    { name, ...stake },
    (e, they) => `${they('spends', 'spend')} no Willpower on the failed save ${stakeInWords(e)}`,
    QUIET,
  ),
  halfSaveStands: save(
    { name, ...stake },
    (e, they) => `${they('spends', 'spend')} no Willpower on the half save ${stakeInWords(e)}`,
    QUIET,
  ),
  enduranceLoss: ailment({ name, cause }, (e, they) => `${they('loses', 'lose')} Endurance to ${e.cause}`),
  goesWithout: ailment(
    { name, of: provisionSchema, days: figure },
    (e, they) => `${they('has', 'have')} gone ${counted(e.days, 'day')} without ${e.of}`,
  ),
  recovers: ailment({ name, cause }, (e, they) => `${they('is', 'are')} recovering from ${e.cause}`),
  rested: ailment({ name }, (_, they) => `${they('wakes', 'wake')} rested`),
  cooling: ailment({ name }, (_, they) => `${they('cools', 'cool')} off in an interlude`),
  noRest: ailment({ name }, (_, they) => `${they('has', 'have')} had no long rest`),
  temperatureReset: ruling({}, () => 'The temperature follows the weather again', QUIET),
  wetness: ailment(
    { name, wetness: z.enum(WETNESS) },
    (e, they) => `${they('is', 'are')} ${WETNESS_WORDS[e.wetness]}`,
  ),
  death: eventsOf('death')({ name, cause: text }, (e, they) => `${they('dies', 'die')} of ${e.cause}`),
  spared: ruling({ name }, (_, they) => `${they('clings', 'cling')} to life`),

  courts: ailment({ name, disease }, (e, they) => `${they('sets', 'set')} out to catch ${e.disease}`),
  cannotCatch: ailment(
    { name, disease, bar: z.enum(['ill', 'immune', 'justCured']) },
    (e, they) => `${they(BARS_TO_CATCHING[e.bar][0], BARS_TO_CATCHING[e.bar][1])} ${e.disease}`,
    SECRET,
  ),
  incubating: ailment({ name, disease }, (e, they) => `${they('is', 'are')} incubating ${e.disease}`, {
    ...SECRET,
    aside: (e: { showsIn: number }) => `shows in ${formatSpan(e.showsIn)}`,
  }),
  fallsIll: ailment({ name, disease }, (e, they) => `${they('falls', 'fall')} ill with ${e.disease}`),
  dose: eventsOf('supplies')({ name }, (_, they) => `${they('takes', 'take')} a dose of medicine`, {
    ...QUIET,
    aside: (e: { left: number }) => `${e.left} left`,
  }),
  cure: ailment({ name, disease }, (e, they) => `${they('is', 'are')} cured of ${e.disease}`),

  condition: ailment(
    { name, condition: text, seconds: figure.nullable(), poison: text.optional() },
    ({ condition, seconds, poison }, they) =>
      `${they('is', 'are')} ${conditionInWords(condition)}${seconds === null ? '' : ` for ${formatSpan(seconds)}`}${poison ? ` (${poison})` : ''}`,
  ),
  conditionDue: ailment(
    { name, condition: text, seconds: figure },
    (e, they) =>
      `${they('will')} be ${conditionInWords(e.condition)} in ${formatSpan(e.seconds)} unless treated`,
    SECRET,
  ),
  conditionEnd: ailment(
    { name, condition: text },
    (e, they) => `${they('is', 'are')} no longer ${conditionInWords(e.condition)}`,
  ),
  treated: ailment(
    { name, poison: text.optional() },
    (e, they) => `${they('is', 'are')} treated before ${e.poison ?? 'it'} takes hold`,
    SECRET,
  ),

  cureRuled: decree({ name, disease }, (e, they) => `${they('is', 'are')} cured of ${e.disease}`),
  successesRuled: decree(
    { name, disease, successes: figure },
    (e, they) => `${they('has', 'have')} ${e.successes} of 2 successes against ${e.disease}`,
  ),
  survivalRuled: ruling(
    { name, disease, survived: flag },
    (e, they) => `${they('has', 'have')} ${e.survived ? '' : 'never '}survived ${e.disease}`,
    { ruled: true, ...SECRET },
  ),
  levelRuled: decree(
    { name, cause: text, gained: flag },
    (e, they) => `${e.gained ? they('gains', 'gain') : they('loses', 'lose')} a level of ${e.cause}`,
  ),
  lossRuled: decree(
    { name, cause, points: figure },
    (e, they) => `${they('has', 'have')} lost ${e.points || 'no'} Endurance to ${e.cause}`,
  ),
};
