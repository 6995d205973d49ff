import type { NewGear } from '../model';
import { type Clothing, putGear, USUAL_GEAR } from '../rules/gear';
import type { Game } from '.';

/** Puts things in the group's packs, each with its name for an id. */
export function withGear(game: Game, ...things: (Partial<NewGear> & { name: string })[]): Game {
  for (const thing of things)
    putGear(game.campaign.supplies, { id: thing.name, count: 1, load: 0, value: 0, ...thing });
  return game;
}

export function dressed(game: Game, use: Clothing, who = ['Ash']): Game {
  return withGear(game, ...who.map((ownerId) => ({ ...USUAL_GEAR[use], ownerId })));
}
