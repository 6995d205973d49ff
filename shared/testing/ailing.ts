import { DAY, HOUR } from '../core';
import type { Character, Leg, RulesetId } from '../model';
import { FEVER, type Game, newGame, walker } from '.';

/** Dice that pass and fail every save in these tests, and are no natural 1 or 20. */
export const PASS = 19;
export const FAIL = 2;

/** Ash, who has no bonus to any roll and rolls their own dice, a mile down a very long road at 09:00 on day 1. */
export function onTheRoad(
  ruleset: RulesetId,
  ash: Partial<Character> = {},
  leg: Partial<Leg> = {},
  others: Character[] = [],
): Game {
  const game = newGame({
    ruleset,
    party: [walker('Ash', { rollsOwnDice: true, ...ash }, ruleset), ...others],
    legs: [{ miles: 5000, ...leg }],
  });
  game.play(
    { type: 'setProtocols', changes: { askWhenShort: false, giveMedicine: false } },
    { type: 'advance', hours: 1, activity: 'travel' },
  );
  return game;
}

export function causesOf(game: Game, who = 'Ash'): string[] {
  return game.who(who).exhaustion.map(({ cause, diseaseId }) => diseaseId ?? cause);
}

/** What each waiting roll is for. */
export function waitingFor(game: Game): string[] {
  return game.campaign.dueRolls.map((due) =>
    due.kind === 'save' ? due.against : due.kind === 'loss' ? `${due.cause} loss` : due.kind,
  );
}

/** Runs the clock to the next time that it is this hour, or until something waits. */
export function until(game: Game, hour: number, activity: 'travel' | 'rest' = 'travel'): void {
  const seconds = (hour * HOUR - (game.campaign.clock % DAY) + DAY) % DAY || DAY;
  game.play({ type: 'advance', hours: seconds / HOUR, activity });
}

export function fallIll(game: Game, diseaseId = 'fever', who = 'Ash'): void {
  game.play({ type: 'exposeToDisease', who: [who], diseaseId, save: false });
}

/** Marches to each dawn in turn and types in its one save. Gives the exhaustion after each. */
export function nights(game: Game, ...dice: number[]): number[] {
  return dice.map((die) => {
    until(game, 6);
    game.roll(die);
    return game.who('Ash').exhaustion.length;
  });
}

export function giveLevels(game: Game, count: number, cause: 'ordinary' | 'hunger' = 'ordinary'): void {
  for (let level = 0; level < count; level++)
    game.play({ type: 'addExhaustion', who: 'Ash', level: { cause, diseaseId: null } });
}

/** Ash and Bo have no bonus to any roll and roll their own dice. It is 08:00 on day 1 of a long, quiet road. */
export function twoWalkers(ruleset: RulesetId = 'proficiency', ash: Partial<Character> = {}): Game {
  const own = { rollsOwnDice: true, health: 20, maxHealth: 20 };
  const party = [walker('Ash', { ...own, ...ash }, ruleset), walker('Bo', own, ruleset)];
  return newGame({ ruleset, party, legs: [{ miles: 500 }] });
}

/** One failed save from death. */
export function onTheBrink(): Partial<Character> {
  return {
    rollsOwnDice: false,
    exhaustion: Array.from({ length: 5 }, () => ({ cause: 'disease', diseaseId: FEVER.id })),
    illnesses: [{ diseaseId: FEVER.id, onsetAt: null, successes: 0, dosed: false }],
  };
}
