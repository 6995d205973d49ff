import type { WholeCampaign } from '#shared/model';
import { apply, type Command } from '#shared/play';

/** A refusal would be quick, and so pass for a good time. */
export function played(campaign: WholeCampaign, command: Command): WholeCampaign {
  const result = apply(campaign, command);
  if ('refusal' in result) throw new Error(result.refusal.message);
  return result.campaign;
}
