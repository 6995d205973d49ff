import { someNames, sum } from '../../core';
import type { Campaign, Character, Leg } from '../../model';
import { travellers } from '../../rules/party';
import { carries, countOf, isEquipped } from '../../rules/gear';
import { hasNoCamps } from '../../rules/surroundings';
import { paceOn, weatherTableOf } from '../../rules/travel';
import { legsAhead, STEPS_PER_MILE } from '../../world';

/** A stray frost is not worth a warning. */
const OFTEN = 1 / 4;

function isOftenCold(campaign: Campaign, { temperature, climateId }: Leg): boolean {
  if (temperature !== 'mild' || climateId === null) return temperature === 'cold';
  const table = weatherTableOf(campaign, climateId);
  const cold = table.filter((weather) => weather.temperature === 'cold');
  return sum(cold.map(({ weight }) => weight)) >= OFTEN * sum(table.map(({ weight }) => weight));
}

/** The nights ahead on which a fire would burn carried fuel, if `isCold` is right about them. */
export function fuelNeeded(campaign: Campaign, isCold = isOftenCold): number {
  const days = legsAhead(campaign).map((leg, at) => {
    if (
      !leg.barren ||
      leg.transport?.shelters ||
      hasNoCamps(leg.terrain, leg.transport) ||
      !isCold(campaign, leg)
    )
      return 0;
    return (leg.miles - (at === 0 ? campaign.journey.progress / STEPS_PER_MILE : 0)) / paceOn(campaign, leg);
  });
  return Math.floor(sum(days));
}

interface Lack {
  lack: string;
  mend: string;
  who: Character[];
}

/** What a camp on this leg would lack against the cold, for whom of the `bare`, and what would mend that. */
function lackOn(campaign: Campaign, leg: Leg, bare: Character[]): Lack | null {
  if (leg.transport?.shelters) return null;
  if (hasNoCamps(leg.terrain, leg.transport))
    return { lack: 'no shelter aboard', mend: 'cold gear', who: bare };
  const outside = bare.filter((one) => !isEquipped(campaign, one, 'tents'));
  if (outside.length > 0) {
    const lack = carries(campaign, 'tents') ? 'no room in the tents' : 'no tents';
    return { lack, mend: 'tents or cold gear', who: outside };
  }
  const [fuel, needed] = [countOf(campaign, 'fuel'), fuelNeeded(campaign)];
  if (!leg.barren || fuel >= Math.max(1, needed)) return null;
  const lack = fuel > 0 ? `fuel for ${fuel} of ${needed} nights` : 'no fuel to warm up by';
  return { lack, mend: 'fuel or cold gear', who: bare };
}

/** The plan assumes fair weather, but nights in the cold without tents or a fire kill within days. */
export function coldNights(campaign: Campaign): string | false {
  const bare = travellers(campaign).filter((one) => !isEquipped(campaign, one, 'coldGear'));
  if (!campaign.rules.hazards.cold || bare.length === 0) return false;
  for (const leg of legsAhead(campaign)) {
    const want = isOftenCold(campaign, leg) ? lackOn(campaign, leg, bare) : null;
    if (want)
      return `Expect cold on ${leg.name}, with ${want.lack} and no cold gear for ${someNames(want.who)}. Add ${want.mend} under Protocols.`;
  }
  return false;
}
