import { newCampaign } from '../content';
import { Game, walker } from '.';
import { layLegs, type LegSetting, stop } from './route';

export const KINGS_ROAD: LegSetting = {
  name: 'King’s road',
  miles: 60,
  terrain: 'road',
  to: stop('Wellhead'),
};
export const DUNES: LegSetting = { name: 'The dunes', miles: 55, terrain: 'desert', to: stop('Port') };

/**
 * A new campaign of four walkers of Might 10, with nothing in their packs. The legs have no encounters and no weather,
 * so that every figure follows from the rules.
 */
export function fourWalkers(...legs: LegSetting[]): Game {
  const blank = newCampaign({ id: 'walkers', name: 'Walkers', ruleset: 'proficiency', seed: 1 });
  const game = new Game({ ...blank, party: ['Ann', 'Bo', 'Cy', 'Di'].map((name) => walker(name)) });
  game.campaign.protocols.forage = false;
  layLegs(game.whole, ...legs.map((leg) => ({ ...leg, checksPerDay: 0, climateId: null })));
  return game;
}

/** They have 40 rations, and 300 miles of road ahead. */
export function fourOnTheRoad(): Game {
  const game = fourWalkers({ name: 'The road', miles: 300, terrain: 'road', to: stop('Farhold') });
  game.campaign.supplies.rations = 40;
  return game;
}
