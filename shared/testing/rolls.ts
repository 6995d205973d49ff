import type { Creature, Purpose, Result, Subject, Test } from '../model';
import { prepareTest } from '../rules/checks';
import { blankCreature } from '../rules/tables';
import type { Game } from '.';

export const skill = (id: string): Subject => ({ kind: 'skill', id });
export const save = (id: string): Subject => ({ kind: 'save', id });

export function lastResult(game: Game): Result {
  return game.campaign.scene.lastCheck!.attempts[0]!.result!;
}

/** Makes one test with real dice. */
export function rolled(game: Game, test: Test, dice: number[], purpose?: Purpose): Result {
  game.play({ type: 'check', tests: [{ ...test, dice }], purpose });
  return lastResult(game);
}

/** What the circumstances make of a test: its mode, or `fails`. */
export function standing(game: Game, test: Omit<Test, 'dc'>): string {
  const { fails, mode } = prepareTest(game.campaign, { dc: 10, ...test });
  return fails === null ? mode : 'fails';
}

/** Puts one creature in the scene, and gives its id. */
export function addFoe(game: Game, name: string, changes: Partial<Creature> = {}, hidden = false): string {
  game.play({ type: 'addFoes', bands: [{ creature: blankCreature(name, name, changes), count: 1 }], hidden });
  return game.campaign.scene.foes.at(-1)!.id;
}
