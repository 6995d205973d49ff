import { titled } from '../../../core';
import { fold } from '../../../core/text';

const SYNONYMS = {
  name: 'name, character, character name, pc, pc name, hero, creature, creature name, monster, monster name, nom, nombre, nome, имя, 名前',
  health:
    'health, max health, health points, hp, max hp, hp max, hit points, max hit points, hit point maximum, average hp, hits, tp, lp, pv',
  currentHealth: 'current health, current hp, current hit points',
  hitDice: 'hit dice, hd',
  defence: 'defence, defense, def, ac, armour class, armor class, armour, armor, rk, ca',
  might: 'might, mig, mgt, str, strength',
  agility: 'agility, agi, dex, dexterity',
  endurance: 'endurance, end, con, constitution',
  intellect: 'intellect, int, intelligence',
  spirit: 'spirit, spi, spr, wis, wisdom',
  initiative: 'initiative, init, initiative bonus, initiative modifier',
  stealth: 'stealth',
  perception: 'perception',
  alertness: 'alertness, passive perception, passive wisdom, pp',
  fortitude: 'fortitude, fort, con save, constitution save, vig, vigueur',
  reflex: 'reflex, ref, dex save, dexterity save, réflexes',
  will: 'will, wis save, wisdom save, vol, volonté',
  senses: 'senses, vision, sens',
  darksight: 'darksight, darkvision',
  infravision: 'infravision',
  ultravision: 'ultravision',
  scent: 'scent',
  attack: 'attack, attacks, attack name, weapon, weapons, attaque, corps à corps',
  actions: 'actions, action',
  attackBonus: 'attack bonus, to hit, atk, ab',
  damage: 'damage, dmg',
  skills: 'skills, trained skills, skill proficiencies, proficiencies',
  toolsets: 'toolsets, toolset, tools, trained toolsets, tool proficiencies',
  saves: 'saves, save, proficient saves, saving throws',
  proficiencyBonus: 'proficiency bonus, proficiency, prof, prof bonus, pb',
  level: 'level, lvl',
  role: 'role',
  notes: 'notes, note, description, comments',
};
export type Field = keyof typeof SYNONYMS;

/** A header or a field's name as bare letters, so that "Hit dice", "hit_dice" and "hitDice" are one. */
export const keyOf = (header: string): string =>
  fold(header.slice(0, 100).replace(/(?<=.)\([^()]*\)|[ _](?:score|json)$/gi, '')).replaceAll(' ', '');

const keysIn = (list: string): string[] => list.split(',').map(keyOf);

const FIELD_OF = new Map(
  Object.entries(SYNONYMS).flatMap(([field, list]) => keysIn(list).map((key) => [key, field as Field])),
);

export const fieldOf = (header: string): Field | undefined => FIELD_OF.get(keyOf(header));

const UNUSED = new Set(
  keysIn(
    'str, strength, might, int, intelligence, intellect, dex, dexterity, wis, wisdom, cha, charisma, level, lvl, cr, challenge, challenge rating, xp, exp, speed, move, movement, morale, page, id, #, no, age',
  ),
);

/** Whether a header names a number that Waybook may have no place for, so that nothing is amiss when it is only noted. */
export const isUnused = (header: string): boolean => UNUSED.has(keyOf(header));

const LABELS: Partial<Record<string, string>> = { ignore: 'Leave out', currentHealth: 'Health now' };

/** A column's role in the GM's words. */
export const labelOf = (role: string): string => LABELS[role] ?? titled(titled(role).toLowerCase());
