import { describe, expect, it } from 'vitest';
import { newDice, sum } from '../../core';
import { apply } from '../../play';
import type { Leg, Table } from '../../model';
import { newGame, walker } from '../../testing';
import { QUIET, tableOf } from '../../testing/tables';
import { chanceOnTable, coverageOf, rangeOdds } from '../tables';
import { chanceOfEncounter } from './odds';

const fifth = tableOf('Fifth', 'd100', [1, 80, '', QUIET], [81, 100, 'Wolves']);
const half = tableOf('Half', 'd2', [1, 1, '', QUIET], [2, 2, 'Owls']);
const always = tableOf('Always', 'd6', [1, 6, 'Rats']);
const chanceOn = (table: Table) => chanceOnTable(table, [fifth, half, always]);

it.each([
  ['d100', 81, 95, 0.15],
  ['d6', 5, 9, 2 / 6],
  ['2d6', 7, 7, 6 / 36],
  ['2d6', 10, 12, 6 / 36],
  ['1d6×10', 11, 19, 0],
  ['d1000000', 1, 250_000, 0.25],
])('the chance on %s of %i to %i', (die, min, max, chance) => {
  expect(rangeOdds(die)!({ min, max })).toBeCloseTo(chance, 12);
});

describe('one roll on a table', () => {
  it('counts gaps as quiet, and shared numbers once', () => {
    expect(chanceOn(tableOf('T', 'd10', [1, 3, 'A'], [3, 4, 'B'], [4, 6, '', QUIET]))).toBe(0.4);
  });

  it('follows sub-tables', () => {
    const links = (...tableIds: string[]) => ({ tableIds });
    const table = tableOf(
      'T',
      'd4',
      [1, 1, '', links('Fifth')],
      [2, 2, '', links('Fifth', 'Half')],
      [3, 4, '', QUIET],
    );
    expect(chanceOn(table)).toBeCloseTo((0.2 + (1 - 0.8 * 0.5)) / 4, 12);
    expect(chanceOn(tableOf('T', 'd4', [1, 1, 'A burnt cart', links('Fifth')]))).toBe(0.25);
  });

  it('is unknown, not guessed, for dice with too many totals', () => {
    expect(chanceOn(tableOf('T', '100d100000', [1, 1_000_000, 'A']))).toBeNull();
  });
});

describe('a leg', () => {
  function setting(changes: Partial<Leg>) {
    const game = newGame({
      party: [walker('Ash')],
      legs: [{ miles: 75, pace: 25, checksPerDay: 2, ...changes }],
    });
    game.campaign.library.tables = [fifth, half, always, tableOf('Calm', 'd2', [1, 2, '', QUIET])];
    return { game, odds: chanceOfEncounter(game.campaign, game.campaign.legs[0]!)! };
  }

  it('of three days has two nights, and most of three days', () => {
    const { odds } = setting({ dayTableId: 'Fifth', nightTableId: 'Half' });
    // Of the twelve hours from 06:00, nine follow setting out at 08:00, and eleven go up to arriving at 16:00.
    const [first, last] = [9 / 12, 11 / 12];
    expect(odds).toMatchObject({ byDay: 0.2, byNight: 0.5 });
    expect(odds.checks).toBeCloseTo(first + 3 + last, 12);
    expect(odds.inADay).toBeCloseTo(1 - 0.8 * 0.5, 12);
    expect(odds.overLeg).toBeCloseTo(1 - (1 - 0.2 * first) * 0.8 * (1 - 0.2 * last) * 0.5 ** 2, 12);
    expect(odds.expected).toBeCloseTo(0.2 * (first + 1 + last) + 1, 12);
  });

  it('weighs a part of the day that spans dusk by its hours', () => {
    const { odds } = setting({ checksPerDay: 3, dayTableId: 'Fifth', nightTableId: 'Half' });
    expect(odds.inADay).toBeCloseTo(1 - 0.8 * (1 - (0.2 + 0.5) / 2) * 0.5, 12);
  });

  it('adds its quiet share only to a table without one', () => {
    const { odds } = setting({ dayTableId: 'Always', nightTableId: 'Half', quietShare: 90 });
    expect(odds).toMatchObject({ byDay: 0.1, byNight: 0.5 });
  });

  it('has no encounters aboard safe transport', () => {
    const transport = { name: 'Coach', pace: 40, fare: 0, feeds: true, shelters: true };
    expect(setting({ dayTableId: 'Always', transport }).odds.overLeg).toBe(0);
  });

  it.each([
    [5, 2],
    [12.5, 2],
    [13, 1],
    [50, 3],
    [87, 5],
    [200, 6],
  ])('of %d miles at %i a day counts the checks that play makes, on average', (miles, checksPerDay) => {
    const { game, odds } = setting({ miles, checksPerDay, dayTableId: 'Calm' });
    const runs = Array.from({ length: 60 }, (_, seed) => {
      const { entries } = apply({ ...game.campaign.whole, dice: newDice(seed).state() }, { type: 'montage' });
      return entries.filter(({ kind }) => kind === 'encounter').length;
    });
    // Only the first part and the last are in doubt, so the mean's standard error is under 0.1.
    expect(Math.abs(sum(runs) / runs.length - odds.checks)).toBeLessThan(0.25);
  });
});

it('covers the die with quiet stretches, rows, overlaps and gaps', () => {
  const stretches = coverageOf(tableOf('T', 'd10', [1, 5, '', QUIET], [6, 8, 'A'], [8, 9, 'B']));
  expect(stretches.map(({ kind, chance }) => `${kind} ${chance}`)).toEqual([
    'quiet 0.5',
    'encounter 0.2',
    'overlap 0.1',
    'encounter 0.1',
    'gap 0.1',
  ]);
});
