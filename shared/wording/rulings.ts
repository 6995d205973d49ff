import { z } from 'zod';
import { listed, titled } from '../core';
import { deed, figure, flag, happening, OFFSTAGE, QUIET, SECRET, text, texts } from './declare';

const FIELD_NAMES = new Map([
  ['maxHealth', 'full health'],
  ['rollsOwnDice', 'own dice'],
  ['coldGear', 'cold gear'],
  ['heatGear', 'heat gear'],
  ['daysWithout', 'days without food or water'],
]);

/** A field and its new value, where that is short enough to tell. */
const edit = z.object({ field: text, to: z.union([text, figure, flag]).nullable() });

function editInWords({ field, to: value }: z.infer<typeof edit>): string {
  const to = typeof value === 'boolean' ? (value ? 'on' : 'off') : value;
  return `${FIELD_NAMES.get(field) ?? field}${to === null ? '' : ` to ${to}`}`;
}

function keysInWords(keys: string[]): string {
  return listed(keys.map((key) => titled(key).toLowerCase()));
}

export const RULING_EVENTS = {
  session: happening('session', { number: figure }, (e) => `Game session ${e.number} begins`),
  reminder: happening('reminder', { text }, (e) => `Reminder: ${e.text}`, SECRET),
  joins: deed('ruling', {}, (_, they) => `${they('joins', 'join')} the party`, QUIET),
  leaves: deed('ruling', {}, (_, they) => `${they('leaves', 'leave')} the party`),

  /** The ruleset words the changes to a `sheet`. */
  characterEdit: happening(
    'ruling',
    { being: text, fields: z.array(edit), sheet: texts },
    (e) => `The GM changes ${e.being}’s ${listed([...e.fields.map(editInWords), ...e.sheet])}`,
    OFFSTAGE,
  ),
  recordEdit: happening('ruling', { record: text }, (e) => `The GM changes ${e.record}`, OFFSTAGE),
  planEdit: happening(
    'ruling',
    { of: z.enum(['route', 'calendar']) },
    (e) => `The GM changes the ${e.of}`,
    OFFSTAGE,
  ),
  baggageEdit: happening('ruling', { of: text }, (e) => `The GM changes the party’s ${e.of}`, OFFSTAGE),
  rulesEdit: happening(
    'ruling',
    { keys: texts },
    (e) => `The GM changes the rules: ${keysInWords(e.keys)}`,
    OFFSTAGE,
  ),
  protocolsEdit: happening(
    'ruling',
    { keys: texts },
    (e) => `The party changes its protocols: ${keysInWords(e.keys)}`,
    OFFSTAGE,
  ),
  foeRemoved: happening('ruling', { foe: text }, (e) => `The GM removes ${e.foe}`, OFFSTAGE),

  initiativeSet: happening(
    'ruling',
    { being: text, to: figure },
    (e) => `${e.being}’s initiative is ${e.to}`,
    QUIET,
  ),
  ambushRuled: deed(
    'ruling',
    { ambushed: flag },
    (e, they) => `${they('is', 'are')} ${e.ambushed ? '' : 'not '}ambushed`,
    { ...SECRET, ruled: true },
  ),
  lightSet: happening('ruling', { to: text.nullable() }, (e) => `Light: ${e.to ?? 'by the clock'}`, QUIET),
  lightReset: happening(
    'ruling',
    {},
    () => 'The party moves on, and the light follows the clock again',
    QUIET,
  ),
  darknessSet: happening(
    'ruling',
    { blinds: flag },
    (e) => `Darkness ${e.blinds ? 'blinds' : 'does not blind'}`,
    QUIET,
  ),
  temperatureSet: happening(
    'ruling',
    { to: text.nullable() },
    (e) => `Temperature: ${e.to ?? 'by the leg and weather'}`,
    QUIET,
  ),
};
