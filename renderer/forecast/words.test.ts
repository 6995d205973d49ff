import { expect, test } from 'vitest';
import { newGame, walker } from '#shared/testing';
import { forecast } from '#shared/views/forecast';
import { verdictOf } from './words';

function verdictOn(legs, rations = 50) {
  const game = newGame({ party: [walker('Ash')], legs, rations });
  game.play({ type: 'setSupplies', changes: { water: 0, waterskins: 0 } });
  return verdictOf(game.campaign, forecast(game.whole, { runs: 10, seed: 1 }));
}

test('a doomed party is told the cause, the leg and the day, and no day of arrival', () => {
  const { lead, rest } = verdictOn([{ name: 'The White Waste', miles: 400, dry: true }]);
  expect(lead).toMatch(/^They will probably not make it: thirst, on the White Waste, about day \d\.$/);
  expect(rest).not.toMatch(/day/);
});

test('a party that is stuck is told why', () => {
  expect(verdictOn([{ name: 'The Mere', terrain: 'water' }]).lead).toBe(
    'They will probably not make it: no way over the water, on the Mere, about day 1.',
  );
});

test('a safe trip gives the day, and its main risk if it has one', () => {
  // 100 miles at 25 a day take three suppers.
  const legs = [{ name: 'The Moor', miles: 100 }];
  expect(verdictOn(legs)).toMatchObject({
    lead: expect.stringMatching(/^They should reach .* about day 4 /),
    rest: 'Nothing on the way is likely to harm them.',
  });
  expect(verdictOn(legs, 2).rest).toMatch(/main risk is running out of food, on the Moor, about day 3/);
});
