import { z } from 'zod';
import { listed, titled } from '../core';
import { temperatureSchema } from '../model';
import { accountSchema } from './account';
import { eventsOf, figure, flag, midSentence, name, OFFSTAGE, QUIET, SECRET, text, texts } from './declare';
import { TEMPERATURE_NAMES } from './travel';

const FIELD_NAMES = new Map([
  ['maxHealth', 'full health'],
  ['rollsOwnDice', '“Rolls their own dice”'],
  ['absent', '“Absent tonight”'],
  ['coldGear', 'cold gear'],
  ['heatGear', 'heat gear'],
  ['guideId', 'guide'],
  ['keepApart', 'keeping apart from an outbreak'],
  ['daysWithout', 'days without food or water'],
  // The rules and protocols whose keys do not read as words.
  ['successesInARow', 'what cures a disease'],
  ['repeats', 'how often hunger and thirst exhaust'],
  ['exhaustionHasEffects', 'the effects of exhaustion'],
  ['levelEffects', 'the effects of exhaustion'],
  ['hidingMinutes', 'how long hiding lasts'],
  ['highAlertMinutes', 'how long high alert lasts'],
  ['day', 'the hours of the day'],
  ['forageHours', 'how long foraging takes'],
  ['wares', 'gear for sale'],
  ['buyBack', 'what a market pays'],
  ['overloadSlows', 'overloading'],
  ['gmRollsOwnDice', 'who rolls the GM’s dice'],
  ['dcGuide', 'the DC guide'],
  ['trapKinds', 'kinds of trap'],
  ['eatsFirst', 'who eats first'],
  ['askWhenShort', 'asking when supplies run short'],
  ['refillWater', 'refilling water'],
  ['forage', 'foraging'],
  ['lightFire', 'lighting a fire'],
  ['coolOff', 'resting in the cool of the evening'],
  ['giveMedicine', 'giving medicine'],
  ['bedRestAt', 'when to stop for bed rest'],
  ['spendWillpower', 'when to spend Willpower'],
  ['slipPast', 'slipping past foes'],
  ['goRound', 'going round a closed way'],
  ['fleeAt', 'when to flee'],
  ['strength', 'its strength in a fight'],
]);

/** A field and its new value, where that is short enough to tell. */
const edit = z.object({ field: text, to: z.union([text, figure, flag]).nullable() });

function editInWords({ field, to: value }: z.infer<typeof edit>): string {
  const to = typeof value === 'boolean' ? (value ? 'on' : 'off') : value;
  return `${FIELD_NAMES.get(field) ?? field}${to === null ? '' : ` to ${to}`}`;
}

/** What is said of a character when one of these is all that the GM has switched. */
const SWITCHES = new Map([
  ['absent', { on: 'is absent tonight', off: 'is back at the table' }],
  ['rollsOwnDice', { on: 'rolls their own dice', off: 'leaves their dice to Waybook' }],
  ['coldGear', { on: 'now has cold gear', off: 'no longer has cold gear' }],
  ['heatGear', { on: 'now has heat gear', off: 'no longer has heat gear' }],
]);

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
    ({ being, fields, sheet }) => {
      const changes = [...fields.map(editInWords), ...sheet];
      const switched = changes.length === 1 && SWITCHES.get(fields[0]?.field ?? '');
      return switched
        ? `${being} ${fields[0]?.to ? switched.on : switched.off}`
        : `The GM changes ${being}’s ${listed(changes)}`;
    },
  ),
  recordEdit: housekeeping({ record: text }, (e) => `The GM changes ${e.record}`),
  planEdit: housekeeping({ of: z.enum(['route', 'calendar']) }, (e) => `The GM changes the ${e.of}`),
  baggageEdit: housekeeping({ of: text }, (e) => `The GM changes ${midSentence(e.group)}’s ${e.of}`),
  rulesEdit: housekeeping({ keys: texts }, (e) => `The GM changes the rules: ${keysInWords(e.keys)}`),
  figureEdit: housekeeping({ label: text, to: figure }, (e) => `The GM sets “${e.label}” to ${e.to}`),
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
  lightSet: setting({ to: text.nullable() }, ({ to }) =>
    to === null ? 'The light follows the clock again' : `The GM sets the light: ${to}`,
  ),
  lightReset: setting({}, (e) => `${e.group} moves on, and the light follows the clock again`),
  darknessSet: setting({ blinds: flag }, (e) => `Darkness ${e.blinds ? 'blinds' : 'does not blind'}`),
  temperatureSet: setting({ to: temperatureSchema.nullable() }, ({ to }) =>
    to === null
      ? 'The temperature follows the weather again'
      : `The GM sets the temperature: ${TEMPERATURE_NAMES[to].toLowerCase()}`,
  ),
};
