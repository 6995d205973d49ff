import { expect, test } from 'vitest';
import { namesIn } from './names';

test.each([
  ['Bryn, Cato and Dagny', ['Bryn', 'Cato', 'Dagny']],
  ['Bryn, Cato, and Dagny', ['Bryn', 'Cato', 'Dagny']],
  ['Roland & Andy', ['Roland', 'Andy']],
  ['Skin and Bones, Cato,', ['Skin and Bones', 'Cato']],
  [' ', []],
])('the names in "%s"', (typed, names) => expect(namesIn(typed)).toEqual(names));
