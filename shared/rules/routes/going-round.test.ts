import { describe, expect, test } from 'vitest';
import { dayOf, timeOn } from '../../core';
import { Game } from '../../testing';
import { goTo, routeInWords, walk, whereIs } from '../../testing/crossroads';
import { pairAmongTowns } from '../../testing/towns';
import { forecast, planOf, warningsOf } from '../../views/forecast';
import { publicEntries } from '../../views/player';

const MONTAGE = { type: 'montage', stopForReminders: false };

describe('a closed way', () => {
  const CLOSE = { type: 'closeWay', id: 'home-a' };

  test('is avoided by a route', () => {
    const game = pairAmongTowns(['home', 'a', 24], ['home', 'b', 48], ['b', 'a', 48]);
    game.play(CLOSE, goTo('a'));
    expect(routeInWords(game)).toEqual(['48 b', '48 a']);
  });

  test('stops a group at its start until it is opened', () => {
    const game = pairAmongTowns(['home', 'a', 24]);
    game.play(goTo('a'), CLOSE, MONTAGE);
    expect([whereIs(game), game.campaign.journey.stuck?.cause]).toEqual([
      game.campaign.origin.to.name,
      'closed',
    ]);
    game.play({ ...CLOSE, closed: false }, MONTAGE);
    expect(whereIs(game)).toBe('a');
  });

  test('lets a group that is on it go on to either end', () => {
    for (const turn of [[], [{ type: 'turnBack' }]]) {
      const game = pairAmongTowns(['home', 'a', 24]);
      game.play(goTo('a'), walk(2), CLOSE, ...turn, MONTAGE);
      expect(game.campaign.journey.behind.at(-1).end).toEqual({ placeId: turn.length > 0 ? 'home' : 'a' });
    }
  });
});

describe('a montage that comes to a closed way', () => {
  const stage = (kind, day) => ({
    type: 'putReminder',
    reminder: { id: kind, at: timeOn(day, 12), text: 'The bridge', effects: [{ kind, wayId: 'a-b' }] },
  });

  /** A day to each of `a`, `b` and `c`. The bridge after `a` shuts on day 1, and the way from `a` to `c` by `ford` loses three days. */
  function atTheBridge(...commands) {
    const game = pairAmongTowns(
      ['home', 'a', 24],
      ['a', 'b', 24],
      ['b', 'c', 24],
      ['a', 'ford', 48],
      ['ford', 'c', 72],
    );
    game.play(goTo('c'), stage('closeWay', 1), ...commands);
    return game;
  }

  /** The places reached and the last day, which the forecast must agree with. */
  function played(game) {
    const days = forecast(game.whole, { runs: 2, seed: 1 }).arrival?.days ?? [];
    game.play(MONTAGE);
    const { journey, clock } = game.campaign;
    expect(days).toEqual(journey.ahead.length > 0 ? [] : [{ day: dayOf(clock), chance: 1 }]);
    return [journey.behind.map(({ endName }) => endName).join(' '), dayOf(clock)];
  }

  test.each([
    ['goes round if it stays shut', [], ['a ford c', 6]],
    ['goes round if that is quicker than waiting', [stage('openWay', 7)], ['a ford c', 6]],
    ['waits if that is quicker', [stage('openWay', 3)], ['a b c', 5]],
    ['stops if the protocol says so', [{ type: 'setProtocols', changes: { goRound: false } }], ['a', 2]],
    ['stops if the other way is shut too', [{ type: 'closeWay', id: 'ford-c' }], ['a', 2]],
    ['waits for weeks if it must', [{ type: 'closeWay', id: 'ford-c' }, stage('openWay', 31)], ['a b c', 33]],
    ['but not for months', [{ type: 'closeWay', id: 'ford-c' }, stage('openWay', 33)], ['a', 2]],
    [
      'takes no way that loses months',
      [{ type: 'editWay', id: 'ford-c', changes: { miles: 800 } }],
      ['a', 2],
    ],
    ['finds no hidden place', [{ type: 'editPlace', id: 'ford', changes: { hiddenDc: 10 } }], ['a', 2]],
  ])('%s', (_, commands, expected) => {
    expect(played(atTheBridge(...commands))).toEqual(expected);
  });

  test('comes back for a planned stay', () => {
    const game = atTheBridge();
    game.play({ type: 'planStop', legId: game.campaign.journey.ahead[1].id, changes: { nights: 2 } });
    expect(played(game)).toEqual(['a ford c b c', 9]);
  });

  test('ends at the place that it was asked to end at', () => {
    const game = atTheBridge();
    game.play({ ...MONTAGE, toEndOfLeg: game.campaign.journey.ahead[1].id });
    expect([whereIs(game), routeInWords(game)]).toEqual(['b', ['24 c']]);
  });

  test.each([3, 7])('does the same hour by hour, if it opens on day %i', (day) => {
    const start = atTheBridge(stage('openWay', day)).whole;
    const [whole, sliced] = [140, 5].map((hours) => {
      const game = new Game(start);
      for (let passed = 0; passed < 140; passed += hours) game.play({ ...walk(hours), montage: true });
      return game;
    });
    expect(whereIs(whole)).toBe('c');
    expect([sliced.whole, sliced.journal]).toEqual([whole.whole, whole.journal]);
  });

  test('tells the players of no way that they have yet to take', () => {
    const game = atTheBridge();
    game.play({ ...MONTAGE, days: 2 });
    expect(game.journal.map(({ aside }) => aside)).toContain('By a-ford and ford-c');
    expect(JSON.stringify(publicEntries(game.journal))).not.toContain('ford-c');
  });

  test('is foretold by the plan, which names the way', () => {
    expect(planOf(atTheBridge().campaign).stuck.reason).toMatch(
      /^a-b is closed\. .* go round by a-ford and ford-c\.$/,
    );
    expect(warningsOf(atTheBridge(stage('openWay', 3)).campaign)).toContainEqual(
      expect.stringMatching(/held up on day 2, at a: a-b is closed until day 3\. [^.]*\.$/),
    );
  });
});

test('played day by day, a group at a closed way waits for the GM', () => {
  const game = pairAmongTowns(['home', 'a', 24], ['home', 'b', 24], ['b', 'a', 24]);
  game.play(goTo('a'), { type: 'closeWay', id: 'home-a' }, { type: 'travelDay' });
  expect(routeInWords(game)).toEqual(['24 a']);
});
