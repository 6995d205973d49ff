import { expect, test } from 'vitest';
import { newGame, walker } from '#shared/testing';
import { journalRows } from '#shared/views/journal';
import { eveningWith } from '../../shared/testing/secrets';
import { draw } from '../testing';
import { JournalRail } from './JournalRail';

const railOf = (game) => draw(game, <JournalRail />).all('log')[0];

test('the rail has each roll with its working, newest first, and folds the routine', () => {
  const rail = railOf(eveningWith(false));
  expect(rail.texts('h3')).toEqual([expect.stringMatching(/^Day 2/), expect.stringMatching(/^Day 1/)]);
  const entries = rail.having('data-entry');
  expect(entries[0].text).toContain('Wolf 2 takes 4 damage');
  const check = entries.find((entry) => entry.attribute('data-entry') === 'check');
  expect(check.text).toMatch(/1d20 12.*= 12 vs DC 30 Failure/);
  expect(rail.text).not.toContain('Ash, initiative');
  expect(rail.texts('button')).toContain('The fight, blow by blow (4 entries)');
});

test('a hungry party is one line in the rail, which opens', () => {
  const party = ['Ash', 'Bo', 'Cy'].map((name) => walker(name));
  const game = newGame({ party, legs: [{ miles: 500 }], rations: 0 });
  game.play({ type: 'travelDay' }, { type: 'answerShortage', served: [] });
  const rail = railOf(game);
  expect(rail.texts('button')).toContain('Ash, Bo and Cy have gone 1 day without food');
  expect(rail.having('data-entry').filter(({ text }) => text.includes('without food'))).toEqual([]);
  const entries = game.journal.map((entry, seq) => ({ ...entry, seq }));
  const opened = journalRows(entries, { isOpen: () => true });
  expect(opened.filter(({ entry }) => entry?.text.includes('without food'))).toHaveLength(3);
});
