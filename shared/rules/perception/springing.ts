import { byId } from '../../core';
import type { Being, Campaign, Character, Trap } from '../../model';
import { everyoneIn } from '../../world';
import { afflict, dieOfBlow } from '../ailments';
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

function setOff(play: Play, trap: Trap, victims: readonly Being[]): void {
  const { campaign, journal } = play;
  trap.state = 'sprung';
  trap.revealed = true;
  // No reroll of the fumble that sprang it could take the harm back.
  if (campaign.scene.lastCheck?.purpose.kind === 'disarm') campaign.scene.lastCheck = null;
  journal?.add('trapSprung', { trap: trap.name, on: victims.map(({ name }) => name), about: victims });
  if (trap.effect === 'alarm') raiseAlarm(play, trap, victims);
}

function rollDamage(play: Play, trap: Trap, isDealt: boolean, typed?: number): number {
  if (trap.damage === '') return 0;
  const roll = rollAmount(play, trap.damage, typed);
  play.journal?.add('trapDamage', { trap: trap.name, isDealt, roll });
  return Math.max(0, roll.total);
}

/** With no GM to approve the damage, or to rule on a death. */
export function springByDice(play: Play, trap: Trap, victim: Character): void {
  setOff(play, trap, [victim]);
  const [{ health }, damage] = [victim, rollDamage(play, trap, true)];
  catchInTrap(play, trap, victim, damage);
  dieOfBlow(play, victim, health, damage);
}

/** Any damage or poison waits for the GM's approval. `typed` is a real roll of the damage. */
export function springTrap(play: Play, trap: Trap, victims: readonly Being[], typed?: number): void {
  setOff(play, trap, victims);
  if (victims.length === 0 || (trap.damage === '' && trap.poisonId === null)) {
    for (const victim of victims) catchInTrap(play, trap, victim, 0);
    return;
  }
  const damage = rollDamage(play, trap, false, typed);
  ask(play, { kind: 'trapDamage', trapId: trap.id, victimIds: victims.map(({ id }) => id), damage }, 'first');
}

/** Until when a creature that enters the scene is on high alert, from an alarm that has been raised here. */
export function alertFromAlarms(campaign: Campaign): number | null {
  // Without traps, a forecast may have no world in which to look for them.
  if (campaign.world.traps.length === 0) return null;
  const until = Math.max(0, ...trapsHere(campaign).map(({ alertsFoesUntil = 0 }) => alertsFoesUntil));
  return until > campaign.clock ? until : null;
}
