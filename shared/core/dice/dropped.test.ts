import { expect, it } from 'vitest';
import { parseDice } from './parse';
import { droppedFaces } from './roll';

it.each([
  ['4d6kh3', [5, 6, 2, 5], [2]],
  ['4d6kh3', [3, 3, 3, 3], [3]],
  ['1d4 + 2d20kl1 + 3', [1, 17, 4], [1]],
  ['3d6', [1, 2, 3], []],
  ['4d6kh3', [], []],
])('%s showing %j drops the dice at %j', (text, faces, places) => {
  expect(droppedFaces(parseDice(text), faces)).toEqual(places);
});
