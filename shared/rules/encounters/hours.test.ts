import { expect, test } from 'vitest';
import { HOUR, timeOn } from '../../core';
import type { Leg } from '../../model';
import { newGame, walker } from '../../testing';
import { QUIET, tableOf } from '../../testing/tables';

const DAYS = 100;

function onTheRoad(legs: Partial<Leg>[], seed = 1) {
  const game = newGame({
    seed,
    party: [walker('Ash')],
    legs: legs.map((leg) => ({ miles: 5000, pace: 24, dayTableId: 'Calm', ...leg })),
  });
  game.campaign.library.tables = [tableOf('Calm', 'd2', [1, 2, '', QUIET])];
  return game;
}

const checksIn = (entries) => entries.filter(({ kind }) => kind === 'encounter');

test.each([
  [1, [0]],
  [2, [0, 12]],
  [3, [0, 8, 16]],
  [5, [0, 5, 10, 15, 20]],
])('%i a day fall one in each part, at any of its whole hours', (checksPerDay, firstHours) => {
  const entries = checksIn(onTheRoad([{ checksPerDay }]).play({ type: 'montage', days: DAYS + 1 }));
  const hours = entries
    .map(({ at }) => (at - timeOn(2, 6)) / HOUR)
    .filter((hour) => hour >= 0 && hour < DAYS * 24);
  const parts = hours.map(
    (hour) => Math.floor(hour / 24) * checksPerDay + firstHours.findLastIndex((first) => first <= hour % 24),
  );
  expect(parts).toEqual(Array.from({ length: DAYS * checksPerDay }, (_, part) => part));
  expect(hours.every(Number.isInteger)).toBe(true);
  expect(new Set(hours.map((hour) => hour % 24)).size).toBeGreaterThanOrEqual(22);
  expect(entries.every(({ secret }) => secret)).toBe(true);
});

test('the hours are the same however time is sliced, across legs of differing danger', () => {
  const legs = [2, 5, 0, 3].map((checksPerDay) => ({ checksPerDay, miles: 20, to: { passThrough: true } }));
  const [whole, sliced] = [onTheRoad(legs), onTheRoad(legs)];
  const advance = (hours: number) => ({ type: 'advance', hours, activity: 'travel' }) as const;
  whole.play(advance(72));
  for (let slice = 0; slice < 96; slice++) sliced.play(advance(0.75));
  expect(checksIn(whole.journal).length).toBeGreaterThan(3);
  expect(sliced.journal).toEqual(whole.journal);
  expect(sliced.campaign.nextCheck).toEqual(whole.campaign.nextCheck);
});

test('changing country every hour neither adds checks nor dodges them', () => {
  // A day spends 4 marching hours at 2 checks a day, and the other 20 at 4.
  const legs = Array.from({ length: 8 * 50 }, (_, index) => ({
    miles: 3,
    checksPerDay: index % 2 === 0 ? 4 : 2,
  }));
  const made = checksIn(onTheRoad(legs).play({ type: 'montage', days: 49 })).length;
  expect(Math.abs(made - 49 * ((4 * 2 + 20 * 4) / 24))).toBeLessThan(20);
});
