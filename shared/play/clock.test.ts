import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '../core';
import { applySoundly, firstSample, Game } from '../testing';
import { answerFor, evenings, sampleUnder } from '../testing/random-play';

function throughJson(game) {
  game.whole = JSON.parse(JSON.stringify(game.whole));
}

function montage(campaign, slices, activity = 'travel') {
  const game = new Game(campaign);
  for (const seconds of slices) {
    game.play({ type: 'advance', hours: seconds / HOUR, activity, montage: true });
    throughJson(game);
  }
  return game;
}

test('ten days of the sample end the same in steps of 240, 24, 5 and 1 hours', () => {
  const [whole, ...sliced] = [240, 24, 5, 1].map((hours) =>
    montage(firstSample('salt'), Array(240 / hours).fill(hours * HOUR)),
  );
  expect(whole.campaign.clock).toBe((8 + 240) * HOUR);
  expect(whole.journal.filter(({ roll }) => roll).length).toBeGreaterThan(30);
  for (const game of sliced) {
    expect(game.whole).toEqual(whole.whole);
    expect(game.journal).toEqual(whole.journal);
  }
});

test('from any state of play, slicing time at any seconds changes nothing', () => {
  const slices = fc.array(fc.noBias(fc.integer({ min: 1, max: 40 * HOUR })), { minLength: 4, maxLength: 10 });
  let splitEvenings = 0;
  fc.assert(
    fc.property(
      evenings,
      slices,
      fc.constantFrom('travel', 'travel', 'rest'),
      ({ start, moves }, seconds, activity) => {
        let campaign = start();
        for (const move of moves) campaign = applySoundly(campaign, move(campaign)).campaign ?? campaign;
        for (const { id } of campaign.groups)
          for (const type of ['waiveHit', 'endFight'])
            campaign = applySoundly(campaign, { type, groupId: id }).campaign ?? campaign;
        if (campaign.groups.length > 1) splitEvenings++;
        const whole = montage(campaign, [seconds.reduce((sum, slice) => sum + slice)], activity);
        const sliced = montage(campaign, seconds, activity);
        expect(sliced.whole).toEqual(whole.whole);
        expect(sliced.journal).toEqual(whole.journal);
      },
    ),
    { seed: 7, numRuns: 20, endOnFailure: true },
  );
  expect(splitEvenings).toBeGreaterThan(5);
});

test.each(['proficiency', 'willpower'])(
  'with a GM answering every prompt, slicing changes nothing (%s)',
  (ruleset) => {
    const [whole, sliced] = [360, 7.5].map((hours) => {
      const game = new Game(sampleUnder(ruleset, 'prompts'));
      game.play({ type: 'editCharacter', id: game.campaign.party[0].id, changes: { rollsOwnDice: true } });
      game.play({
        type: 'exposeToDisease',
        who: [game.campaign.party[1].id],
        diseaseId: 'marsh-fever',
        save: false,
      });
      for (let passed = 0; passed < 360; passed += hours) {
        let next = { type: 'advance', hours, activity: 'travel' };
        for (; next; next = answerFor(game.campaign, 1) ?? (game.campaign.passage && { type: 'resume' })) {
          game.play(next);
          throughJson(game);
        }
      }
      return game;
    });
    expect(whole.journal.some(({ event }) => event?.type === 'dismissal')).toBe(true);
    expect(sliced.whole).toEqual(whole.whole);
    expect(sliced.journal).toEqual(whole.journal);
  },
);
