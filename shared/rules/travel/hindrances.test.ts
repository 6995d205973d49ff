import { describe, expect, test } from 'vitest';
import { dayOf, timeOn } from '../../core';
import { newGame, walker } from '../../testing';
import { COACH, DAY_ON, giveAnimals } from '../../testing/travelling';
import { milesTravelled } from '../../world';

const MARCH = { type: 'advance', hours: 8, activity: 'travel', montage: true };

function onRoad(size, rations, leg = {}) {
  const party = Array.from({ length: size }, (_, at) => walker(`W${at}`));
  const game = newGame({ party, rations, legs: [{ terrain: 'road', miles: 600, ...leg }] });
  game.whole.rules.overloadSlows = true;
  return game;
}

function milesInADay(game) {
  game.play(MARCH);
  return milesTravelled(game.campaign);
}

const paralyse = (game, who) => game.play({ type: 'addCondition', who: [who], conditionId: 'paralysed' });

describe('the helpless', () => {
  test.each([
    { size: 3, down: 1, animals: [], miles: 15 },
    { size: 2, down: 1, animals: [], miles: 0 },
    { size: 5, down: 2, animals: [], miles: 0 },
    { size: 4, down: 2, animals: ['mule'], miles: 15 },
    { size: 2, down: 1, animals: ['mule'], miles: 30 },
    { size: 2, down: 1, animals: ['horse', 'horse'], miles: 60 },
    { size: 2, down: 1, animals: ['horse', 'mule'], miles: 60 },
    { size: 2, down: 2, animals: ['horse', 'horse'], miles: 0 },
  ])('$size with $down down and $animals go $miles miles', ({ size, down, animals, miles }) => {
    const game = onRoad(size, 10);
    giveAnimals(game, ...animals);
    for (const character of game.whole.party.slice(0, down)) character.health = 0;
    expect(milesInADay(game)).toBe(miles);
  });

  test.each(['asleep', 'paralysed'])('a party that is all %s goes nowhere', (conditionId) => {
    const game = onRoad(2, 10);
    game.play({ type: 'addCondition', who: ['W0', 'W1'], conditionId });
    expect(milesInADay(game)).toBe(0);
  });

  test('a transport takes them', () => {
    const game = onRoad(2, 10, { transport: { ...COACH, fare: 0 } });
    paralyse(game, 'W0');
    expect(milesInADay(game)).toBeCloseTo(40);
  });

  test('a montage waits for the fallen to come round, and gives up on the paralysed after three days', () => {
    const [fallen, stiff] = [onRoad(2, 20, { miles: 30 }), onRoad(2, 20, { miles: 30 })];
    fallen.who('W0').health = 0;
    paralyse(stiff, 'W0');
    for (const game of [fallen, stiff]) game.play({ type: 'montage' });
    expect([milesTravelled(fallen.campaign), dayOf(fallen.campaign.clock)]).toEqual([30, 2]);
    expect([milesTravelled(stiff.campaign), stiff.campaign.clock]).toEqual([0, timeOn(4, 8)]);
  });
});

describe('load', () => {
  test.each([
    [20, 30],
    [21, 15],
    [40, 15],
    [41, 0],
    [100_000, 0],
  ])('two who can carry 20 take %i rations %i miles', (rations, miles) => {
    expect(milesInADay(onRoad(2, rations))).toBe(miles);
  });

  test('with the switch off it slows nobody', () => {
    const game = onRoad(2, 100_000);
    game.play({ type: 'setRules', changes: { overloadSlows: false } });
    expect(milesInADay(game)).toBe(30);
  });

  test('a transport takes any', () => {
    expect(milesInADay(onRoad(2, 100_000, { transport: { ...COACH, fare: 0 } }))).toBeCloseTo(40);
  });

  test('the party speeds up as it eats it', () => {
    const game = onRoad(2, 22);
    game.play(DAY_ON, DAY_ON);
    expect(milesTravelled(game.campaign)).toBe(45);
  });

  test('nobody fills their waterskins until they are overloaded', () => {
    const game = onRoad(2, 16);
    game.campaign.supplies.waterskins = 6;
    expect(milesInADay(game)).toBe(30);
    expect(game.campaign.supplies.water).toBe(4);
  });
});
