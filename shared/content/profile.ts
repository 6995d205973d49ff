import { plain } from '../core';
import type { CharacterProfile, ProficiencySheet, Sheet } from '../model';
import { blankProfile } from '../rules/party';

type Scores = [might: number, agility: number, endurance: number, intellect: number, spirit: number];
type Training = Pick<ProficiencySheet, 'skills' | 'toolsets' | 'saves'>;

/** A ready-made character, apart from the sheet. */
export type Person = Pick<CharacterProfile, 'id' | 'name'> & Partial<Omit<CharacterProfile, 'sheet'>>;

export function proficiencySheet(
  [might, agility, endurance, intellect, spirit]: Scores,
  training: Training,
): ProficiencySheet {
  const scores = { might, agility, endurance, intellect, spirit };
  return { ruleset: 'proficiency', scores, proficiencyBonus: 2, ...training };
}

export function profileOf(person: Person, sheet: Sheet): CharacterProfile {
  return plain({
    ...blankProfile(sheet.ruleset, person.id, person.name),
    ...person,
    sheet,
  });
}
