import { expect, test } from 'vitest';
import { newGame, walker } from '../../testing';
import { goTo, pairAmong } from '../../testing/crossroads';
import { centre, hex, paint, pairOnHexes } from '../../testing/hex-world';
import { QUIET, tableOf } from '../../testing/tables';
import { COACH } from '../../testing/travelling';
import { isRunningLow, planOf } from '../forecast';
import { encounterOddsOn, paceOnPlan } from './on-the-plan';
import { prospectOf } from './prospects';

test('a way’s days allow for a load that is eaten down', () => {
  const game = pairAmong(['home', 'port', 84]);
  // The two can carry 20, and eat 2 on the first evening: 12 miles at half pace, and then 72 at 24 a day.
  game.play({ type: 'setSupplies', changes: { rations: 21, water: 0, waterskins: 0 } });
  game.whole.rules.overloadSlows = true;
  const { route, campaign } = prospectOf(game.campaign, goTo('port'));
  expect(route.days).toBeCloseTo(4, 3);
  expect(paceOnPlan(campaign, campaign.legs[0])).toBeCloseTo(21, 2);
});

test('a short leg that they camp on counts the night’s check', () => {
  const night = { checksPerDay: 2, dayTableId: 'Calm', nightTableId: 'Half' };
  const legs = [
    { miles: 18, pace: 24, checksPerDay: 0 },
    { miles: 12, pace: 24, ...night },
  ];
  const game = newGame({ party: [walker('Ash')], legs });
  game.campaign.library.tables = [
    tableOf('Half', 'd2', [1, 1, '', QUIET], [2, 2, 'Wolves']),
    tableOf('Calm', 'd2', [1, 2, '', QUIET]),
  ];
  expect(encounterOddsOn(game.campaign, game.campaign.legs[1]).overLeg).toBe(0.5);
});

test('a closed way has no odds, and a party that waits at it is still warned of its food', () => {
  const game = pairAmong(['home', 'port', 24], ['home', 'mill', 24], ['mill', 'port', 24]);
  game.play(goTo('port'), { type: 'closeWay', id: 'home-port' });
  expect(prospectOf(game.campaign, { type: 'takeWay', wayId: 'home-port', toId: 'port' })).toBeUndefined();
  game.whole.rules.hazards.hunger = true;
  expect(isRunningLow(game.campaign, 'food', 1)).toBe(true);
});

test.each([
  [20, 15, 3],
  [4, 4, 0],
])(
  'with %i coins, a coach hired across three countries leaves %i and carries them over %i',
  (purse, left, ridden) => {
    const game = pairOnHexes();
    game.play(
      paint('road', hex(2)),
      { type: 'goTo', point: centre(4) },
      { type: 'setSupplies', changes: { purse } },
    );
    game.play({ type: 'adopt', choice: { kind: 'transport', transport: { ...COACH, fare: 5 } } });
    expect(planOf(game.campaign).fares).toBe(5);
    game.play({ type: 'montage' });
    const { supplies, journey } = game.campaign;
    expect([journey.behind.length, supplies.purse]).toEqual([3, left]);
    expect(journey.behind.filter(({ transport }) => transport)).toHaveLength(ridden);
  },
);
