import { formatSpan } from '../../core';
import type { Being, Poison } from '../../model';
import { afflict, conditionName } from '../ailments';
import type { Play } from '../engine';
import { changeHealth } from '../party';

export function exposeToPoison(play: Play, victim: Being, poison: Poison, typedDamage?: number): void {
  if (poison.damage !== '') {
    changeHealth(play, victim, {
      kind: 'damage',
      amount: poison.damage,
      source: poison.name,
      typed: typedDamage,
    });
  }
  play.campaign.dueRolls.push({
    kind: 'save',
    against: 'poison',
    who: victim.id,
    poisonId: poison.id,
    failed: null,
  });
}

export function failAgainstPoison(play: Play, victim: Being, poison: Poison, typedDamage?: number): void {
  const { name, conditionId, delay, duration, extraDamage } = poison;
  if (extraDamage !== '') {
    changeHealth(play, victim, { kind: 'damage', amount: extraDamage, source: name, typed: typedDamage });
  }
  afflict(play, victim, { conditionId, poisonId: poison.id, charmer: null, delay, duration });
  if (delay === 0) return;
  play.journal?.add(
    'ailment',
    `${victim.name} will be ${conditionName(play.campaign, poison)} in ${formatSpan(delay)} unless treated`,
    { about: [victim], secret: true },
  );
}
