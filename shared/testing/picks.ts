import type { Campaign } from '../model';
import type { Command } from '../play';
import { combatants } from '../rules/fights';

/** Makes a command to suit the moment. `n` settles every choice in it. */
export type Move = (campaign: Campaign, n: number) => Command;

export function pick<Item>(items: readonly Item[], n: number): Item {
  return items[n % items.length]!;
}

export const someone = (campaign: Campaign, n: number) => pick(campaign.party, n >> 3)?.id ?? 'nobody';
export const anyone = (campaign: Campaign, n: number) => pick(combatants(campaign), n >> 3)?.id ?? 'nobody';
