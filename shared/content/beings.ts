import { plain } from '../core';
import type { Attack, Newcomer, Senses, Sheet } from '../model';
import { blankProfile, noSenses } from '../rules/party';

export function melee(name: string, bonus: number, damage: string, poisonId: string | null = null): Attack {
  return { name, missile: false, bonus, damage, poisonId };
}

export function missile(...attack: Parameters<typeof melee>): Attack {
  return { ...melee(...attack), missile: true };
}

export function senses(ranges: Partial<Senses> = {}): Senses {
  return { ...noSenses(), ...ranges };
}

/** A ready-made character, apart from the sheet. */
export type Person = Pick<Newcomer, 'id' | 'name'> & Partial<Omit<Newcomer, 'sheet' | 'health'>>;

export function profileOf(person: Person, sheet: Sheet): Newcomer {
  return plain({
    ...blankProfile(sheet.ruleset, person.id, person.name),
    ...person,
    sheet,
  });
}
