import { expect, test } from 'vitest';
import { newGame, walker } from '#shared/testing';
import { forecast } from '#shared/views/forecast';
import { pushingOnInWords, verdictOf } from './words';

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

function moor() {
  const game = newGame({ party: [walker('Ash')], legs: [{ name: 'The Moor', miles: 100 }], rations: 50 });
  return { game, safe: forecast(game.whole, { runs: 10, seed: 1 }) };
}

test('a death leads the verdict from one journey in ten, though they will probably all arrive', () => {
  const { game, safe } = moor();
  const leadAt = (chance: number) =>
    verdictOf(game.campaign, {
      ...safe,
      anyDeath: chance,
      allArrive: 1 - chance,
      firstDeaths: [{ cause: 'wounds', chance, legIndex: 0, day: 2 }],
    }).lead;
  expect(leadAt(0.09)).toMatch(/^They should reach/);
  expect(leadAt(0.39)).toBe('The chance of a death is 39%: most likely wounds, on the Moor, about day 2.');
  expect(leadAt(0.5)).toMatch(/^Someone will probably die/);
});

test('a risk on the way is not called the main one beside deaths after arrival', () => {
  const { game, safe } = moor();
  const { rest } = verdictOf(game.campaign, {
    ...safe,
    anyDeath: 0.05,
    allArrive: 0.95,
    laterDeath: 0.19,
    firstDeaths: [{ cause: 'wounds', chance: 0.05, legIndex: 0, day: 2 }],
  });
  expect(rest).toMatch(/^The main risk on the way is wounds.* a death on the way is 5%.* 24% in all\.$/);
});

test('a safe trip that misses its deadline is not shown as good', () => {
  const { game, safe } = moor();
  const toneAt = (chance: number) => verdictOf(game.campaign, { ...safe, deadlines: [{ chance }] }).tone;
  expect([toneAt(0.9), toneAt(0.1)]).toEqual(['good', 'warn']);
});

test('not arriving is split into dying and being stuck, where both happen', () => {
  const { game, safe } = moor();
  const where = { legIndex: 0, day: 2 };
  const { rest } = verdictOf(game.campaign, {
    ...safe,
    anyDeath: 0.04,
    allArrive: 0.94,
    endings: { arrived: 0.94, lost: 0.04, capped: 0.02 },
    firstDeaths: [{ cause: 'wounds', chance: 0.04, ...where }],
    stuck: [{ cause: 'helpless', chance: 0.02, ...where }],
  });
  expect(rest).toContain(
    'is 6%: 4% that all die, and 2% that they are stuck with too few left on their feet.',
  );
});

test('two causes of death that the runs cannot tell apart are both named', () => {
  const { game, safe } = moor();
  const leadAt = (chance: number) =>
    verdictOf(game.campaign, {
      ...safe,
      runs: 1000,
      anyDeath: 0.2 + chance,
      allArrive: 0.8 - chance,
      firstDeaths: [
        { cause: 'thirst', chance: 0.2, legIndex: 0, day: 3 },
        { cause: 'wounds', chance, legIndex: 0, day: 2 },
      ],
    }).lead;
  expect(leadAt(0.19)).toMatch(/thirst, on the Moor, about day 3, or else wounds\.$/);
  expect(leadAt(0.05)).toMatch(/thirst, on the Moor, about day 3\.$/);
});

test('a way that goes by its country’s name is told by where it leads', () => {
  expect(verdictOn([{ name: 'Desert', miles: 400, dry: true }]).lead).toMatch(/thirst, on the way to /);
});

test('the heading tells of a rest that has been decided on', () => {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 100 }] });
  expect(pushingOnInWords(game.campaign)).toBe('If they push on');
  game.play({ type: 'adopt', choice: { kind: 'rest', days: 3 } });
  expect(pushingOnInWords(game.campaign)).toBe('If they stay until day 4, then push on');
});
