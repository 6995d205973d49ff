import { titled } from '../../core';
import {
  type Outcome,
  type Sheet,
  type Subject,
  WILLPOWER_GROUPS,
  WILLPOWER_SKILLS,
  type WillpowerSheet,
  type WillpowerSkill,
} from '../../model';
import type { Ruleset } from './ruleset';

const ADVANTAGE_REROLLS_UP_TO = 5;
const DISADVANTAGE_REROLLS_FROM = 15;
export const FULL_SAVE = 20;
export const HALF_SAVE = 15;

const SAVES: Ruleset['saves'] = [
  { id: 'athletics', name: 'Athletics', standsFor: 'reflex' },
  { id: 'constitution', name: 'Constitution', standsFor: 'fortitude' },
  { id: 'resolve', name: 'Resolve', standsFor: 'will' },
  { id: 'wits', name: 'Wits', standsFor: 'will' },
];

function own(sheet: Sheet): WillpowerSheet {
  if (sheet.ruleset !== 'willpower') throw new Error("That is another game's sheet.");
  return sheet;
}

function skillOf(subject: Subject): WillpowerSkill | undefined {
  if (subject.kind === 'attack') return subject.attack.missile ? 'ranged' : 'combat';
  if (subject.kind === 'initiative') return 'wits';
  if (subject.kind !== 'skill' && subject.kind !== 'save') return undefined;
  const id = SAVES.find(({ standsFor }) => standsFor === subject.id)?.id ?? subject.id;
  return WILLPOWER_SKILLS.find((skill) => skill === id);
}

function gradeSave(natural: number, total: number): Outcome {
  if (natural === 1) return 'failed';
  if (natural === 20 || total >= FULL_SAVE) return 'full';
  return total >= HALF_SAVE ? 'half' : 'failed';
}

export const willpower: Ruleset = {
  id: 'willpower',
  name: 'Willpower d20',
  description: 'Sixteen skills as plain modifiers, with willpower points to spend once the die is seen.',
  features: { statistics: false, halfSaves: true, lowSuccess: true, willpower: true },
  outcomes: ['criticalFailure', 'failure', 'success', 'critical'],
  skillFor: {
    perception: 'perception',
    stealth: 'stealth',
    forage: 'perception',
    navigate: 'perception',
    disarm: 'larceny',
    disarmMagic: 'arcana',
  },
  medicine: 'knowledge',
  saves: SAVES,
  outsideCraft: [{ name: 'Larceny', value: 2 }],
  disarmingTools: [],

  blankSheet: () => ({
    ruleset: 'willpower',
    scores: { might: 10, endurance: 10 },
    skills: Object.fromEntries(WILLPOWER_SKILLS.map((skill) => [skill, 0])) as WillpowerSheet['skills'],
  }),

  figures: (sheet) =>
    Object.fromEntries(Object.entries(own(sheet).skills).map(([id, value]) => [titled(id), value])),

  training: () => ({}),

  headline: ({ sheet, willpower: left }) => ['Willpower', `${left} of ${willpower.fullWillpower(sheet)}`],

  skills: () =>
    Object.entries(WILLPOWER_GROUPS).flatMap(([group, skills]) =>
      skills.map((id) => ({ id, name: titled(id), group, social: group === 'Social' })),
    ),

  subjectName(_rules, subject) {
    if (subject.kind === 'attack') return subject.attack.name;
    return subject.kind === 'initiative' ? 'Initiative' : titled(skillOf(subject) ?? subject.id);
  },

  modifiers({ sheet }, _rules, subject) {
    const skill = skillOf(subject);
    return skill ? [{ name: titled(skill), value: own(sheet).skills[skill] }] : [];
  },

  skillBehind: skillOf,

  bar: (_character, _rules, subject) =>
    skillOf(subject) ? null : 'This game rolls only its sixteen skills.',

  support: () => 0,

  needsSecondDie: (mode, first) =>
    mode === 'advantage'
      ? first <= ADVANTAGE_REROLLS_UP_TO
      : mode === 'disadvantage' && first >= DISADVANTAGE_REROLLS_FROM,

  keep: (_mode, _first, second) => second,

  grade(kind, natural, total, dc) {
    if (kind === 'initiative') return 'rolled';
    if (kind === 'save' && dc === null) return gradeSave(natural, total);
    if (natural === 1) return 'criticalFailure';
    if (natural === 20) return 'critical';
    if (dc === null) return 'rolled';
    return total >= dc ? 'success' : 'failure';
  },

  fullWillpower: (sheet) => Math.max(0, own(sheet).skills.resolve),

  trapCraft: ({ sheet }) => [{ name: 'Larceny', value: own(sheet).skills.larceny }],
};
