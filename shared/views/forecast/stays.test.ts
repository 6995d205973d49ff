import { expect, test } from 'vitest';
import { dayOf } from '../../core';
import { morningAfter } from '../../rules/surroundings';
import { type Game, newGame, walker } from '../../testing';
import { stop } from '../../testing/route';
import { adviceOf, adviceOnMontage, adviceUntil, outlookOfStop, warningsOf } from '.';

/** Ash and a hireling at 1 a day, where an inn asks 2 a head. The first meal is on day 1. */
function pair(purse: number, rations: number, legs: Parameters<typeof newGame>[0] = {}): Game {
  const game = newGame({ party: [walker('Ash'), walker('Bo', { role: 'hireling' })], rations, ...legs });
  Object.assign(game.whole.rules.prices, { inn: 2, wage: 1 });
  game.play({ type: 'gainOrLose', purse });
  return game;
}

const resting = ({ campaign }: Game, days: number) =>
  adviceUntil(campaign, morningAfter(campaign, days), 'rest');

test('a stay at an inn says what gives out, on the days on which it then does', () => {
  const game = pair(15, 4);
  game.play({ type: 'editPlace', id: 'home', changes: { feeds: true } });
  expect(resting(game, 3)).toEqual({ cost: 'It takes 15 coins from the purse.', warnings: [] });
  expect(resting(game, 6).warnings).toEqual([
    'The purse cannot pay the inn for everyone from day 4.',
    'Wages go unpaid from day 4.',
    'Food runs out on day 6.',
  ]);
  const entries = game.play({ type: 'advance', hours: 6 * 24, activity: 'rest', montage: true });
  const dayOfFirst = (type: string) =>
    dayOf(entries.find(({ event }) => (event as { type: string }).type === type)!.at);
  expect(['campsOutside', 'goesWithout'].map(dayOfFirst)).toEqual([4, 6]);
});

test('time that ends before the meal costs nothing, and time that ends on it does', () => {
  const { campaign } = pair(0, 0);
  expect(adviceUntil(campaign, campaign.clock + 9 * 3600, 'wait').warnings).toEqual([]);
  expect(adviceUntil(campaign, campaign.clock + 10 * 3600, 'wait').warnings).toHaveLength(2);
});

test('a group that keeps apart pays no inn, and eats its own food', () => {
  const game = pair(100, 4);
  game.play(
    { type: 'editPlace', id: 'home', changes: { feeds: true, kind: 'town' } },
    { type: 'startOutbreak', placeId: 'home', diseaseId: 'fever', stage: 'raging' },
    { type: 'keepApart', isApart: true },
  );
  expect(resting(game, 4)).toEqual({
    cost: 'It takes 4 coins from the purse.',
    warnings: ['Food runs out on day 3.'],
  });
});

test('another group’s wants are told too', () => {
  const game = pair(100, 4);
  game.play({ type: 'split', who: ['Bo'] });
  expect(resting(game, 3).warnings).toEqual([
    'Food runs out on day 3.',
    'Bo’s group: Food runs out on day 3.',
  ]);
});

test('nights planned at a stop count what the road there has used', () => {
  // Day 1 is on the road, for a wage. Days 2 and 3 at the inn take the other 10 coins.
  const legs = [{ miles: 40, to: stop('Eelgate', { feeds: true, nights: 3 }) }];
  const { campaign } = pair(11, 20, { legs });
  expect(adviceOf(outlookOfStop(campaign, 0))).toEqual({
    cost: 'It takes 10 coins from the purse.',
    warnings: ['The purse cannot pay the inn for everyone from day 4.', 'Wages go unpaid from day 4.'],
  });
  expect(warningsOf(campaign)).toContain('At Eelgate: Wages go unpaid from day 4.');
});

test('a montage warns of what gives out before it ends, and of nothing after', () => {
  // At 25 miles a day the first leg ends on day 2 and the second on day 6, each before supper.
  const { campaign } = pair(3, 4, { legs: [{ miles: 45 }, { miles: 100 }] });
  const both = ['Food runs out on day 3.', 'Wages go unpaid from day 4.'];
  expect(adviceOnMontage(campaign, { days: 2 })).toEqual({
    cost: 'It takes 2 coins from the purse.',
    warnings: [],
  });
  expect(adviceOnMontage(campaign, { days: 4 }).warnings).toEqual(both);
  expect(adviceOnMontage(campaign, { toEndOfLeg: 'leg1' }).warnings).toEqual([]);
  expect(adviceOnMontage(campaign, { toEndOfLeg: 'leg2' }).warnings).toEqual(both);
  expect(adviceOnMontage(pair(1, 2, { legs: [{ miles: 45 }] }).campaign, { days: 30 }).warnings).toEqual([]);
});
