import { newCampaign } from '../content';
import type { RulesetId } from '../model';
import { blankProfile } from '../rules/party';
import { Game } from '.';
import { layLegs, type LegSetting } from './route';

/** A campaign as the app makes one, with every default. Its characters are blank, and each id is the name. */
export function realGame(ruleset: RulesetId, names: string[], ...legs: LegSetting[]): Game {
  const game = new Game(newCampaign({ id: 'test', name: 'Test', ruleset, seed: 1 }));
  game.play({ type: 'addCharacters', profiles: names.map((name) => blankProfile(ruleset, name, name)) });
  layLegs(game.whole, ...legs);
  return game;
}
