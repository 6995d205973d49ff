import { z } from 'zod';
import { listed } from '../core';
import { type Outcome, outcomeSchema } from '../model';
import { deed, figure, flag, happening, OFFSTAGE, SECRET, text, texts } from './declare';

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

export const CHECK_EVENTS = {
  check: happening(
    'check',
    { being: text, test: text, isSave: flag, target: text.optional(), outcome: outcomeSchema, total: figure },
    ({ being, test, isSave, target, outcome, total }) => {
      const what = `${test}${isSave ? ' save' : ''}${target ? ` on ${target}` : ''}`;
      return `${being}, ${what}: ${outcome === 'rolled' ? total : OUTCOME_NAMES[outcome].toLowerCase()}`;
    },
  ),
  barred: deed(
    'check',
    { test: text, inTeam: flag },
    (e, they) => `${they('may', 'may')} not roll ${e.test}${e.inTeam ? ', and counts as a failure' : ''}`,
  ),
  teamwork: happening(
    'check',
    { succeeds: flag, passed: figure, of: figure },
    (e) => `Teamwork ${e.succeeds ? 'succeeds' : 'fails'}: ${e.passed} of ${e.of}`,
  ),
  dice: happening('dice', { dice: text, total: figure }, (e) => `${e.dice}: ${e.total}`),

  noticed: deed(
    'check',
    { by: texts },
    (e, they) => `${they('is', 'are')} noticed by ${listed(e.by) || 'nobody'}`,
    SECRET,
  ),
  sharedSneak: happening('check', { names: texts }, (e) => `That roll also holds for ${listed(e.names)}`),
  sneakLapse: happening(
    'check',
    { being: text, test: text },
    (e) => `${e.being}’s ${e.test} check no longer holds`,
    OFFSTAGE,
  ),
  sneakEnd: happening('check', { names: texts }, (e) => `No longer hiding: ${listed(e.names)}`, SECRET),
  highAlert: happening(
    'check',
    { on: flag, names: texts },
    (e) => `${e.on ? 'On' : 'Off'} high alert: ${listed(e.names)}`,
    SECRET,
  ),
  alertLapse: deed('check', {}, (_, they) => `${they('is', 'are')} no longer on high alert`, SECRET),

  trapSet: happening('trap', { trap: text }, (e) => `A trap is set: ${e.trap}`, {
    ...SECRET,
    aside: stealthAside,
  }),
  trapEdit: happening('trap', { trap: text }, (e) => `The GM changes a trap: ${e.trap}`, {
    ...OFFSTAGE,
    aside: stealthAside,
  }),
  trapRemoved: happening('trap', { trap: text }, (e) => `The GM removes a trap: ${e.trap}`, OFFSTAGE),
  trapFound: happening(
    'trap',
    { trap: text, by: text.optional() },
    (e) => `The party finds a trap${e.by ? ` by ${e.by}` : ''}: ${e.trap}`,
  ),
  trapRuled: happening(
    'trap',
    { trap: text, state: z.enum(['armed', 'disarmed']) },
    (e) => `${e.trap} is ${e.state}`,
    { ...SECRET, ruled: true },
  ),
  trapSprung: happening(
    'trap',
    { trap: text, on: texts },
    (e) => `A trap is sprung${e.on.length > 0 ? ` on ${listed(e.on)}` : ''}: ${e.trap}`,
  ),
  trapDamage: happening('trap', { trap: text }, (e) => `Damage of ${e.trap}, for the GM to approve`, SECRET),
  trapWaived: happening('trap', {}, () => 'The trap’s damage was not approved, so none is dealt', SECRET),
};
