import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { stop } from '../../testing/route';
import { COACH, DAY_ON, giveAnimals, pairOn } from '../../testing/travelling';
import { planJourney } from '../../views/forecast/plan';
import { asTravelled, milesTravelled } from '../../world';
import { paceKeptOn } from './pace';
import { standstillsOf } from './standstill';

const pass = (hours) => ({ type: 'advance', hours, activity: 'travel' });
const heldUntil = (game) => standstillsOf(game.campaign)[0]?.until;
const lastHalt = (game) => game.journal.findLast(({ event }) => event?.type === 'halt');

/** At the inn at 16:00 on day 1, after a day at three miles an hour, with another such day to go. */
function atInn(nights) {
  const game = pairOn({ miles: 24, pace: 24, to: stop('Inn', { nights }) }, { miles: 24, pace: 24 });
  game.play(pass(8));
  return game;
}

function setNights(game, nights) {
  game.play({ type: 'planStop', legId: 'leg1', changes: { nights } });
}

describe('a stay', () => {
  test('is lengthened by resting first', () => {
    const game = atInn(7);
    expect(planJourney(game.campaign).arrivesAt).toBe(timeOn(8, 16));
    game.play({ type: 'adopt', choice: { kind: 'rest', days: 3 } });
    expect(planJourney(game.campaign).arrivesAt).toBe(timeOn(11, 16));
  });

  test('follows "Nights to stay" once the party is there, counted from the arrival', () => {
    const game = atInn(0);
    setNights(game, 3);
    expect(heldUntil(game)).toBe(timeOn(4, 8));
    game.play(pass(24));
    setNights(game, 2);
    expect(heldUntil(game)).toBe(timeOn(3, 8));
    setNights(game, 0);
    expect(heldUntil(game)).toBeUndefined();
  });

  test('at the journey’s end holds when a leg is added', () => {
    const game = pairOn({ miles: 25, to: stop('Inn', { nights: 2 }) });
    game.play(DAY_ON);
    game.play({ type: 'addLeg', id: 'on' });
    expect(heldUntil(game)).toBe(timeOn(3, 8));
  });

  test('ends at the hour of setting out, even if that is moved', () => {
    const game = atInn(2);
    game.play({ type: 'setRules', changes: { day: { ...game.campaign.rules.day, setOut: 7 } } });
    expect(heldUntil(game)).toBe(timeOn(3, 7));
  });

  test('does not make the march to it read as held up', () => {
    expect(lastHalt(atInn(1)).aside).toBe('24 mi to go');
  });
});

describe('lost hours', () => {
  test('outlast turning back, which ends a stay', () => {
    const game = atInn(5);
    game.play({ type: 'loseTime', hours: 10 }, { type: 'turnBack' });
    expect(heldUntil(game)).toBe(timeOn(3, 10));
  });

  test('come after a stay that is planned later', () => {
    const game = atInn(0);
    game.play({ type: 'loseTime', hours: 2 }, { type: 'stay', days: 2 });
    expect(heldUntil(game)).toBe(timeOn(4, 10));
    game.play({ type: 'stay', days: 0 });
    expect(heldUntil(game)).toBeUndefined();
  });
});

test.each([
  [0, 2],
  [8, 2],
  [18, 2],
  [22, 3],
])('"Travel a day", %i hours after setting out, runs to the morning of day %i', (hours, day) => {
  const game = pairOn({ miles: 500 });
  game.play(pass(hours), DAY_ON);
  expect(game.campaign.clock).toBe(timeOn(day, 8));
});

describe('the first march of a return', () => {
  test('leaves out the last miles of the way there', () => {
    const game = pairOn({ miles: 53 });
    game.play({ type: 'montage' }, { type: 'longRest' }, { type: 'turnBack' }, DAY_ON);
    expect(lastHalt(game)).toMatchObject({ text: 'The party halts after 25 mi', aside: '28 mi to go' });
  });

  test('says how much of the day went before the turn', () => {
    const game = pairOn({ miles: 500, pace: 24 });
    game.play(DAY_ON, pass(1), { type: 'turnBack' }, DAY_ON);
    expect(lastHalt(game).aside).toBe('3 mi of it before turning back; 6 mi to go');
  });
});

test('a leg is shown as it was travelled, whatever was on offer or changed later', () => {
  const game = pairOn({ miles: 50, transport: COACH }, { miles: 100 });
  const shown = () =>
    game.campaign.legs.map((leg) => [
      asTravelled(game.campaign, leg).transport?.name,
      paceKeptOn(game.campaign, leg),
    ]);
  expect(shown()[0]).toEqual(['Coach', 40]);
  game.play(DAY_ON, { type: 'answerFare', choice: 'ownWay' });
  expect(shown()[0]).toEqual([undefined, 25]);
  game.play(DAY_ON);
  giveAnimals(game, 'horse', 'horse');
  expect(milesTravelled(game.campaign)).toBe(50);
  expect(shown()).toEqual([
    [undefined, 25],
    [undefined, 50],
  ]);
});
