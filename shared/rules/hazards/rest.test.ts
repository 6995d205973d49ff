import { describe, expect, test } from 'vitest';
import { MINUTE, HOUR } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { newGame, walker } from '../../testing';
import { causesOf, fallIll, giveLevels, onTheRoad, PASS, until } from '../../testing/ailing';
import { COACH } from '../../testing/travelling';

const HURT = { health: 1, maxHealth: 21 };

function fightFor(game, minutes) {
  game.play({ type: 'startFight' }, { type: 'advance', hours: (minutes * MINUTE) / HOUR, activity: 'wait' });
}

const endFight = (game) => game.play({ type: 'endFight' });

/** Ash's health at each of so many dawns. */
function mornings(game, count, activity = 'travel') {
  return Array.from({ length: count }, () => (until(game, 6, activity), game.who('Ash').health));
}

describe.each(RULESET_IDS)('a long rest under %s', (ruleset) => {
  test('restores a quarter of full health, rounded up, and half with bed rest', () => {
    expect(mornings(onTheRoad(ruleset, HURT), 4)).toEqual([7, 13, 19, 21]);
    // The first day began with an hour's march.
    expect(mornings(onTheRoad(ruleset, HURT), 3, 'rest')).toEqual([7, 18, 21]);
  });

  test('is told as no more health than was lacking', () => {
    const game = onTheRoad(ruleset, { ...HURT, health: 19 });
    mornings(game, 1);
    expect(game.journal.map(({ text }) => text)).toContain('Ash regains 2 health from rest');
  });

  test.each([
    ['10%', true, [4, 9]],
    ['1/3', false, [8, 15]],
    ['2', true, [3, 7]],
    ['3d1', true, [4, 10]],
    ['', true, [1, 1]],
  ])('restores what the GM sets: “%s”, doubled by bed rest: %s', (amount, doubledInBed, expected) => {
    const game = onTheRoad(ruleset, HURT);
    game.play({ type: 'setRules', changes: { healing: { amount, doubledInBed } } });
    expect(mornings(game, 2, 'rest')).toEqual(expected);
  });

  test('restores nothing after a day without food', () => {
    const game = onTheRoad(ruleset, HURT);
    game.play({ type: 'setSupplies', changes: { rations: 1 } });
    expect(mornings(game, 2)).toEqual([7, 7]);
  });

  test.each([
    [60, 7, []],
    [61, 1, ['ordinary']],
  ])(
    'after %i minutes of fighting by night leaves %i health, and the disease still calls for its save',
    (minutes, health, levels) => {
      const game = newGame({ ruleset, party: [walker('Ash', { ...HURT, rollsOwnDice: true }, ruleset)] });
      fallIll(game);
      giveLevels(game, 1);
      until(game, 21.5, 'rest');
      // The first half hour is before bedtime.
      for (const part of [45, minutes - 15]) {
        fightFor(game, part);
        endFight(game);
      }
      until(game, 6, 'rest');
      expect([game.who('Ash').health, causesOf(game)]).toEqual([health, levels]);
      expect(game.campaign.dueRolls).toMatchObject([{ against: 'disease', bedRest: false }]);
    },
  );

  test('that ends during a fight does its good once the fight is over', () => {
    const game = onTheRoad(ruleset, HURT);
    until(game, 5.75);
    fightFor(game, 30);
    expect(game.who('Ash').health).toBe(1);
    endFight(game);
    expect(game.who('Ash').health).toBe(7);
  });

  test.each([true, false])(
    'is bed rest for a passenger only if the transport shelters them: %s',
    (shelters) => {
      const game = onTheRoad(ruleset, HURT, { transport: { ...COACH, fare: 0, shelters, byNight: true } });
      fallIll(game);
      until(game, 6);
      expect(game.campaign.dueRolls).toMatchObject([{ against: 'disease', bedRest: shelters }]);
      game.roll(PASS);
      expect(game.who('Ash').health).toBe(shelters ? 12 : 7);
    },
  );
});

test('a fight too short to move the clock still rules out bed rest', () => {
  const game = newGame({ party: [walker('Ash', HURT)] });
  game.play({ type: 'startFight' }, { type: 'rollInitiative' }, { type: 'endFight' });
  expect(mornings(game, 2, 'rest')).toEqual([7, 18]);
});

test('healing that is no share, number or dice is refused', () => {
  const changes = { healing: { amount: 'lots', doubledInBed: true } };
  expect(newGame().refusalOf({ type: 'setRules', changes }).message).toContain('25%');
});
