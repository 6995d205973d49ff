import { type Being, type Campaign, type Character, LETHAL_EXHAUSTION } from '../../model';
import { type Play, rollAmount } from '../engine';
import { isCharacter, isDead } from './members';

export function healthState(being: Being): 'up' | 'down' | 'dead' {
  if (isDead(being)) return 'dead';
  return being.health === 0 ? 'down' : 'up';
}

/** Down, or one level of exhaustion from death. */
export function isInDanger({ death, health, exhaustion }: Character): boolean {
  return !death && (health === 0 || exhaustion.length >= LETHAL_EXHAUSTION - 1);
}

function setHealth({ journal }: Play, being: Being, health: number): void {
  being.health = Math.min(being.maxHealth, Math.max(0, health));
  if (being.health === 0) journal?.consequence({ type: 'down', being: being.name });
  // A foe's health is the GM's secret, and these entries are public.
  else if (isCharacter(being))
    journal?.consequence({ type: 'health', left: being.health, of: being.maxHealth });
}

/** Once the damage that a save was against has been dealt, no reroll could take it back. */
function closeSave({ scene }: Campaign, victim: Being): void {
  if (scene.lastCheck?.attempts.some(({ test }) => test.who === victim.id && test.subject.kind === 'save'))
    scene.lastCheck = null;
}

/** Rolls an amount, unless it is a plain number, and changes a being's health by it, or by so many `times` it. Gives the points. */
export function changeHealth(
  play: Play,
  being: Being,
  change: {
    kind: 'damage' | 'healing';
    amount: string | number;
    source?: string;
    typed?: number;
    times?: number;
  },
): number {
  const roll = rollAmount(play, String(change.amount), change.typed);
  const hurts = change.kind === 'damage';
  const rolled = Math.max(0, Math.floor(roll.total * (change.times ?? 1)));
  const points = hurts ? rolled : Math.min(rolled, being.maxHealth - being.health);
  play.journal?.add(change.kind, {
    who: being,
    points,
    source: change.source,
    kind: play.campaign.scene.fight ? 'fight' : 'ailment',
    secret: !hurts && !isCharacter(being),
    roll: roll.dice === String(roll.total) ? undefined : roll,
  });
  if (hurts) closeSave(play.campaign, being);
  setHealth(play, being, being.health + (hurts ? -points : points));
  return points;
}
