import { expect, test } from 'vitest';
import { STARTING_LIBRARY } from '../../../content';
import { byId } from '../../../core';
import { addTempers } from './fights';

function oldLibrary() {
  const isNew = (key: string) => key === 'temper' || key === 'fearless';
  return JSON.parse(JSON.stringify(STARTING_LIBRARY, (key, value) => (isNew(key) ? undefined : value)));
}

test('stock creatures and rows get their tempers, in a campaign or a pack', () => {
  const [campaign, pack] = [{ library: oldLibrary() }, { library: oldLibrary() }];
  addTempers({ campaign });
  addTempers(pack);
  expect([campaign.library, pack.library]).toEqual([STARTING_LIBRARY, STARTING_LIBRARY]);
});

test('a stock row to which the GM has given other creatures is left alone', () => {
  const library = oldLibrary();
  const row = byId(library.tables, 'upland-night').rows.find(({ text }) => text.includes('all ribs'));
  row.creatures = [{ creatureId: 'commoner', count: '1' }];
  addTempers({ library });
  expect(row.temper).toBeUndefined();
});
