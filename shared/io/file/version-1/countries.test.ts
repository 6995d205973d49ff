import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STARTING_LIBRARY } from '../../../content';
import { byId } from '../../../core';
import { readCampaignFile } from '../read';

async function libraryAfter(change) {
  const saved = JSON.parse(readFileSync(new URL('../fixtures/version-1.waybook', import.meta.url), 'utf8'));
  change(saved.campaign.library);
  return (await readCampaignFile(JSON.stringify(saved))).campaign.library;
}

test('a library that the GM left alone becomes today’s starting library', async () => {
  const library = await libraryAfter(() => {});
  const sorted = (records) => records.toSorted((a, b) => a.id.localeCompare(b.id));
  for (const [shelf, records] of Object.entries(STARTING_LIBRARY))
    expect(sorted(library[shelf])).toEqual(sorted(records));
});

test('what the GM deleted stays deleted, and their own Jungle keeps its name', async () => {
  const library = await libraryAfter((old) => {
    old.tables = old.tables.filter(({ id }) => id !== 'omens');
    old.creatures = old.creatures.filter(({ id }) => id !== 'wolf');
    for (const row of old.tables.flatMap(({ rows }) => rows))
      Object.assign(row, { tableIds: [], creatures: [] });
    old.tables.push({ ...old.tables[0], id: 'mine', name: 'Jungle' });
  });
  expect([byId(library.tables, 'omens'), byId(library.creatures, 'wolf')]).toEqual([undefined, undefined]);
  expect(['mine', 'jungle'].map((id) => byId(library.tables, id).name)).toEqual(['Jungle', 'Jungle (2)']);
  expect(byId(library.countries, 'tundra')).toMatchObject({ dayTableId: 'tundra', climateId: 'arctic' });
});
