import { someNames, sum } from '../../core';
import type { Campaign, Leg } from '../../model';
import { travellers } from '../../rules/party';
import { carries } from '../../rules/gear';
import { hasNoCamps } from '../../rules/surroundings';
import { weatherTableOf } from '../../rules/travel';
import { legsAhead } from '../../world';

/** A stray frost is not worth a warning. */
const OFTEN = 1 / 4;

function isOftenCold(campaign: Campaign, { temperature, climateId }: Leg): boolean {
  if (temperature !== 'mild' || climateId === null) return temperature === 'cold';
  const table = weatherTableOf(campaign, climateId);
  const cold = table.filter((weather) => weather.temperature === 'cold');
  return sum(cold.map(({ weight }) => weight)) >= OFTEN * sum(table.map(({ weight }) => weight));
}

/** What a camp on this leg would lack against the cold, and what would mend that. */
function lackOn(campaign: Campaign, leg: Leg): { lack: string; mend: string } | null {
  if (leg.transport?.shelters) return null;
  if (hasNoCamps(leg.terrain, leg.transport)) return { lack: 'no shelter aboard', mend: 'cold gear' };
  if (!carries(campaign, 'tents')) return { lack: 'no tents', mend: 'tents or cold gear' };
  return leg.barren && !carries(campaign, 'fuel')
    ? { lack: 'no fuel to warm up by', mend: 'fuel or cold gear' }
    : null;
}

/** The plan assumes fair weather, but nights in the cold without tents or a fire kill within days. */
export function coldNights(campaign: Campaign): string | false {
  const bare = travellers(campaign).filter(({ coldGear }) => !coldGear);
  if (!campaign.rules.hazards.cold || bare.length === 0) return false;
  for (const leg of legsAhead(campaign)) {
    const want = isOftenCold(campaign, leg) ? lackOn(campaign, leg) : null;
    if (want)
      return `Expect cold on ${leg.name}, with ${want.lack} and no cold gear for ${someNames(bare)}. Add ${want.mend} under Protocols.`;
  }
  return false;
}
