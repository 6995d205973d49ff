import { expect, it } from 'vitest';
import { DIALOGS } from '../ailments/dialogs';
import { search } from './search';

const items = [
  { label: 'Time travel', kind: 'Table' },
  { label: 'Travel a day', kind: '' },
  { label: 'Travel', kind: 'Screen' },
  { label: 'Éowa Marsh', kind: 'Character' },
  { label: 'Marsh fever', kind: 'Disease' },
];
const find = (query: string) => search(items, query).map((item) => item.label);

it('puts an exact name before those that begin with it or hold it', () => {
  expect(find('travel')).toEqual(['Travel', 'Travel a day', 'Time travel']);
});

it('ignores accents, case and word order, and narrows by kind', () => {
  expect(find('MARSH eowa')).toEqual(['Éowa Marsh']);
  expect(find('disease marsh')).toEqual(['Marsh fever']);
});

it('gives everything in order for no query, and nothing for scattered letters', () => {
  expect(search(items, ' ')).toEqual(items);
  expect(find('tvd')).toEqual([]);
});

it('finds a place by its notes, after everything that is found by name', () => {
  const places = [
    { label: 'Eelgate', kind: 'Place', notes: 'The ferryman’s son has the **fever**.' },
    ...items,
  ];
  expect(search(places, 'fever').map(({ label }) => label)).toEqual(['Marsh fever', 'Eelgate']);
  expect(search(places, "eelgate ferryman's")).toEqual([places[0]]);
});

it.each([
  ['Deal damage', 'damage'],
  ['Expose to a disease', 'disease'],
])('finds a dialog by its title, “%s”', (title, id) => {
  const dialogs = DIALOGS.map((dialog) => ({ ...dialog, kind: '' }));
  expect(search(dialogs, title)).toMatchObject([{ id }]);
});
