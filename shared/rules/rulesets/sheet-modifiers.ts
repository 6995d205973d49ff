import type { Bonus, Campaign, Character, Modifier, Subject } from '../../model';
import type { Ruleset } from './ruleset';
import { rulesetOf } from './rulesets';

const BONUS_GROUPS: Record<Subject['kind'], string> = {
  skill: 'checks',
  toolset: 'checks',
  statistic: 'checks',
  save: 'saves',
  attack: 'attacks',
  initiative: 'initiative',
};

function applies(ruleset: Ruleset, { appliesTo }: Bonus, subject: Subject): boolean {
  if (appliesTo === BONUS_GROUPS[subject.kind] || ('id' in subject && appliesTo === subject.id)) return true;
  return appliesTo === ruleset.skillBehind(subject);
}

/** What a character's sheet, weapon and miscellaneous bonuses add to a roll. */
export function sheetModifiers(campaign: Campaign, character: Character, subject: Subject): Modifier[] {
  const ruleset = rulesetOf(campaign);
  const modifiers = ruleset.modifiers(character, campaign.rules, subject);
  if (subject.kind === 'attack' && subject.attack.bonus !== 0) {
    modifiers.push({ name: subject.attack.name, value: subject.attack.bonus });
  }
  for (const bonus of character.bonuses) {
    if (applies(ruleset, bonus, subject)) modifiers.push({ name: bonus.name, value: bonus.value });
  }
  return modifiers;
}
