import { z } from 'zod';
import { listed } from '../core';
import { type Ending, endingSchema, type Strength, type Upshot, upshotSchema } from '../model';
import { eventsOf, figure, flag, name, OFFSTAGE, QUIET, SECRET, text, texts } from './declare';
import { oneOf, several } from './nouns';

/** The creature's name is that of its kind, as "Wolf" is and "Grendel" is not. */
const isKind = flag.optional();
const bands = z.array(z.object({ creature: text, count: figure, isKind }));
export const UPSHOTS: Record<Upshot, string> = {
  won: 'the foes are beaten',
  foesFled: 'the foes flee',
  parted: 'the sides part',
  fled: 'the travellers flee, carrying their fallen',
  lost: 'all are lost',
};
export const STRENGTH_NAMES: Record<Strength, string> = {
  weaker: 'Weaker than its weapons',
  even: 'As strong as its weapons',
  stronger: 'Stronger than its weapons',
  mighty: 'Far stronger than its weapons',
};
const ENDINGS: Record<Ending, string> = {
  fought: 'it came to blows',
  talked: 'it was talked out',
  avoided: 'it was avoided',
};
const HEADINGS = { check: 'Encounter check', roll: 'Rolled', reroll: 'Rerolled', pick: 'Picked' };

/** "3 wolves, a bandit and Grendel". */
export function bandsInWords(met: z.infer<typeof bands>): string {
  return listed(
    met.map(({ creature, count, isKind }) =>
      count !== 1 ? several(creature, count) : isKind ? oneOf(creature) : creature,
    ),
  );
}

export function countedByKind(names: readonly string[]): z.infer<typeof bands> {
  const counts = new Map<string, number>();
  for (const creature of names) counts.set(creature, (counts.get(creature) ?? 0) + 1);
  return [...counts].map(([creature, count]) => ({ creature, count }));
}

/** "3 wolves and Grendel", of a list that names each one. */
export function tallied(names: readonly string[]): string {
  return bandsInWords(countedByKind(names));
}

function from(source: string | undefined): string {
  return source ? ` from ${source}` : '';
}

const encounter = eventsOf('encounter');
const fight = eventsOf('fight');

export const ENCOUNTER_EVENTS = {
  noTable: encounter({ leg: text }, (e) => `Encounter check: ${e.leg} has no table`, OFFSTAGE),
  quietRoll: encounter(
    { upTo: figure, hit: flag },
    (e) =>
      `Encounter check: ${e.hit ? 'an encounter' : 'no encounter'} (an encounter needs more than ${e.upTo})`,
    OFFSTAGE,
  ),
  /** Secret, since a row may hold a DC, a trap or a disease. A quiet row without words has no `result`. */
  tableRoll: encounter(
    { how: z.enum(['check', 'roll', 'reroll', 'pick']), table: text, result: text.nullable() },
    (e) => `${HEADINGS[e.how]} on ${e.table}: ${e.result ?? 'no encounter'}`,
    SECRET,
  ),
  plainRoll: eventsOf('dice')({ table: text, result: text }, (e) => `${e.table}: ${e.result}`, SECRET),
  /** `row` is what the table gave. One that was `tracked` had got as far as the tracker. */
  dismissal: encounter({ row: text, tracked: flag }, () => 'The encounter never happened', OFFSTAGE),
  rowTold: encounter({ row: text }, (e) => e.row),
  meeting: encounter({ bands }, (e) => `${e.group} meets ${bandsInWords(e.bands)}`),
  wariness: encounter(
    { attacks: flag },
    (e) => `The wary creatures ${e.attacks ? 'attack' : 'keep the peace'}`,
    OFFSTAGE,
  ),
  // The players may not know a creature for what it is.
  peace: encounter({ bands }, (e) => `${e.group} meets ${bandsInWords(e.bands)} in peace`, OFFSTAGE),
  slippedPast: encounter({ bands }, (e) => `${e.group} slips past ${bandsInWords(e.bands)}`),
  appears: encounter(
    { name, creature: text.optional(), isKind },
    (_, they) => `${they('comes', 'come')} into view`,
  ),
  leftBehind: encounter({ names: texts }, (e) => `Left behind: ${listed(e.names)}`, SECRET),

  initiative: fight({ being: text, total: figure }, (e) => `${e.being}, initiative: ${e.total}`, QUIET),
  ambush: fight({ names: texts }, (e) => `Ambushed, and losing the first round: ${listed(e.names)}`, SECRET),
  delay: fight(
    { name, after: text },
    (e, they) => `${they('delays', 'delay')} until after ${e.after}`,
    QUIET,
  ),
  /** `creature` is the kind of a hidden foe that it brings into view. */
  attack: fight(
    { name, target: text, weapon: text, hit: flag, creature: text.optional(), isKind },
    (e, they) => `${e.hit ? they('hits', 'hit') : they('misses', 'miss')} ${e.target} (${e.weapon})`,
  ),
  hitWaived: fight({ attacker: text, target: text }, (e) => `${e.attacker}’s hit does ${e.target} no harm`),
  damage: fight(
    { name, points: figure, source: text.optional() },
    (e, they) => `${they('takes', 'take')} ${e.points} damage${from(e.source)}`,
  ),
  healing: fight(
    { name, points: figure, source: text.optional() },
    (e, they) => `${they('regains', 'regain')} ${e.points} health${from(e.source)}`,
  ),
  encounterEnd: fight(
    { rounds: figure, ending: endingSchema.optional(), upshot: upshotSchema.optional(), outcome: text },
    ({ rounds, ending, upshot, outcome }) =>
      // The players may not have heard that there was an encounter, as with a find.
      rounds === 0 && !ending && outcome
        ? outcome
        : `The encounter ends${rounds > 0 ? ` in round ${rounds}` : ''}${ending ? `: ${upshot ? UPSHOTS[upshot] : ENDINGS[ending]}` : ''}${outcome && `. ${outcome}`}`,
    {
      aside: ({ strength = 'even' }: { strength?: Strength }) =>
        strength === 'even' ? undefined : `The party counts as ${STRENGTH_NAMES[strength].toLowerCase()}`,
    },
  ),
};
