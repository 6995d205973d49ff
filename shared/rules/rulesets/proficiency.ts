import { byId, removeWhere, signed, titled } from '../../core';
import {
  type Character,
  type Modifier,
  type ProficiencySheet,
  type Rules,
  SAVES,
  type Sheet,
  type Statistic,
  type Subject,
} from '../../model';
import type { Ruleset } from './ruleset';
import { currentEndurance, scoreModifier } from './scores';

const SUPPORT_BONUS = 2;
const CRITICAL_MARGIN = 5;
const EPIC_MARGIN = 10;
export const TRAPMAKING = 'trapmaking';
export const THIEVES_TOOLS = 'thieves';

const STATISTIC_NAMES: Record<Statistic, string> = {
  might: 'Might',
  agility: 'Agility',
  endurance: 'Endurance',
  intellect: 'Intellect',
  spirit: 'Spirit',
};

const SAVE_STATISTICS: Record<string, Statistic> = {
  fortitude: 'endurance',
  reflex: 'agility',
  will: 'spirit',
};

function own(sheet: Sheet): ProficiencySheet {
  if (sheet.ruleset !== 'proficiency') throw new Error("That is another game's sheet.");
  return sheet;
}

function statisticModifier(character: Character, statistic: Statistic): Modifier {
  const score =
    statistic === 'endurance' ? currentEndurance(character) : own(character.sheet).scores[statistic];
  return { name: STATISTIC_NAMES[statistic], value: scoreModifier(score) };
}

function statisticOf(rules: Rules, subject: Subject): Statistic | undefined {
  switch (subject.kind) {
    case 'skill':
      return byId(rules.skills, subject.id)?.statistic;
    case 'toolset':
      return subject.statistic;
    case 'statistic':
      return subject.id;
    case 'save':
      return Object.hasOwn(SAVE_STATISTICS, subject.id) ? SAVE_STATISTICS[subject.id] : undefined;
    case 'attack':
      return subject.attack.missile ? 'agility' : 'might';
    case 'initiative':
      return 'agility';
  }
}

function isTrained(sheet: ProficiencySheet, subject: Subject): boolean {
  if (subject.kind === 'skill') return sheet.skills.includes(subject.id);
  if (subject.kind === 'toolset') return sheet.toolsets.includes(subject.id);
  if (subject.kind === 'save') return sheet.saves.some((save) => save === subject.id);
  return subject.kind === 'attack';
}

function subjectName(rules: Rules, subject: Subject): string {
  if (subject.kind === 'skill') return byId(rules.skills, subject.id)?.name ?? titled(subject.id);
  if (subject.kind === 'toolset') return byId(rules.toolsets, subject.id)?.name ?? titled(subject.id);
  if (subject.kind === 'attack') return subject.attack.name;
  return subject.kind === 'initiative' ? 'Initiative' : titled(subject.id);
}

export const proficiency: Ruleset = {
  id: 'proficiency',
  name: 'Proficiency d20',
  description:
    'Five statistics, trained skills and a proficiency bonus. Beating the DC by 5 or 10 earns more.',
  features: { statistics: true, halfSaves: false, lowSuccess: false, willpower: false },
  outcomes: ['criticalFailure', 'failure', 'success', 'critical', 'epic'],
  skillFor: {
    perception: 'perception',
    stealth: 'stealth',
    forage: 'survival',
    navigate: 'survival',
    disarm: 'thievery',
    disarmMagic: 'arcana',
  },
  medicine: 'medicine',
  saves: SAVES.map((id) => ({ id, name: titled(id), standsFor: id })),
  outsideCraft: [
    { name: 'Proficiency', value: 2 },
    { name: 'Intellect', value: 0 },
  ],
  disarmingTools: [THIEVES_TOOLS, TRAPMAKING].map((id) => ({ kind: 'toolset', id, statistic: 'agility' })),

  blankSheet: () => ({
    ruleset: 'proficiency',
    scores: { might: 10, agility: 10, endurance: 10, intellect: 10, spirit: 10 },
    proficiencyBonus: 2,
    skills: [],
    toolsets: [],
    saves: ['fortitude'],
  }),

  figures: (sheet) => ({ 'proficiency bonus': own(sheet).proficiencyBonus }),

  training(sheet, rules) {
    const { skills, toolsets, saves } = own(sheet);
    return {
      skills: skills.map((id) => byId(rules.skills, id) ?? { id, name: id }),
      toolsets: toolsets.map((id) => byId(rules.toolsets, id) ?? { id, name: id }),
      saves: saves.map((id) => ({ id, name: titled(id) })),
    };
  },

  headline: ({ sheet }) => ['Proficiency', signed(own(sheet).proficiencyBonus)],

  forget({ sheet, bonuses }, rules, removedIds) {
    for (const list of ['skills', 'toolsets'] as const)
      removeWhere(own(sheet)[list], (id) => !byId(rules[list], id));
    removeWhere(bonuses, ({ appliesTo }) => removedIds.includes(appliesTo));
  },

  skills: (rules) =>
    rules.skills.map(({ id, name, statistic, social }) => ({
      id,
      name,
      social,
      group: STATISTIC_NAMES[statistic],
    })),

  subjectName,

  modifiers(character, rules, subject) {
    const sheet = own(character.sheet);
    const statistic = statisticOf(rules, subject);
    const modifiers = statistic ? [statisticModifier(character, statistic)] : [];
    if (isTrained(sheet, subject)) modifiers.push({ name: 'Proficiency', value: sheet.proficiencyBonus });
    else if (subject.kind === 'save') {
      modifiers.push({ name: 'Half proficiency', value: Math.floor(sheet.proficiencyBonus / 2) });
    }
    return modifiers;
  },

  skillBehind: () => undefined,

  bar(character, rules, subject) {
    const statistic = statisticOf(rules, subject);
    if (!statistic) return `This game has no ${subjectName(rules, subject)}.`;
    if (isTrained(own(character.sheet), subject)) return null;
    if (subject.kind === 'toolset')
      return `${character.name} is not trained with ${subjectName(rules, subject)}.`;
    if (subject.kind !== 'skill' || statistic !== 'intellect') return null;
    return `${character.name} is not trained in ${subjectName(rules, subject)}, and an Intellect skill cannot be tried untrained.`;
  },

  support: (helper, subject) =>
    (subject.kind === 'skill' || subject.kind === 'toolset') && isTrained(own(helper.sheet), subject)
      ? SUPPORT_BONUS
      : 0,

  needsSecondDie: (mode) => mode !== 'plain',

  keep: (mode, first, second) => (mode === 'advantage' ? Math.max(first, second) : Math.min(first, second)),

  grade(kind, natural, total, dc) {
    if (dc === null)
      return natural === 1 && kind !== 'save' && kind !== 'initiative' ? 'criticalFailure' : 'rolled';
    if (kind === 'save') return total >= dc ? 'success' : 'failure';
    if (natural === 1) return 'criticalFailure';
    if (total < dc) return 'failure';
    if (total - dc >= EPIC_MARGIN) return 'epic';
    return total - dc >= CRITICAL_MARGIN ? 'critical' : 'success';
  },

  fullWillpower: () => 0,

  trapCraft(maker, rules) {
    const sheet = own(maker.sheet);
    if (!sheet.skills.includes('survival') && !sheet.toolsets.includes(TRAPMAKING)) {
      const skill = subjectName(rules, { kind: 'skill', id: 'survival' });
      const tools = byId(rules.toolsets, TRAPMAKING)?.name.toLowerCase();
      return `${maker.name} is ${tools ? `trained in neither ${skill} nor ${tools}` : `not trained in ${skill}`}.`;
    }
    return [{ name: 'Proficiency', value: sheet.proficiencyBonus }, statisticModifier(maker, 'intellect')];
  },
};
