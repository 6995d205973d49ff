import { expect, test } from 'vitest';
import { describeDifferences } from './differences';

test('a time is given in words', () => {
  expect(describeDifferences([{ path: ['duration'], mine: 7200, theirs: null }])).toEqual([
    'Duration: 2 hours → none',
  ]);
});

test('a difference names its place and both sides', () => {
  const start = 'A long and winding description that both sides share, up to ';
  expect(
    describeDifferences([
      { path: ['attacks', 0, 'poisonId'], mine: null, theirs: 'Venom' },
      { path: ['rows', 6], mine: undefined, theirs: { id: 'r', min: 7, text: 'Fog' } },
      { path: ['notes'], mine: `${start}here`, theirs: `${start}there` },
      { path: ['defence'], mine: 12, theirs: 14 },
    ]),
  ).toEqual([
    'Attack 1 poison: none → “Venom”',
    'Row 7: none → “Fog”',
    'Notes: “…s share, up to here” → “…s share, up to there”',
    'and more',
  ]);
});
