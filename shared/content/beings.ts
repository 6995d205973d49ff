import type { Attack, Senses } from '../model';
import { noSenses } from '../rules/party';

export function melee(name: string, bonus: number, damage: string, poisonId: string | null = null): Attack {
  return { name, missile: false, bonus, damage, poisonId };
}

export function missile(...attack: Parameters<typeof melee>): Attack {
  return { ...melee(...attack), missile: true };
}

export function senses(ranges: Partial<Senses> = {}): Senses {
  return { ...noSenses(), ...ranges };
}
