import { byId, refuse } from '../../core';
import type { Being, Campaign, Character } from '../../model';

export function isCharacter(being: Being): being is Character {
  return 'sheet' in being;
}

/** Alive, and so eats, carries and shares the group's dangers. */
export function isTraveller(character: Character): boolean {
  return character.death === null;
}

/** A traveller whose player is at the table. */
export function isFighter(character: Character): boolean {
  return isTraveller(character) && !character.absent;
}

export function travellers(campaign: Campaign): Character[] {
  return campaign.party.filter(isTraveller);
}

/** The living characters, and then the scene's foes. */
export function livingBeings({ party, scene }: Campaign): Being[] {
  return [...party.filter(isTraveller), ...scene.foes];
}

export function hasTravellers({ party }: Campaign): boolean {
  return party.some(isTraveller);
}

export function countTravellers(campaign: Campaign): number {
  let count = 0;
  for (const character of campaign.party) if (isTraveller(character)) count++;
  return count;
}

export function findBeing(campaign: Campaign, id: string): Being | undefined {
  return campaign.party.find((one) => one.id === id) ?? campaign.scene.foes.find((foe) => foe.id === id);
}

export function beingOf(campaign: Campaign, id: string): Being {
  return findBeing(campaign, id) ?? refuse('They are no longer in the scene.', 'missing');
}

export function isDead(being: Being): boolean {
  return isCharacter(being) && being.death !== null;
}

export function mustLive<Someone extends Being>(being: Someone): Someone {
  return isDead(being) ? refuse(`${being.name} is dead.`) : being;
}

export function livingBeing(campaign: Campaign, id: string): Being {
  return mustLive(beingOf(campaign, id));
}

export function livingCharacter(campaign: Campaign, id: string): Character {
  return mustLive(byId(campaign.party, id) ?? refuse('They are not in the party.', 'missing'));
}

/** Those on the other side who are still on their feet. */
export function opponentsOf(campaign: Campaign, being: Being): Being[] {
  const side: Being[] = isCharacter(being) ? campaign.scene.foes : campaign.party.filter(isFighter);
  return side.filter(({ health }) => health > 0);
}
