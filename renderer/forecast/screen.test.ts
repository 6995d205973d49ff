import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STARTING_LIBRARY } from '#shared/content';
import type { Campaign } from '#shared/model';
import { applySoundly } from '#shared/testing';
import {
  barToForecast,
  catching,
  diseasesToCourt,
  firstChoices,
  Forecaster,
  leftOut,
  plansFor,
  searchForRemedy,
  summarise,
  warningsOf,
} from '#shared/views/forecast';
import { campaignOf } from '#shared/world';
import { goTo, pairAmong } from '../../shared/testing/crossroads';
import { evenings } from '../../shared/testing/random-play';
import { verdictOf } from './words';

const roughly = (campaign: Campaign) => summarise(campaign, new Forecaster(campaign, 1).play(0, 2));

/** All that the Forecast screen works out, on two runs of each plan. */
function expectEveryPlanInWords(campaign: Campaign): void {
  const courted = diseasesToCourt(campaign).map((disease) => catching(campaign, disease));
  const words = [...leftOut(campaign), ...warningsOf(campaign)];
  for (const { name, note = '', campaign: tried } of plansFor(campaign, [
    ...firstChoices(campaign),
    ...courted,
  ]))
    words.push(name, note, ...(tried ? Object.values(verdictOf(tried, roughly(tried))) : []));
  const search = searchForRemedy(campaign);
  let step = search.next();
  while (!step.done) step = search.next(step.value.campaigns.map(roughly));
  expect([...words, step.value?.best?.name].join()).not.toMatch(/undefined|NaN|Infinity/);
}

test.each(STARTING_LIBRARY.countries.map(({ id }) => id))('a way through %s has its plans', (countryId) => {
  const game = pairAmong(['home', 'port', 60, { countryId }]);
  game.whole.library = structuredClone(STARTING_LIBRARY);
  game.play(goTo('port'));
  expectEveryPlanInWords(game.campaign);
});

test('so has any state of play', () => {
  let tried = 0;
  fc.assert(
    fc.property(evenings, ({ start, moves }) => {
      let whole = start();
      for (const move of moves.slice(0, 25)) whole = applySoundly(whole, move(whole)).campaign ?? whole;
      if (barToForecast(campaignOf(whole)) !== null) return;
      tried++;
      expectEveryPlanInWords(campaignOf(whole));
    }),
    { seed: 5, numRuns: 8, endOnFailure: true },
  );
  expect(tried).toBeGreaterThan(3);
});
