import { byId, removeWhere } from '../core';
import { afflictionsInScene } from '../rules/ailments';
import type { Play } from '../rules/engine';
import { forgetOwners } from '../rules/gear';
import { comeOutIfGone } from '../rules/inside';
import { findBeing } from '../rules/party';
import { promptRules } from './prompts';

/** Drops what a command has left pointing at someone who has gone, or asking what no longer matters. */
export function dropLeftovers(play: Play): void {
  const { campaign } = play;
  const { scene, protocols, journey } = campaign;
  const isGone = (id: string): boolean => !findBeing(campaign, id);
  for (const prompt of campaign.prompts.slice())
    if (promptRules(prompt).stands?.(play, prompt) === false)
      removeWhere(campaign.prompts, ({ id }) => id === prompt.id);
  comeOutIfGone(play);
  removeWhere(protocols.watchOrder, isGone);
  if (protocols.guideId !== null && isGone(protocols.guideId)) protocols.guideId = null;
  removeWhere(journey.outside, isGone);
  forgetOwners(campaign);
  for (const { charmer } of afflictionsInScene(campaign))
    if (charmer?.id) charmer.name = findBeing(campaign, charmer.id)?.name ?? charmer.name;
  const check = scene.lastCheck;
  if (check?.attempts.some(({ test }) => isGone(test.who))) scene.lastCheck = null;
  if (check && 'trapId' in check.purpose && !byId(campaign.world.traps, check.purpose.trapId))
    scene.lastCheck = null;
  const { fight } = scene;
  if (!fight) return;
  removeWhere(fight.order, ({ id }) => isGone(id));
  removeWhere(fight.surprised, isGone);
}
