import { byId } from '../../core';
import type { Being, Campaign, Trap } from '../../model';
import { everyoneIn } from '../../world';
import { afflict } from '../ailments';
import { ask, type Play, rollAmount } from '../engine';
import { exposeToPoison } from '../hazards';
import { changeHealth, isCharacter, travellers } from '../party';
import { wakeCamp } from '../senses';
import { highAlertEnds, setHighAlert } from './stealth';
import { trapsHere } from './trap-sites';

/** It ends its victims' hiding and alerts the other side. With no victim, it alerts its maker's. */
function raiseAlarm(play: Play, trap: Trap, victims: readonly Being[]): void {
  const { campaign } = play;
  for (const victim of victims) victim.hiding = null;
  const alertsParty = victims[0]
    ? !isCharacter(victims[0])
    : !!byId(everyoneIn(campaign), trap.makerId ?? null);
  if (alertsParty) wakeCamp(play);
  else trap.alertsFoesUntil = highAlertEnds(campaign);
  const side: Being[] = alertsParty ? travellers(campaign) : campaign.scene.foes;
  if (side.length > 0) setHighAlert(play, side, true);
}

/** What a trap does to someone who has not escaped it. */
export function catchInTrap(play: Play, trap: Trap, victim: Being, damage: number): void {
  const { effect, name, maker, makerId = null } = trap;
  if (damage > 0) changeHealth(play, victim, { kind: 'damage', amount: damage, source: name });
  if (
    effect !== null &&
    effect !== 'alarm' &&
    !victim.afflictions.some(({ conditionId }) => conditionId === effect)
  )
    afflict(play, victim, { conditionId: effect, poisonId: null, charmer: null, delay: 0, duration: null });
  const poison = byId(play.campaign.library.poisons, trap.poisonId);
  if (poison) exposeToPoison(play, victim, poison, undefined, { id: makerId, name: maker });
}

/** Any damage or poison waits for the GM's approval. `typed` is a real roll of the damage. */
export function springTrap(play: Play, trap: Trap, victims: readonly Being[], typed?: number): void {
  const { campaign, journal } = play;
  trap.state = 'sprung';
  trap.revealed = true;
  // No reroll of the fumble that sprang it could take the harm back.
  if (campaign.scene.lastCheck?.purpose.kind === 'disarm') campaign.scene.lastCheck = null;
  journal?.add('trapSprung', { trap: trap.name, on: victims.map(({ name }) => name), about: victims });
  if (trap.effect === 'alarm') raiseAlarm(play, trap, victims);
  if (victims.length === 0 || (trap.damage === '' && trap.poisonId === null)) {
    for (const victim of victims) catchInTrap(play, trap, victim, 0);
    return;
  }
  const roll = trap.damage === '' ? undefined : rollAmount(play, trap.damage, typed);
  if (roll) journal?.add('trapDamage', { trap: trap.name, roll });
  const damage = Math.max(0, roll?.total ?? 0);
  ask(play, { kind: 'trapDamage', trapId: trap.id, victimIds: victims.map(({ id }) => id), damage }, 'first');
}

/** Until when a creature that enters the scene is on high alert, from an alarm that has been raised here. */
export function alertFromAlarms(campaign: Campaign): number | null {
  // A forecast has no traps, nor the world in which to look for them.
  if (campaign.world.traps.length === 0) return null;
  const until = Math.max(0, ...trapsHere(campaign).map(({ alertsFoesUntil = 0 }) => alertsFoesUntil));
  return until > campaign.clock ? until : null;
}
