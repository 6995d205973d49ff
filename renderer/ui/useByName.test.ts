import { expect, test } from 'vitest';
import { nameSorter } from './useByName';

test('records stay in order of name as they are added, renamed and deleted', () => {
  const sort = nameSorter();
  const [ten, two, ash] = ['Wolf 10', 'wolf 2', 'Ash'].map((name) => ({ id: name, name }));
  const ids = (records) => sort(records).map(({ id }) => id);
  expect(ids([ten, two])).toEqual(['wolf 2', 'Wolf 10']);
  expect(ids([ten, two, ash])).toEqual(['Ash', 'wolf 2', 'Wolf 10']);
  expect(ids([ten, two, { ...ash, name: 'Wolf 3' }])).toEqual(['wolf 2', 'Ash', 'Wolf 10']);
  expect(ids([ten])).toEqual(['Wolf 10']);
});
