import { expect, test } from 'vitest';
import { blankPlace } from './blank';
import { changesOfKind, placeCalled } from './places';

test.each([
  ["orrin's bell ", 'Orrin’s Bell'],
  ['COTE', 'Côte'],
  ['Cote', 'Cote'],
  ['Orrin', undefined],
])('“%s” means %s', (typed, meant) => {
  const places = ['Orrin’s Bell', 'Côte', 'Cote'].map((name) => blankPlace(name, name));
  expect(placeCalled({ places, ways: [] }, typed)?.name).toBe(meant);
});

test('a place that becomes a town gets an inn, and a town that has none gets none by growing', () => {
  const place = blankPlace('a', 'Alder');
  expect(changesOfKind(place, 'town')).toEqual({ kind: 'town', feeds: true, shelters: true });
  expect(changesOfKind(place, 'ruin')).toEqual({ kind: 'ruin' });
  expect(changesOfKind({ ...place, kind: 'town' }, 'city')).toEqual({ kind: 'city' });
});
