import { expect, test } from 'vitest';
import { blankPlace } from './blank';
import { placeCalled } from './places';

test.each([
  ["orrin's bell ", 'Orrin’s Bell'],
  ['COTE', 'Côte'],
  ['Cote', 'Cote'],
  ['Orrin', undefined],
])('“%s” means %s', (typed, meant) => {
  const places = ['Orrin’s Bell', 'Côte', 'Cote'].map((name) => blankPlace(name, name));
  expect(placeCalled({ places, ways: [] }, typed)?.name).toBe(meant);
});
