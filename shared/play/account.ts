import type { Campaign, Character } from '../model';
import { conditionName, hasShown } from '../rules/ailments';
import { badgesOf } from '../rules/hazards';
import type { Account } from '../wording';
import { milesTravelled, placeBefore, STEPS_PER_MILE } from '../world';

/** The doses that the players believe they have. One spent on a disease that has yet to show would give it away. */
export function knownMedicine({ party, supplies }: Campaign): number {
  const illnesses = party.flatMap((character) => character.illnesses);
  return supplies.medicine + illnesses.filter((illness) => illness.dosed && !hasShown(illness)).length;
}

export function visibleAilments(campaign: Campaign, character: Character): string[] {
  const { death, health, staysBehind, afflictions } = character;
  if (death) return [`Died of ${death.cause}`];
  const ailments = [
    health === 0 && 'Down',
    ...badgesOf(campaign, character).flatMap(({ seen }) => seen ?? []),
    ...afflictions.filter(({ startsAt }) => startsAt === null).map((one) => conditionName(campaign, one)),
    staysBehind && 'Stays behind',
  ];
  return [...new Set(ailments.filter((ailment) => ailment !== false))];
}

/** Where the party stands, without secrets. The journal keeps it at each game session's and journey's end, for the recap. */
export function accountOf(campaign: Campaign): Account {
  const { journey, supplies } = campaign;
  const { rations, water, purse } = supplies;
  return {
    origin: journey.origin.name,
    miles: milesTravelled(journey),
    place: placeBefore(journey, journey.leg).name,
    beyond: journey.progress / STEPS_PER_MILE,
    party: campaign.party.map((character) => ({
      name: character.name,
      health: character.health,
      of: character.maxHealth,
      exhaustion: character.exhaustion.length,
      ailments: visibleAilments(campaign, character),
      isDead: character.death !== null,
    })),
    stocks: { rations, water, medicine: knownMedicine(campaign), purse },
    gear: supplies.gear.map(({ name }) => name),
    animals: supplies.animals.map(({ name }) => name),
  };
}
