import { asDice } from '../../../core/dice';
import type { Attack, Senses } from '../../../model';
import { isYes } from '../text/words';
import { attacksOf } from './attacks';
import { type Defaults, type Entry, TARGET } from './entry';

const USUAL = { health: 10, defence: 10, senseRange: 60 };
export const HEALTH = { min: 1, max: 1_000_000 };
const FEET = { min: 0, max: 10_000 };

/** Old-school books print armour class as "5 [14]". Only the second counts upward, as defence does. */
const DESCENDING_ARMOUR = /^[-−–]?\d ?\[(?=\d\d\])/;
/** The first half of "12/16": health now, over full health. */
export const HEALTH_NOW = /^(\d+) ?(?:\/|of) ?(?=\d+\b)/;

/** What a creature and a character have in common. */
export function readBeing(
  entry: Entry,
  defaults: Defaults,
): { name: string; maxHealth: number; defence: number; senses: Senses; attacks: Attack[] } {
  return {
    name: entry.name,
    maxHealth: healthOf(entry) ?? defaults.for(entry, 'health', USUAL.health),
    defence:
      entry.number('defence', TARGET, entry.text('defence').replace(DESCENDING_ARMOUR, '')) ??
      defaults.for(entry, 'defence', USUAL.defence),
    senses: sensesOf(entry),
    attacks: attacksOf(entry),
  };
}

const LONGEST_HIT_DICE = 200;

function healthOf(entry: Entry): number | undefined {
  const [health, hitDice] = [entry.text('health'), entry.peek('hitDice')];
  if (health && !/^\d*d\d/i.test(health))
    return entry.number('health', HEALTH, health.replace(HEALTH_NOW, ''));
  // Old-school hit dice are d8s: "3+1" is 3d8+1.
  const dice = asDice(
    (health || hitDice)
      .slice(0, LONGEST_HIT_DICE)
      .replace(/\*+$/, '')
      .replace(/^(?:1\/2|½)$/, '1d4')
      .replace(/^\d+(?=[-+]|$)/, '$&d8'),
  );
  return dice && Math.min(HEALTH.max, Math.max(HEALTH.min, Math.floor((dice.min + dice.max) / 2)));
}

const sense = (words: string): RegExp =>
  new RegExp(String.raw`\b(?:${words})\W{0,3}(?:(\d{1,4})( ?(?:m|m[eè]t(?:re|er)s)\b)?)?`, 'gi');

const SENSE_WORDS: Record<keyof Senses, RegExp> = {
  darksight: sense('dark ?(?:sight|vision)|blindsight|truesight|vision dans le noir'),
  infravision: sense('infravision'),
  ultravision: sense('ultravision|low-light vision'),
  scent: sense('scent|smell|odorat'),
};
/** The trait, also as "Keen Hearing and Smell". */
const KEEN_SMELL = /\bkeen (?:\w+ and )?smell\b/i;
/** Translated rulebooks print 1.5 m for every 5 feet. */
const FEET_IN_A_METRE = 10 / 3;

const isKnownSense = (item: string): boolean =>
  /passive perception/i.test(item) || Object.values(SENSE_WORDS).some((words) => item.search(words) >= 0);

const listedSenses = (entry: Entry): string => entry.list('senses', isKnownSense);

export function passivePerception(entry: Entry): number | undefined {
  const listed = modifierIn(listedSenses(entry), 'passive perception');
  return entry.number('alertness', TARGET) ?? (listed === undefined ? undefined : Math.abs(listed));
}

function sensesOf(entry: Entry): Senses {
  const listed = listedSenses(entry).slice(0, 1000);
  const range = (name: keyof Senses): number => {
    const own = entry.text(name);
    if (own) return /\d/.test(own) ? (entry.number(name, FEET) ?? 0) : Number(isYes(own)) * USUAL.senseRange;
    const feet = [...listed.matchAll(SENSE_WORDS[name])].map(([, reach, metres]) =>
      Math.round(Number(reach ?? USUAL.senseRange) * (metres ? FEET_IN_A_METRE : 1)),
    );
    return Math.min(FEET.max, Math.max(0, ...feet));
  };
  return {
    darksight: range('darksight'),
    infravision: range('infravision'),
    ultravision: range('ultravision'),
    scent: range('scent') || (entry.mentions(KEEN_SMELL) ? USUAL.senseRange : 0),
  };
}

/** The modifier that follows a name in a list such as "Con +4, Wis +1". */
export function modifierIn(list: string, name: string): number | undefined {
  const [, value] =
    new RegExp(String.raw`\b(?:${name})\w{0,12}["':( ]{0,5}([-+−]?\d{1,2})\b`, 'i').exec(
      list.normalize('NFKC'),
    ) ?? [];
  return value === undefined ? undefined : Number(value.replace('−', '-')) + 0;
}
