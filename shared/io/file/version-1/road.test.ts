import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { byId } from '../../../core';
import { defaultRules } from '../../../play/blank';
import { carries } from '../../../rules/gear';
import { campaignOf } from '../../../world';
import { readCampaignFile } from '../read';

async function opened(change = () => {}) {
  const file = JSON.parse(readFileSync(new URL('../fixtures/version-1.waybook', import.meta.url), 'utf8'));
  change(file.campaign);
  return campaignOf((await readCampaignFile(JSON.stringify(file))).campaign);
}

test('an old campaign keeps its DC guide, and only a new one has a step between 10 and 15', async () => {
  expect((await opened()).rules.dcGuide.map(({ dc }) => dc)).toEqual([5, 10, 15, 20, 25]);
  expect(defaultRules().dcGuide.map(({ dc }) => dc)).toEqual([5, 10, 12, 15, 20, 25]);
});

test('an old campaign takes the new defaults', async () => {
  const campaign = await opened((old) => Object.assign(old.supplies, { water: 0, waterskins: 0 }));
  const { prices, overloadSlows, forageHours } = defaultRules();
  expect(campaign.rules).toMatchObject({ prices, overloadSlows, forageHours });
  expect(campaign).toMatchObject({ protocols: { forage: true }, supplies: { waterskins: 18 } });
  expect(byId(campaign.library.countries, 'desert').forageDc).toBe(20);
  expect(campaign.legs.at(-1).transport.byNight).toBe(true);
  expect(carries(campaign, 'boat')).toBe(false);
});

test('it keeps the foraging figures and prices that its GM changed', async () => {
  const { library, rules } = await opened(({ rules }) => {
    rules.forage = { dc: 11, finds: '2d4', hours: 3 };
    rules.prices.ration = 0.5;
  });
  for (const country of library.countries) expect(country).toMatchObject({ forageDc: 11, forageFood: '2d4' });
  expect(rules).toMatchObject({ forageHours: 3, prices: { ration: 0.5 } });
});

test('a party that was to cross water by itself has a boat', async () => {
  expect(carries(await opened(({ journey }) => (journey.legs.at(-1).transport = null)), 'boat')).toBe(true);
});

test('a transport that stood for a patrolled road only spares the checks', async () => {
  const transport = { name: 'Patrolled road', pace: 30, fare: 0, feeds: true, shelters: false };
  const { legs } = await opened(({ journey }) => Object.assign(journey.legs.at(-2), { transport }));
  expect(legs.at(-2)).toMatchObject({ transport: null, checksPerDay: 0 });
});

test.each([
  ['The Narrows', true],
  ['Down the river', false],
])('a Water leg called “%s” is neither drink nor pasture: %s', async (name, isSalt) => {
  const { legs } = await opened(({ journey }) => Object.assign(journey.legs.at(-1), { name }));
  expect(legs.at(-1)).toMatchObject({ terrain: 'water', dry: isSalt, barren: isSalt });
});
