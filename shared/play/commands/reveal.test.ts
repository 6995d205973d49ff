import { expect, test } from 'vitest';
import { patch } from '../../core';
import { surveyed } from '../../testing/surveyed';
import { forEachValue } from '../../world';
import { apply } from '../apply';

const row = (...cols: number[]) => cols.map((col) => ({ col, row: 0 }));

function knownTo({ campaign: { known } }) {
  const hexes = [];
  forEachValue(known.hexes, (col, row) => hexes.push(`${col},${row}`));
  return { ...known, hexes };
}

test('revealing hexes tells of the places and ways in them, but not of a hidden place or its path', () => {
  const game = surveyed();
  game.play({ type: 'revealMap', isKnown: false }, { type: 'revealHexes', hexes: row(4) });
  expect(knownTo(game)).toEqual({ hexes: ['4,0'], places: ['ford'], ways: ['home-ford', 'ford-port'] });
  game.play({ type: 'revealMap' });
  expect(knownTo(game)).toMatchObject({ hexes: { length: 600 }, places: ['ford', 'home', 'port'] });
  expect(knownTo(game).ways).not.toContain('ford-lair');
});

test('hiding forgets the places there, and a way once all of it is hidden', () => {
  const game = surveyed();
  game.play({ type: 'revealMap', isKnown: false }, { type: 'revealHexes', hexes: row(2, 4) });
  game.play({ type: 'revealHexes', hexes: row(4), isKnown: false });
  expect(knownTo(game)).toEqual({ hexes: ['2,0'], places: [], ways: ['home-ford'] });
});

test('undo takes a reveal back', () => {
  const { whole } = surveyed();
  const step = apply(whole, { type: 'revealHexes', hexes: row(4, 5) });
  expect(step.label).toBe('Reveal 2 hexes');
  expect(patch(step.campaign, step.undo)).toEqual(whole);
});

test('a reveal is for one group, until the groups join', () => {
  const game = surveyed();
  game.play({ type: 'revealMap', isKnown: false }, { type: 'split', who: ['Ann'] });
  const { groupId } = game.who('Ann');
  game.play({ type: 'revealHexes', hexes: row(9), groupId }, { type: 'revealHexes', hexes: row(8) });
  expect(knownTo(game).hexes).toEqual(['8,0']);
  game.play({ type: 'join', otherId: groupId });
  expect(knownTo(game).hexes).toEqual(['8,0', '9,0']);
});
