import { campaignOf } from '../../world';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR, plain } from '../../core';
import { readCampaignFile } from '../../io/file';
import { apply, brokenInvariants } from '../../play';
import { newGame, walker } from '../../testing';
import { evenings } from '../../testing/random-play';
import { surroundingsOf } from '../surroundings';
import { isHarsh } from './hazard';
import { HAZARD_FIGURES, HAZARDS, isSwitchedOn, SWITCHED_HAZARDS, TIMERS } from './list';

test('a timer that says it is not running has nothing due, and changes nothing as time passes', () => {
  const skipped = new Set();
  fc.assert(
    fc.property(evenings, ({ start, moves }) => {
      let whole = start();
      for (const move of moves) {
        whole = apply(whole, move(whole)).campaign ?? whole;
        const campaign = campaignOf(whole);
        const around = surroundingsOf(campaign);
        for (const character of campaign.party.filter(({ death }) => !death)) {
          for (const timer of TIMERS.filter(
            (one) => !(isHarsh(around) && one.startsIn?.(around)) && !one.runsAmong?.([character]),
          )) {
            const [later, dueRolls] = [plain(character), []];
            timer.pass({ campaign: { ...campaign, dueRolls } }, later, around, HOUR);
            expect([timer.dueIn(campaign, character, around), later, dueRolls]).toEqual([
              Infinity,
              character,
              [],
            ]);
            skipped.add(timer);
          }
        }
      }
    }),
    { seed: 6, numRuns: 10, endOnFailure: true },
  );
  expect(skipped.size).toBe(TIMERS.length);
}, 60_000);

function savedByFirstRelease() {
  return JSON.parse(
    readFileSync(new URL('../../io/file/fixtures/version-1.waybook', import.meta.url), 'utf8'),
  );
}

test('a file of the first release keeps the figures and switches that its GM changed, and no others', async () => {
  const saved = savedByFirstRelease();
  saved.campaign.rules.hazards.disease = false;
  saved.campaign.rules.cold.dc = 17;
  const { rules } = (await readCampaignFile(JSON.stringify(saved))).campaign;
  expect(rules.figures).toEqual({ coldDc: 17 });
  expect(SWITCHED_HAZARDS.filter(({ id }) => !isSwitchedOn(rules, id))).toMatchObject([{ id: 'disease' }]);
});

test('it heals by the new default unless its GM had set a number, and has tents if its gear names them', async () => {
  const saved = savedByFirstRelease();
  const opened = async () => (await readCampaignFile(JSON.stringify(saved))).campaign;
  const usual = await opened();
  expect(usual.rules.healing).toEqual({ amount: '25%', doubledInBed: true });
  expect(usual.groups[0].supplies.gear.filter(({ use }) => use === 'tents')).toMatchObject([
    { name: 'Tents and bedrolls', use: 'tents' },
  ]);
  saved.campaign.rules.healthPerLongRest = 5;
  expect((await opened()).rules.healing).toEqual({ amount: '5', doubledInBed: false });
});

test('a figure is refused outside its own range, and is not stored at its usual value', () => {
  const game = newGame();
  expect(game.refusalOf({ type: 'setFigure', id: 'heatDc', value: 101 }).message).toContain('100');
  game.play(
    { type: 'setFigure', id: 'interlude', value: 101 },
    { type: 'setFigure', id: 'heatDc', value: 12 },
  );
  expect(game.campaign.rules.figures).toEqual({ interlude: 101 });
});

test('no two hazards share the name of a save or a figure, and a save that none calls for is a fault', () => {
  const saves = Object.values(HAZARDS).flatMap((hazard) => Object.keys(hazard.saves));
  for (const names of [saves, HAZARD_FIGURES.map(({ id }) => id)]) expect(names).toEqual([...new Set(names)]);
  const { campaign, whole } = newGame({ party: [walker('Ash')] });
  campaign.dueRolls.push({ kind: 'save', against: 'boredom', who: 'Ash', failed: null });
  expect(brokenInvariants(whole)).toMatchObject([{ message: 'No hazard calls for this save.' }]);
});
