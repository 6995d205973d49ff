import type { Creature } from '../../../model';
import { scoreModifier } from '../../../rules/rulesets';
import type { Problem } from '../types';
import { modifierIn, passivePerception, readBeing } from './being';
import { type Entry, MODIFIER, SCORE, TARGET } from './entry';
import type { Field } from './fields';
import { type BeingOptions, type BeingsRead, readBeings } from './read-beings';

/** Reads creatures from a spreadsheet or from stat blocks, and says what became of each line and column. */
export function previewCreatures(
  text: string,
  fileName: string,
  { roles, newId }: BeingOptions,
): BeingsRead<Creature> {
  return readBeings({ text, fileName, roles }, (entry, defaults, index) => ({
    id: newId?.() ?? `read-creature-${index + 1}`,
    ...readBeing(entry, defaults),
    ...modifiersOf(entry),
    notes: entry.notes(),
  }));
}

export function readCreatures(
  text: string,
  fileName = '',
  newId?: () => string,
): { creatures: Creature[]; problems: Problem[] } {
  const { beings, problems } = previewCreatures(text, fileName, { newId });
  return { creatures: beings, problems };
}

const IN_SKILLS = { initiative: 'initiative', stealth: 'stealth', perception: 'perception' };
const IN_SAVES = { fortitude: 'fort|con', reflex: 'ref|dex', will: 'will|wis' };

/** Gives a way to ask for a modifier that may have its own column, or be named in a list. */
function listedIn<Key extends Field>(
  entry: Entry,
  list: Field,
  names: Record<Key, string>,
): (field: Key) => number | undefined {
  const any = Object.values(names).join('|');
  const listed = entry.list(list, (item) => modifierIn(item, any) !== undefined);
  return (field) => entry.number(field, MODIFIER) ?? modifierIn(listed, names[field]);
}

/** A modifier comes from its own column, else from a list of skills or saves, else from the score behind it. */
function modifiersOf(entry: Entry): Pick<Creature, 'initiative' | 'stealth' | 'alertness' | 'saves'> {
  const fromScore = (field: Field): number => {
    if (/^[-+−]|^0$/.test(entry.text(field))) return entry.number(field, MODIFIER) ?? 0;
    return scoreModifier(entry.number(field, SCORE) ?? 10);
  };
  const [agility, endurance, spirit] = [fromScore('agility'), fromScore('endurance'), fromScore('spirit')];
  const [skill, save] = [listedIn(entry, 'skills', IN_SKILLS), listedIn(entry, 'saves', IN_SAVES)];
  const perception = skill('perception') ?? spirit;
  return {
    initiative: skill('initiative') ?? agility,
    stealth: skill('stealth') ?? agility,
    alertness: Math.min(TARGET.max, Math.max(TARGET.min, passivePerception(entry) ?? 10 + perception)),
    saves: {
      fortitude: save('fortitude') ?? endurance,
      reflex: save('reflex') ?? agility,
      will: save('will') ?? spirit,
    },
  };
}
