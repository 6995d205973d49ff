import { fold, quote, writeCsv } from '../../../core/text';
import {
  type Campaign,
  type CharacterProfile,
  LARGEST_PARTY,
  type Newcomer,
  type ProficiencySheet,
  type Rules,
  type RulesetId,
  type Save,
  SAVES,
  type Statistic,
  WILLPOWER_SKILLS,
  type WillpowerSheet,
  type WillpowerSkill,
} from '../../../model';
import { isBlank, isYes } from '../text/words';
import type { Problem } from '../types';
import { HEALTH, HEALTH_NOW, modifierIn, passivePerception, readBeing } from './being';
import { type Defaults, type Entry, MODIFIER, SCORE } from './entry';
import { fieldOf } from './fields';
import { type BeingOptions, type BeingsRead, readBeings } from './read-beings';

type Lists = Pick<Rules, 'skills' | 'toolsets'>;
type Game = Pick<Campaign, 'ruleset'> & { rules: Lists };

/** Reads a spreadsheet of characters, and says what became of each line and column. */
export function previewParty(
  text: string,
  fileName: string,
  { ruleset, rules, roles, newId }: Game & BeingOptions,
): BeingsRead<Newcomer> {
  // Constitution is a skill under Willpower d20, and another word for Endurance elsewhere.
  const literal = ruleset === 'willpower' ? ['constitution'] : [];
  const read = readBeings({ text, fileName, roles, literal }, (entry, defaults, index): Newcomer => {
    const being = readBeing(entry, defaults);
    return {
      id: newId?.() ?? `read-character-${index + 1}`,
      ...being,
      ...woundsOf(entry, being.maxHealth),
      role: roleOf(entry),
      sheet:
        ruleset === 'willpower' ? willpowerSheet(entry, defaults) : proficiencySheet(entry, defaults, rules),
      bonuses: [],
      alertness: passivePerception(entry) ?? null,
      rollsOwnDice: false,
      staysBehind: false,
      coldGear: isYes(entry.text('coldGear')),
      heatGear: isYes(entry.text('heatGear')),
      notes: entry.notes(),
    };
  });
  if (read.beings.length <= LARGEST_PARTY) return read;
  const message = `This file has ${read.beings.length} characters, and a party has room for ${LARGEST_PARTY}.`;
  return { ...read, beings: [], problems: [{ kind: 'file', message }] };
}

export function readParty(
  text: string,
  fileName: string,
  { ruleset, rules }: Game,
  newId?: () => string,
): { characters: Newcomer[]; problems: Problem[] } {
  const { beings, problems } = previewParty(text, fileName, { ruleset, rules, newId });
  return { characters: beings, problems };
}

function woundsOf(entry: Entry, maxHealth: number): Pick<Newcomer, 'health'> {
  const now = HEALTH_NOW.exec(entry.text('health'))?.[1] ?? entry.text('currentHealth');
  const health = entry.number('currentHealth', { ...HEALTH, min: 0 }, now) ?? maxHealth;
  if (health > maxHealth)
    entry.report(`health ${health} is above the full ${maxHealth}, so ${maxHealth} is used.`);
  return health < maxHealth ? { health } : {};
}

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A CSV to fill in, with one character as an example. */
export function partyTemplate(ruleset: RulesetId): string {
  const sheet: [string, string | number][] =
    ruleset === 'willpower'
      ? [
          ['Might', 12],
          ['Endurance', 14],
          ...WILLPOWER_SKILLS.map((skill, at): [string, number] => [capital(skill), at % 3]),
        ]
      : [
          ['Might', 12],
          ['Agility', 15],
          ['Endurance', 14],
          ['Intellect', 10],
          ['Spirit', 13],
          ['Proficiency bonus', 2],
          ['Skills', 'Stealth, Survival, Perception'],
          ['Toolsets', ''],
          ['Saves', 'Fortitude, Reflex'],
        ];
  const columns: [string, string | number][] = [
    ['Name', 'Example Scout'],
    ['Role', 'player'],
    ['Health', 18],
    ['Defence', 14],
    ...sheet,
    ['Senses', 'darksight 30'],
    ['Attacks', 'Shortbow 1d6; Knife +1 1d4'],
    ['Notes', 'Replace this row with your own.'],
  ];
  return writeCsv([columns.map(([header]) => header), columns.map(([, example]) => example)]);
}

function roleOf(entry: Entry): CharacterProfile['role'] {
  const role = fold(entry.text('role'));
  if (/^(?:hireling|henchman|retainer|follower|porter)/.test(role)) return 'hireling';
  if (/^(?:guest|npc)/.test(role)) return 'guest';
  if (!/^(?:player|pc|$)/.test(role))
    entry.report(
      `the role ${quote(entry.text('role'))} is not player, hireling or guest, so it is read as player.`,
    );
  return 'player';
}

function scoreOf(entry: Entry, defaults: Defaults, statistic: Statistic): number {
  // A sign shows a modifier. The least score that gives it stands in.
  const modifier = /^[-+−]|^0$/.test(entry.text(statistic))
    ? entry.number(statistic, { min: -4, max: 20 })
    : undefined;
  if (modifier !== undefined)
    return defaults.for(entry, `${capital(statistic)} score, only a modifier`, 10 + 2 * modifier);
  return entry.number(statistic, SCORE) ?? defaults.for(entry, capital(statistic), 10);
}

function willpowerSheet(entry: Entry, defaults: Defaults): WillpowerSheet {
  const listed = entry.list('skills', (item) => modifierIn(item, WILLPOWER_SKILLS.join('|')) !== undefined);
  const given = WILLPOWER_SKILLS.map((skill) => entry.number(skill, MODIFIER) ?? modifierIn(listed, skill));
  if (given.every((modifier) => modifier === undefined)) defaults.for(entry, 'modifier for any skill', 0);
  return {
    ruleset: 'willpower',
    scores: { might: scoreOf(entry, defaults, 'might'), endurance: scoreOf(entry, defaults, 'endurance') },
    skills: Object.fromEntries(WILLPOWER_SKILLS.map((skill, at) => [skill, given[at] ?? 0])) as Record<
      WillpowerSkill,
      number
    >,
  };
}

function proficiencySheet(entry: Entry, defaults: Defaults, rules: Lists): ProficiencySheet {
  const score = (statistic: Statistic): number => scoreOf(entry, defaults, statistic);
  return {
    ruleset: 'proficiency',
    scores: {
      might: score('might'),
      agility: score('agility'),
      endurance: score('endurance'),
      intellect: score('intellect'),
      spirit: score('spirit'),
    },
    proficiencyBonus:
      entry.number('proficiencyBonus', { min: 0, max: 20 }) ??
      defaults.for(entry, 'proficiency bonus', bonusByLevel(entry)),
    skills: trained(entry, 'skills', rules.skills),
    toolsets: trained(entry, 'toolsets', rules.toolsets),
    saves: savesOf(entry, defaults),
  };
}

const bonusByLevel = (entry: Entry): number =>
  1 + Math.ceil((entry.number('level', { min: 1, max: 40 }) ?? 1) / 4);

const itemsOf = (list: string): string[] =>
  list
    .split(/[,;/|\n&]| and /)
    .map((item) => item.replace(/[-+−]?\d+|[()]/g, '').trim())
    .filter((item) => !isBlank(item));

/** What other d20 games call the same skills. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['athletics', 'athlete'],
  ['acrobatics', 'acrobat'],
  ['persuasion', 'diplomacy'],
  ['sleight of hand', 'thievery'],
]);

/** Training is given as a list in one cell, or as a tick in a column named for it. */
function trained(entry: Entry, field: 'skills' | 'toolsets', known: Lists['toolsets']): string[] {
  const ids = new Map(known.map(({ id, name }) => [fold(name), id]));
  const listed = itemsOf(entry.lines(field)).flatMap((item) => {
    const id = ids.get(fold(item)) ?? ids.get(OTHER_NAMES.get(fold(item)) ?? '');
    if (id === undefined)
      entry.report(`${quote(item)} is not among this campaign's ${field}, so it was left out.`);
    return id ?? [];
  });
  const ticked = [...ids].filter(([name]) => entry.ticked(name)).map(([, id]) => id);
  return [...new Set([...listed, ...ticked])];
}

const SAVE_OF: ReadonlyMap<string | undefined, Save> = new Map([
  ['fortitude', 'fortitude'],
  ['endurance', 'fortitude'],
  ['reflex', 'reflex'],
  ['agility', 'reflex'],
  ['will', 'will'],
  ['spirit', 'will'],
]);

function savesOf(entry: Entry, defaults: Defaults): Save[] {
  const listed = itemsOf(entry.lines('saves')).flatMap((item) => {
    const save = SAVE_OF.get(fieldOf(item));
    if (!save) entry.report(`${quote(item)} is not Fortitude, Reflex or Will, so it was left out.`);
    return save ?? [];
  });
  const saves = [...new Set([...listed, ...SAVES.filter((save) => entry.ticked(save))])];
  if (saves.length === 0) defaults.for(entry, 'proficient save', 'Fortitude');
  if (saves.length > 2)
    entry.report('a character has at most two proficient saves, so the first two are kept.');
  return saves.length === 0 ? ['fortitude'] : saves.slice(0, 2);
}
