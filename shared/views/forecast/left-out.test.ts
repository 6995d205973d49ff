import { expect, test } from 'vitest';
import { blankTrapDesign } from '../../rules/perception';
import { blankCreature, blankRow } from '../../rules/tables';
import { newGame, walker } from '../../testing';
import { COACH } from '../../testing/travelling';
import { leftOut } from './left-out';

const ALWAYS = 'Whatever the players think of.';

function journey(leg) {
  const game = newGame({ party: [walker('Ann'), walker('Bo')], legs: [{ miles: 50, ...leg }] });
  const { library, rules } = game.campaign;
  const table = (id, ...rows) => ({ id, name: id, die: '1d1', rows: rows.map((row) => blankRow(1, 1, row)) });
  library.creatures.push(blankCreature('wolf', 'Wolf'));
  library.tables.push(
    table('Moor', { quiet: true }, { text: 'Mist' }, { takes: { hours: '1' } }, { tableIds: ['Signs'] }),
    table('Signs', { text: 'A crow' }, { creatures: [{ creatureId: 'wolf', count: '1' }] }),
    table('Elsewhere', { text: 'Sand' }),
  );
  rules.hazards.gettingLost = true;
  return game;
}

test('lists the rows that are only text, on the tables that the journey rolls', () => {
  const leg = { checksPerDay: 1, dayTableId: 'Moor' };
  expect(leftOut(journey(leg).campaign)).toEqual([
    '2 encounters that only you can play out, on Moor and Signs.',
    ALWAYS,
  ]);
  expect(leftOut(journey({ ...leg, transport: COACH }).campaign)).toEqual([ALWAYS]);
  expect(leftOut(journey({ ...leg, checksPerDay: 0 }).campaign)).toEqual([ALWAYS]);
});

test('lists missing tables, traps at the end and what is switched off', () => {
  const game = journey({ checksPerDay: 1, name: 'The Heath' });
  const design = { ...blankTrapDesign(game.campaign), name: 'Pit' };
  game.play({ type: 'putTrap', id: 'pit', design, placeId: game.campaign.legs[0].to.id });
  game.whole.rules.hazards.thirst = false;
  expect(leftOut(game.campaign)).toEqual([
    'Encounters by day where there is no table: The Heath.',
    'Traps at the journey’s end, which are yours to play: Pit.',
    'What you have switched off: thirst.',
    ALWAYS,
  ]);
});
