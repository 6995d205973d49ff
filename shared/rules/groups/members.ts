import { mustFind, refuse } from '../../core';
import type { Campaign, Group, Prompt } from '../../model';
import { wholeOf } from '../../world';
import type { Play } from '../engine';

/** Questions that are about the group's members as they stand. */
const OF_MEMBERS: Prompt['kind'][] = ['death', 'shortage', 'trapDamage'];

export function requireNoFight({ scene }: Campaign): void {
  if (scene.fight) refuse('End the encounter first.');
}

/** Before some of its members leave it. */
export function requireSettled(campaign: Campaign): void {
  requireNoFight(campaign);
  if (campaign.dueRolls.length > 0 || campaign.prompts.some(({ kind }) => OF_MEMBERS.includes(kind)))
    refuse('Answer what is waiting first.', 'waiting');
}

export function groupOf({ campaign }: Play): Group {
  return mustFind(wholeOf(campaign).groups, campaign.groupId, 'group');
}
