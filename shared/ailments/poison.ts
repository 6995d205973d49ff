import type { Turn } from '../engine/turn';
import type { Being, Poison } from '../model';
import { changeHealth } from '../party/health';
import { formatSpan } from '../time/units';
import { afflict, conditionName } from './conditions';

export function exposeToPoison(turn: Turn, victim: Being, poison: Poison, typedDamage?: number): void {
  if (poison.damage !== '') {
    changeHealth(turn, victim, {
      kind: 'damage',
      amount: poison.damage,
      source: poison.name,
      typed: typedDamage,
    });
  }
  turn.campaign.dueRolls.push({
    kind: 'save',
    against: 'poison',
    who: victim.id,
    poisonId: poison.id,
    failed: null,
  });
}

export function failAgainstPoison(turn: Turn, victim: Being, poison: Poison, typedDamage?: number): void {
  const { name, conditionId, delay, duration, extraDamage } = poison;
  if (extraDamage !== '') {
    changeHealth(turn, victim, { kind: 'damage', amount: extraDamage, source: name, typed: typedDamage });
  }
  afflict(turn, victim, { conditionId, poisonId: poison.id, charmer: null, delay, duration });
  if (delay === 0) return;
  turn.journal?.add(
    'ailment',
    `${victim.name} will be ${conditionName(turn.campaign, poison)} in ${formatSpan(delay)} unless treated`,
    { about: [victim], secret: true },
  );
}
