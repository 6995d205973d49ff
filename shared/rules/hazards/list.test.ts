import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR, plain } from '../../core';
import { readCampaignFile } from '../../io/file';
import { apply } from '../../play';
import { evenings } from '../../testing/random-play';
import { surroundingsOf } from '../surroundings';
import { isHarsh } from './hazard';
import { TIMERS } from './list';

test('a timer that says it is not running has nothing due, and changes nothing as time passes', () => {
  const skipped = new Set();
  fc.assert(
    fc.property(evenings, ({ start, moves }) => {
      let campaign = start();
      for (const move of moves) {
        campaign = apply(campaign, move(campaign)).campaign ?? campaign;
        const around = surroundingsOf(campaign);
        for (const character of campaign.party.filter(({ death }) => !death)) {
          for (const timer of TIMERS.filter(
            (one) => !(isHarsh(around) && one.startsIn?.(around)) && !one.runsFor?.(character),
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

test('a file from before a hazard existed opens with it switched on, and keeps its other settings', async () => {
  const url = new URL('../../io/file/fixtures/version-1.waybook', import.meta.url);
  const saved = JSON.parse(readFileSync(url, 'utf8'));
  const { rules, party } = saved.campaign;
  rules.hazards = { disease: false, hunger: true, thirst: true, cold: true };
  rules.cold.dc = 17;
  delete rules.heat;
  delete party[0].heat;
  const { campaign } = await readCampaignFile(JSON.stringify(saved));
  expect(campaign.rules).toMatchObject({
    hazards: { disease: false, heat: true },
    heat: { dc: 12 },
    cold: { dc: 17 },
  });
  expect(campaign.party[0].heat).toEqual({ strain: 0, rested: 0 });
});
