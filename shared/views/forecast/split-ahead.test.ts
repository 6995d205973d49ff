import { expect, test } from 'vitest';
import { blankTransport } from '../../rules/travel';
import { goTo, pairAmong } from '../../testing/crossroads';
import { outlooksOf, purseFor } from './split-ahead';

/** A day's walk from a ferry whose fare is 80, with 100 coins. */
function beforeTheFerry() {
  const transport = { ...blankTransport('sea'), fare: 80 };
  const game = pairAmong(['home', 'quay', 24], ['quay', 'isle', 24, { countryId: 'sea', transport }]);
  game.campaign.supplies.purse = 100;
  game.play(goTo('isle'));
  return game.campaign;
}
const split = (changes) => ({ type: 'split', who: ['Ann'], ...changes });

test('the purse is shared by head, but for the fares that a group has ahead', () => {
  const campaign = beforeTheFerry();
  expect(purseFor(campaign, split({ goesOn: false }))).toBe(20);
  expect(purseFor(campaign, split({ goesOn: true }))).toBe(50);
});

test('a share that would strand a group says so', () => {
  const campaign = beforeTheFerry();
  expect(outlooksOf(campaign, split({ stores: { purse: 50 } }))).toMatchObject([
    { text: expect.stringMatching(/^The party gets stuck .*30 coins short/), isTroubled: true },
  ]);
  expect(outlooksOf(campaign, split({ stores: { purse: 20 } }))).toMatchObject([
    { text: expect.stringContaining('would reach isle'), isTroubled: false },
  ]);
});
