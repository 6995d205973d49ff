import { signed } from '../../core';
import type { Being, Campaign, Character, Foe, Modifier, Save, Subject } from '../../model';
import { isCharacter } from '../party';
import { type Ruleset, rulesetOf, sheetModifiers, type SkillRole, subjectName } from '../rulesets';

export const BASE_ALERTNESS = 10;

export function skillFor(campaign: Campaign, role: SkillRole): Subject {
  return { kind: 'skill', id: rulesetOf(campaign).skillFor[role] };
}

/** The GM may have renamed it. */
export function skillName(campaign: Campaign, role: SkillRole): string {
  return subjectName(campaign, skillFor(campaign, role));
}

export function isSkillFor(campaign: Campaign, subject: Subject, role: SkillRole): boolean {
  return subject.kind === 'skill' && subject.id === rulesetOf(campaign).skillFor[role];
}

/** A save goes by two names under Willpower d20: its skill's and the journey's. */
function saveNamed(ruleset: Ruleset, id: string): Ruleset['saves'][number] | undefined {
  return ruleset.saves.find((save) => save.id === id || save.standsFor === id);
}

export function isSaveFor(campaign: Campaign, subject: Subject, save: Save): boolean {
  return subject.kind === 'save' && saveNamed(rulesetOf(campaign), subject.id)?.standsFor === save;
}

function foeModifier(campaign: Campaign, foe: Foe, subject: Subject): number {
  if (subject.kind === 'attack') return subject.attack.bonus;
  if (subject.kind === 'initiative') return foe.initiative;
  if (isSkillFor(campaign, subject, 'stealth')) return foe.stealth;
  if (isSkillFor(campaign, subject, 'perception')) return foe.alertness - BASE_ALERTNESS;
  const save = subject.kind === 'save' ? saveNamed(rulesetOf(campaign), subject.id) : undefined;
  return save ? foe.saves[save.standsFor] : 0;
}

/** Every named modifier that a being brings to a roll, whatever the circumstances. */
export function modifiersOf(campaign: Campaign, being: Being, subject: Subject): Modifier[] {
  const ruleset = rulesetOf(campaign);
  if (!isCharacter(being)) {
    return [
      { name: ruleset.subjectName(campaign.rules, subject), value: foeModifier(campaign, being, subject) },
    ];
  }
  return sheetModifiers(campaign, being, subject);
}

export function totalOf(modifiers: readonly Modifier[]): number {
  let total = 0;
  for (const { value } of modifiers) total += value;
  return total;
}

/** A roll's total as a sheet shows it, or a dash for a roll that the character may not make. */
export function sheetBonus(campaign: Campaign, character: Character, subject: Subject): string {
  const isBarred = rulesetOf(campaign).bar(character, campaign.rules, subject) !== null;
  return isBarred ? '–' : signed(totalOf(modifiersOf(campaign, character, subject)));
}
