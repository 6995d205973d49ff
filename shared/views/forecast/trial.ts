import { toHundredths } from '../../core';
import { type Campaign, MOST_COINS } from '../../model';
import { apply, type SingleCommand } from '../../play';
import { campaignOf, wholeOf } from '../../world';
import { planOf } from './plan';

/** What some commands would leave. */
export interface Trial {
  /** If coins are `lacking`, as if someone else had paid. */
  campaign: Campaign;
  /** Now and on the road, beyond what the journey costs as it stands. */
  cost: number;
  lacking: number;
}

function carriedOut(campaign: Campaign, purse: number, given: readonly SingleCommand[]): Campaign | string {
  const { groupId } = campaign;
  const commands: SingleCommand[] = [{ type: 'setSupplies', changes: { purse } }, ...given];
  const result = apply(wholeOf(campaign), { type: 'batch', label: 'Try', commands, groupId });
  return 'refusal' in result ? result.refusal.message : campaignOf(result.campaign, groupId);
}

/** Carries the commands out on a copy, whatever the purse holds, with any coins `found` besides. Or gives the refusal. */
export function tryOut(campaign: Campaign, commands: readonly SingleCommand[], found = 0): Trial | string {
  const rich = carriedOut(campaign, MOST_COINS, commands);
  if (typeof rich === 'string') return rich;
  const [was, is] = [planOf(campaign), planOf(rich)];
  const purse = campaign.supplies.purse + found;
  const price = toHundredths(MOST_COINS - rich.supplies.purse);
  const cost = toHundredths(price + is.costs - was.costs);
  // Inns and wages can be gone without, but with a fare ahead whatever is spent before it comes out of it.
  // A new fare is met only if all the rest is, even what the purse was short of already.
  const allowed = is.fares > was.fares ? purse : Math.max(purse, was.costs);
  const due = is.fares > 0 ? price + is.costs - allowed : 0;
  const short = toHundredths(Math.max(0, price - purse, due));
  const gift = short > 0 ? Math.max(price, cost, short) : 0;
  const after = carriedOut(campaign, Math.min(MOST_COINS, toHundredths(purse + gift)), commands);
  return typeof after === 'string' ? after : { campaign: after, cost, lacking: toHundredths(found + short) };
}
