import { byId } from '../core';
import { type Campaign, type Character, type Gear, STOCKS } from '../model';
import { conditionName, hasShown } from '../rules/ailments';
import { gearInWords, isWorthListing } from '../rules/gear';
import { badgesOf } from '../rules/hazards';
import type { Account } from '../wording';
import { milesTravelled, placeBefore, STEPS_PER_MILE } from '../world';

/** A stock as the players believe it to be. A dose spent on a disease that has yet to show would give it away. */
export function asKnown(
  { party, supplies }: Campaign,
  stock: (typeof STOCKS)[number],
  held = supplies[stock],
): number {
  const illnesses = stock === 'medicine' ? party.flatMap((character) => character.illnesses) : [];
  return held + illnesses.filter((illness) => illness.dosed && !hasShown(illness)).length;
}

export function visibleAilments(campaign: Campaign, character: Character): string[] {
  const { death, health, afflictions } = character;
  if (death) return [`Died of ${death.cause}`];
  const ailments = [
    health === 0 && 'Down',
    ...badgesOf(campaign, character).flatMap(({ seen }) => seen ?? []),
    ...afflictions.filter(({ startsAt }) => startsAt === null).map((one) => conditionName(campaign, one)),
  ];
  return [...new Set(ailments.filter((ailment) => ailment !== false))];
}

function gearAndOwner({ party }: Campaign, item: Gear): string {
  const owner = item.ownerId === undefined ? undefined : byId(party, item.ownerId);
  return gearInWords(item) + (owner ? ` (${owner.name})` : '');
}

/** Where the party stands, without secrets. The journal keeps it at each game session's and journey's end, for the recap. */
export function accountOf(campaign: Campaign): Account {
  const { journey, supplies } = campaign;
  const { rations, water, purse } = supplies;
  return {
    origin: campaign.origin.to.name,
    miles: milesTravelled(campaign),
    place: placeBefore(campaign, journey.behind.length).name,
    beyond: journey.progress / STEPS_PER_MILE,
    party: campaign.party.map((character) => ({
      name: character.name,
      health: character.health,
      of: character.maxHealth,
      exhaustion: character.exhaustion.length,
      ailments: visibleAilments(campaign, character),
      isDead: character.death !== null,
    })),
    stocks: { rations, water, medicine: asKnown(campaign, 'medicine'), purse },
    gear: supplies.gear.filter(isWorthListing).map((item) => gearAndOwner(campaign, item)),
    animals: supplies.animals.map(({ name }) => name),
  };
}
