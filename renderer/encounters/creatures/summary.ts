import { signed } from '#shared/core';
import type { Attack, Creature } from '#shared/model';

export function summaryOf({ maxHealth, defence }: Creature): string {
  return `Health ${maxHealth} · defence ${defence}`;
}

/** "+4, 1d6+2, missile, poisoned". */
export function describeAttack({ bonus, damage, missile, poisonId }: Attack): string {
  return [bonus !== 0 && signed(bonus), damage, missile && 'missile', poisonId && 'poisoned']
    .filter(Boolean)
    .join(', ');
}
