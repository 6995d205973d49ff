import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '../../model/sheet';
import { type Game, newGame, walker } from '../../testing';
import { causesOf, FAIL, fallIll, onTheRoad, PASS, until, waitingFor } from '../../testing/ailing';
import { currentEndurance } from '../rulesets';

/** Marches through so many evening meals, typing `die` for each loss. Gives the days on which one fell. */
function meals(game: Game, days: number, die = 1): number[] {
  const losses: number[] = [];
  for (let day = 1; day <= days; day++) {
    until(game, 18);
    if (game.campaign.dueRolls.length === 0) continue;
    losses.push(day);
    game.roll(die);
  }
  return losses;
}

const endurance = (game: Game) => currentEndurance(game.who('Ash'));
const diceRolled = (game: Game) => game.journal.flatMap(({ roll }) => roll?.dice ?? []);

describe.each(RULESET_IDS)('going without under %s', (ruleset) => {
  function starving(leg = {}) {
    const game = onTheRoad(ruleset, {}, leg);
    game.play({ type: 'setSupplies', changes: { rations: 0 } });
    return game;
  }
  /** A day out from the last water, with none in the skins. */
  function parched() {
    const game = onTheRoad(ruleset, {}, { dry: true });
    game.play({ type: 'setSupplies', changes: { water: 0 } });
    until(game, 18);
    return game;
  }

  test('a day that began beside water is a watered day, and the next is not', () => {
    const game = parched();
    expect([game.who('Ash').daysWithout.water, causesOf(game), waitingFor(game)]).toEqual([0, [], []]);
    meals(game, 1);
    expect(causesOf(game)).toEqual(['thirst', 'thirst']);
  });

  test('a fed day takes one day off the count toward the next d6, and does not clear it', () => {
    const game = starving();
    meals(game, 5);
    game.play({ type: 'setSupplies', changes: { rations: 2 } });
    // Five without, less two fed, is three: four more make seven. A week later comes the next.
    expect(meals(game, 13)).toEqual([6, 13]);
  });

  test('15 days without food is one level and a d6 on days 7 and 14', () => {
    const game = starving();
    expect(meals(game, 15, 3)).toEqual([7, 14]);
    expect([causesOf(game), diceRolled(game), endurance(game)]).toEqual([['hunger'], ['1d6', '1d6'], 4]);
  });

  test('the level comes with the second missed meal', () => {
    const game = starving();
    meals(game, 1);
    expect(causesOf(game)).toEqual([]);
    meals(game, 1);
    expect(causesOf(game)).toEqual(['hunger']);
  });

  test('three days without water is two levels and three d4', () => {
    const game = parched();
    expect(meals(game, 3, 2)).toEqual([1, 2, 3]);
    expect([causesOf(game), diceRolled(game), endurance(game)]).toEqual([
      ['thirst', 'thirst'],
      ['1d4', '1d4', '1d4'],
      4,
    ]);
  });

  test('one fed day ends the level, and Endurance returns at a point a day up to the full score', () => {
    const game = starving();
    meals(game, 7, 2);
    game.play({ type: 'setSupplies', changes: { rations: 10 } });
    const days = [1, 2, 3].map(() => (meals(game, 1), [causesOf(game).length, endurance(game)]));
    expect(days).toEqual([
      [0, 9],
      [0, 10],
      [0, 10],
    ]);
  });

  test('one watered day ends both levels, and Endurance returns at two points a day', () => {
    const game = parched();
    meals(game, 1, 3);
    game.play({ type: 'setSupplies', changes: { water: 10 } });
    const days = [1, 2].map(() => (meals(game, 1), [causesOf(game).length, endurance(game)]));
    expect(days).toEqual([
      [0, 9],
      [0, 10],
    ]);
  });

  test('by the house rule the exhaustion comes again every period', () => {
    const [hungry, thirsty] = [starving(), parched()];
    for (const game of [hungry, thirsty])
      game.play({ type: 'setRules', changes: { repeats: { food: true, water: true } } });
    meals(hungry, 6);
    meals(thirsty, 3);
    expect(causesOf(hungry)).toHaveLength(3);
    expect(thirsty.campaign.prompts).toMatchObject([{ kind: 'death', cause: 'thirst' }]);
  });

  test('switched off, neither does any harm', () => {
    const game = starving({ dry: true });
    game.play({
      type: 'setRules',
      changes: { hazards: { ...game.campaign.rules.hazards, hunger: false, thirst: false } },
    });
    expect([meals(game, 8), causesOf(game)]).toEqual([[], []]);
  });

  test('at Endurance 0 the GM rules, and sparing gives back a point of what took the last', () => {
    const game = parched();
    game.play(
      { type: 'setSupplies', changes: { rations: 0 } },
      { type: 'setEnduranceLost', who: 'Ash', cause: 'hunger', points: 7 },
    );
    meals(game, 1, 4);
    expect(game.campaign.prompts).toMatchObject([{ kind: 'death', who: 'Ash', cause: 'thirst' }]);
    expect(game.who('Ash').death).toBeNull();
    game.play({ type: 'answerDeath', dies: false });
    expect(game.who('Ash').enduranceLost).toEqual({ hunger: 7, thirst: 2, cold: 0 });
  });

  test('a montage counts Endurance 0 as death', () => {
    const game = parched();
    game.play({ type: 'advance', hours: 240, activity: 'travel', montage: true });
    expect(game.who('Ash').death?.cause).toBe('thirst');
  });

  test('ill, starving and cold at once: each level leaves only by its own rule', () => {
    const game = starving();
    meals(game, 2);
    fallIll(game);
    game.play({ type: 'setScene', changes: { temperature: 'cold' } });
    /** Rests until an hour, with one die for the disease and another for the cold. */
    function restUntil(hour: number, dice: Record<string, number>) {
      until(game, hour, 'rest');
      while (game.campaign.dueRolls.length > 0)
        game.roll(...waitingFor(game).map((what) => dice[what] ?? PASS));
      return causesOf(game);
    }
    expect(restUntil(22, { coldByFire: FAIL })).toEqual(['hunger', 'cold']);
    // A night's rest removes nothing while all three hold.
    expect(restUntil(6, { disease: FAIL })).toEqual(['hunger', 'cold', 'fever']);
    expect(restUntil(6, { disease: FAIL })).toEqual(['hunger', 'cold', 'fever', 'fever']);
    expect(restUntil(6, { disease: PASS })).toEqual(['hunger', 'cold', 'fever']);
    game.play({ type: 'setSupplies', changes: { rations: 10 } });
    expect(restUntil(18, {})).toEqual(['cold', 'fever']);
    game.play({ type: 'setCampGear', use: 'tents', has: true });
    expect(restUntil(6, { disease: FAIL })).toEqual(['fever', 'fever']);
  });
});

test('one ration a day cannot keep six alive', () => {
  const game = newGame({ party: 'ABCDEF'.split('').map((name) => walker(name)) });
  for (let day = 0; day < 120 && game.campaign.party.every(({ death }) => !death); day++)
    game.play(
      { type: 'setSupplies', changes: { rations: 1 } },
      { type: 'advance', hours: 24, activity: 'rest', montage: true },
    );
  expect(game.campaign.party.map(({ death }) => death?.cause)).toContain('hunger');
});
