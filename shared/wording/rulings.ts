import { z } from 'zod';
import { listed, titled } from '../core';
import { accountSchema } from './account';
import { eventsOf, figure, flag, midSentence, name, OFFSTAGE, QUIET, SECRET, text, texts } from './declare';

const FIELD_NAMES = new Map([
  ['maxHealth', 'full health'],
  ['rollsOwnDice', 'own dice'],
  ['absent', '“Absent tonight”'],
  ['coldGear', 'cold gear'],
  ['heatGear', 'heat gear'],
  ['guideId', 'guide'],
  ['keepApart', 'keeping apart from an outbreak'],
  ['daysWithout', 'days without food or water'],
]);

/** A field and its new value, where that is short enough to tell. */
const edit = z.object({ field: text, to: z.union([text, figure, flag]).nullable() });

function editInWords({ field, to: value }: z.infer<typeof edit>): string {
  const to = typeof value === 'boolean' ? (value ? 'on' : 'off') : value;
  return `${FIELD_NAMES.get(field) ?? field}${to === null ? '' : ` to ${to}`}`;
}

function keysInWords(keys: string[]): string {
  return listed(keys.map((key) => FIELD_NAMES.get(key) ?? titled(key).toLowerCase()));
}

const housekeeping = eventsOf('ruling', OFFSTAGE);
const ruling = eventsOf('ruling');
const setting = eventsOf('ruling', QUIET);

export const RULING_EVENTS = {
  /** `account` is how the game session or journey before it ended, which closes that one's recap. */
  session: eventsOf('session')(
    { number: figure, account: accountSchema },
    (e) => `Game session ${e.number} begins`,
  ),
  newJourney: eventsOf('travel')(
    { place: text, account: accountSchema },
    (e) => `A new journey begins at ${e.place}`,
  ),
  joins: setting({ name }, (_, they) => `${they('joins', 'join')} the party`),
  leaves: ruling({ name }, (_, they) => `${they('leaves', 'leave')} the party`),

  /** The ruleset words the changes to a `sheet`. */
  characterEdit: housekeeping(
    { being: text, fields: z.array(edit), sheet: texts },
    (e) => `The GM changes ${e.being}’s ${listed([...e.fields.map(editInWords), ...e.sheet])}`,
  ),
  recordEdit: housekeeping({ record: text }, (e) => `The GM changes ${e.record}`),
  planEdit: housekeeping({ of: z.enum(['route', 'calendar']) }, (e) => `The GM changes the ${e.of}`),
  baggageEdit: housekeeping({ of: text }, (e) => `The GM changes ${midSentence(e.group)}’s ${e.of}`),
  rulesEdit: housekeeping({ keys: texts }, (e) => `The GM changes the rules: ${keysInWords(e.keys)}`),
  protocolsEdit: housekeeping(
    { keys: texts },
    (e) => `${e.group} changes its protocols: ${keysInWords(e.keys)}`,
  ),
  foeRemoved: housekeeping({ foe: text }, (e) => `The GM removes ${e.foe}`),

  initiativeSet: setting({ being: text, to: figure }, (e) => `${e.being}’s initiative is ${e.to}`),
  ambushRuled: ruling(
    { name, ambushed: flag },
    (e, they) => `${they('is', 'are')} ${e.ambushed ? '' : 'not '}ambushed`,
    { ...SECRET, ruled: true },
  ),
  lightSet: setting({ to: text.nullable() }, (e) => `Light: ${e.to ?? 'by the clock'}`),
  lightReset: setting({}, (e) => `${e.group} moves on, and the light follows the clock again`),
  darknessSet: setting({ blinds: flag }, (e) => `Darkness ${e.blinds ? 'blinds' : 'does not blind'}`),
  temperatureSet: setting({ to: text.nullable() }, (e) => `Temperature: ${e.to ?? 'by the leg and weather'}`),
};
