import { plain } from '../core';
import type { CharacterProfile, Sheet } from '../model';
import { blankProfile } from '../rules/party';

/** A ready-made character, apart from the sheet. */
export type Person = Pick<CharacterProfile, 'id' | 'name'> & Partial<Omit<CharacterProfile, 'sheet'>>;

export function profileOf(person: Person, sheet: Sheet): CharacterProfile {
  return plain({
    ...blankProfile(sheet.ruleset, person.id, person.name),
    ...person,
    sheet,
  });
}
