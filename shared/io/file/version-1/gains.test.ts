import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STARTING_LIBRARY } from '../../../content';
import { termInWords, termsOf } from '../../../rules/tables';
import { readCampaignFile } from '../read';

const saved = readFileSync(new URL('../fixtures/version-1.waybook', import.meta.url), 'utf8');
const givingIn = ({ rows }) => rows.flatMap(termsOf).map(termInWords);

test('stock rows give and take what those of a new campaign do, unless they were reworded', async () => {
  const file = JSON.parse(saved);
  const old = file.campaign.library.tables;
  const desert = old.find(({ id }) => id === 'desert');
  desert.rows.find(({ text }) => text.startsWith('A seam')).text = 'A seam weeps, and is patched in time.';
  const { tables } = (await readCampaignFile(JSON.stringify(file))).campaign.library;
  for (const stock of STARTING_LIBRARY.tables.filter(({ id }) => old.some((table) => table.id === id))) {
    const table = tables.find(({ id }) => id === stock.id);
    expect(givingIn(table)).toEqual(stock.id === 'desert' ? [] : givingIn(stock));
  }
  expect(givingIn(tables.find(({ id }) => id === 'desert-night'))).toEqual(['gives 1d6+1 water']);
});
