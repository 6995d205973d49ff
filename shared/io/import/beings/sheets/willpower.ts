import { titled } from '../../../../core';
import { WILLPOWER_SKILLS, type WillpowerSheet } from '../../../../model';
import { modifierIn } from '../being';
import { MODIFIER } from '../entry';
import { scoreOf, type SheetReader } from './sheet-reader';

export const WILLPOWER_READER: SheetReader = {
  literal: ['constitution'],
  example: {
    Might: 12,
    Endurance: 14,
    ...Object.fromEntries(WILLPOWER_SKILLS.map((skill, at) => [titled(skill), at % 3])),
  },
  read(entry, defaults) {
    const listed = entry.list('skills', (item) => modifierIn(item, WILLPOWER_SKILLS.join('|')) !== undefined);
    const given = WILLPOWER_SKILLS.map((skill) => entry.number(skill, MODIFIER) ?? modifierIn(listed, skill));
    if (given.every((modifier) => modifier === undefined)) defaults.for(entry, 'modifier for any skill', 0);
    const skills = Object.fromEntries(WILLPOWER_SKILLS.map((skill, at) => [skill, given[at] ?? 0]));
    const scores = {
      might: scoreOf(entry, defaults, 'might'),
      endurance: scoreOf(entry, defaults, 'endurance'),
    };
    return { ruleset: 'willpower', scores, skills: skills as WillpowerSheet['skills'] };
  },
};
