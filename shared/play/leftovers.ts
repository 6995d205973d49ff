import { promptRules } from './prompts';
import { byId, removeWhere } from '../core';
import type { Campaign } from '../model';
import { afflictionsInScene } from '../rules/ailments';
import { findBeing } from '../rules/party';

/** Drops what a command has left pointing at someone who has gone, or asking what no longer matters. */
export function dropLeftovers(campaign: Campaign): void {
  const { scene, protocols } = campaign;
  const isGone = (id: string): boolean => !findBeing(campaign, id);
  removeWhere(campaign.prompts, (prompt) => promptRules(prompt).isMoot?.(campaign, prompt) === true);
  for (const prompt of campaign.prompts)
    if (prompt.kind === 'trapDamage') removeWhere(prompt.victimIds, isGone);
  removeWhere(protocols.watchOrder, isGone);
  for (const { charmer } of afflictionsInScene(campaign))
    if (charmer?.id) charmer.name = findBeing(campaign, charmer.id)?.name ?? charmer.name;
  for (const trap of scene.traps) removeWhere(trap.spottedBy, isGone);
  const check = scene.lastCheck;
  if (check?.attempts.some(({ test }) => isGone(test.who))) scene.lastCheck = null;
  if (check && 'trapId' in check.purpose && !byId(scene.traps, check.purpose.trapId)) scene.lastCheck = null;
  const { fight } = scene;
  if (!fight) return;
  removeWhere(fight.order, ({ id }) => isGone(id));
  removeWhere(fight.surprised, isGone);
}
