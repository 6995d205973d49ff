import { z } from 'zod';
import { listed } from '../core';
import { type Outcome, outcomeSchema } from '../model';
import { eventsOf, figure, flag, name, OFFSTAGE, SECRET, text, texts } from './declare';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  criticalFailure: 'Critical failure',
  failure: 'Failure',
  success: 'Success',
  critical: 'Critical success',
  epic: 'Epic success',
  failed: 'Failed save',
  half: 'Half save',
  full: 'Full save',
  rolled: 'Rolled',
};

const stealthAside = ({ stealth }: { stealth: number }): string => `stealth ${stealth}`;

const check = eventsOf('check');
const secretCheck = eventsOf('check', SECRET);
const trap = eventsOf('trap');

export const CHECK_EVENTS = {
  check: check(
    {
      being: text,
      test: text,
      isSave: flag,
      target: text.optional(),
      outcome: outcomeSchema,
      total: figure,
      purpose: text,
      /** It replaces the same being's roll before it. */
      revised: flag,
    },
    ({ being, test, isSave, target, outcome, total }) => {
      // These outcomes say "save" themselves.
      const isGraded = ['failed', 'half', 'full'].includes(outcome);
      const what = `${test}${isSave && !isGraded ? ' save' : ''}${target ? ` on ${target}` : ''}`;
      return `${being}, ${what}: ${outcome === 'rolled' ? total : OUTCOME_NAMES[outcome].toLowerCase()}`;
    },
  ),
  barred: check(
    { name, test: text, inTeam: flag },
    (e, they) => `${they('may')} not roll ${e.test}${e.inTeam ? ', and counts as a failure' : ''}`,
  ),
  teamwork: check(
    { succeeds: flag, passed: figure, of: figure, tests: texts },
    (e) => `Teamwork ${e.succeeds ? 'succeeds' : 'fails'}: ${e.passed} of ${e.of}`,
  ),
  dice: eventsOf('dice')({ dice: text, total: figure }, (e) => `${e.dice}: ${e.total}`),

  noticed: secretCheck(
    { name, by: texts },
    (e, they) => `${they('is', 'are')} noticed by ${listed(e.by) || 'nobody'}`,
  ),
  teamNoticed: secretCheck(
    { names: texts, by: texts },
    (e) => `Sneaking by teamwork, ${listed(e.names)} are noticed by ${listed(e.by) || 'nobody'}`,
  ),
  sharedSneak: check({ names: texts }, (e) => `That roll also holds for ${listed(e.names)}`),
  sneakLapse: check(
    { being: text, test: text },
    (e) => `${e.being}’s ${e.test} check no longer holds`,
    OFFSTAGE,
  ),
  sneakEnd: secretCheck({ names: texts }, (e) => `No longer hiding: ${listed(e.names)}`),
  campWoken: check({ by: texts }, ({ by }) =>
    by.length > 0 ? `${listed(by)} ${by.length > 1 ? 'wake' : 'wakes'} the camp` : 'The camp is woken',
  ),
  highAlert: secretCheck(
    { on: flag, names: texts },
    (e) => `${e.on ? 'On' : 'Off'} high alert: ${listed(e.names)}`,
  ),
  alertLapse: secretCheck({ name }, (_, they) => `${they('is', 'are')} no longer on high alert`),

  trapSet: trap({ trap: text }, (e) => `A trap is set: ${e.trap}`, {
    ...SECRET,
    aside: stealthAside,
  }),
  trapEdit: trap({ trap: text }, (e) => `The GM changes a trap: ${e.trap}`, {
    ...OFFSTAGE,
    aside: stealthAside,
  }),
  trapRemoved: trap({ trap: text }, (e) => `The GM removes a trap: ${e.trap}`, OFFSTAGE),
  trapNear: trap(
    { traps: texts },
    (e) => `${e.group} comes to where a trap is set: ${listed(e.traps)}`,
    OFFSTAGE,
  ),
  trapFound: trap(
    { trap: text, by: text.optional() },
    (e) => `${e.group} finds a trap${e.by ? ` by ${e.by}` : ''}: ${e.trap}`,
  ),
  trapRuled: trap({ trap: text, state: z.enum(['armed', 'disarmed']) }, (e) => `${e.trap} is ${e.state}`, {
    ...SECRET,
    ruled: true,
  }),
  trapSprung: trap(
    { trap: text, on: texts },
    (e) => `A trap is sprung${e.on.length > 0 ? ` on ${listed(e.on)}` : ''}: ${e.trap}`,
  ),
  trapDamage: trap(
    { trap: text, isDealt: flag.optional() },
    (e) => `Damage is rolled for ${e.trap}${e.isDealt ? '' : ', for the GM to approve'}`,
    SECRET,
  ),
  trapWaived: trap({}, () => 'The trap’s damage was not approved, so none is dealt', SECRET),
};
