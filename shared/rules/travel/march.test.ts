import { expect, test } from 'vitest';
import { timeOn } from '../../core';
import { newGame, sheetWith, walker } from '../../testing';
import { milesTravelled } from '../../world';
import { capacityOf } from '../supplies';
import { blankRow } from '../tables';

test('four walkers, three days along a dangerous leg: 75 miles, 28 rations, 6 checks', () => {
  const party = [14, 12, 10, 8].map((might) =>
    walker(`M${might}`, { sheet: sheetWith('proficiency', { scores: { might } }) }),
  );
  const game = newGame({
    party,
    rations: 40,
    legs: [{ miles: 200, terrain: 'open', checksPerDay: 2, dayTableId: 'calm' }],
  });
  game.campaign.library.tables.push({
    id: 'calm',
    name: 'Calm',
    die: '1d100',
    rows: [blankRow(1, 100, { quiet: true })],
  });
  expect(capacityOf(game.campaign)).toBe(44);

  game.play({ type: 'travelDay' }, { type: 'travelDay' }, { type: 'travelDay' });

  expect(game.campaign.clock).toBe(timeOn(4, 8));
  expect(milesTravelled(game.campaign)).toBe(75);
  expect(game.campaign.supplies.rations).toBe(28);
  const checks = game.journal.filter(({ kind }) => kind === 'encounter').map(({ at }) => at);
  // One in each half of a day that begins at dawn.
  expect(checks.map((at) => Math.floor((at - timeOn(1, 6)) / (12 * 3600)))).toEqual([0, 1, 2, 3, 4, 5]);
});
