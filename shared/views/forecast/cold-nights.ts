import { fewNames, sum } from '../../core';
import type { Campaign, Leg } from '../../model';
import { travellers } from '../../rules/party';
import { carries } from '../../rules/surroundings';
import { weatherTableOf } from '../../rules/travel';

/** A stray frost is not worth a warning. */
const OFTEN = 1 / 4;

function isOftenCold(campaign: Campaign, { temperature, climateId }: Leg): boolean {
  if (temperature !== 'mild' || climateId === null) return temperature === 'cold';
  const table = weatherTableOf(campaign, climateId);
  const cold = table.filter((weather) => weather.temperature === 'cold');
  return sum(cold.map(({ weight }) => weight)) >= OFTEN * sum(table.map(({ weight }) => weight));
}

/** The plan assumes fair weather, but nights in the cold without tents kill within days. */
export function coldNights(campaign: Campaign): string | false {
  if (!campaign.rules.hazards.cold || carries(campaign, 'tents')) return false;
  const bare = travellers(campaign).filter(({ coldGear }) => !coldGear);
  const leg = campaign.legs
    .slice(campaign.journey.behind.length)
    .find((ahead) => !ahead.transport?.shelters && isOftenCold(campaign, ahead));
  return (
    bare.length > 0 &&
    leg !== undefined &&
    `Expect cold on ${leg.name}, with no tents and no cold gear for ${fewNames(bare)}. Both are under Protocols.`
  );
}
