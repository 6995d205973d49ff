import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { stop } from '../../testing/route';
import { calmTable, DAY_ON, giveAnimals, pairOn } from '../../testing/travelling';
import { formatDistance, fromUnits, milesTravelled } from '../../world';
import { capacityOf, loadOf } from '../supplies';
import { dressed } from '../../testing/gear';

const miles = (game) => milesTravelled(game.campaign);

describe('a day’s pace', () => {
  test.each(
    Object.entries({ road: 30, open: 25, forest: 22, hills: 22, desert: 22, mountains: 20, swamp: 20 }),
  )('on foot over %s is %i miles', (terrain, expected) => {
    const game = pairOn({ miles: 500, terrain });
    game.play(DAY_ON);
    expect(miles(game)).toBe(expected);
  });

  test.each([
    [['horse', 'horse'], 60],
    [['exceptional', 'exceptional'], 100],
    [['exceptional', 'horse'], 60],
    [['exceptional'], 30],
    [['horse', 'mule'], 30],
    [['exceptional', 'exceptional', 'horse', 'mule'], 60],
  ])('for two on a road with %j is %i miles', (kinds, expected) => {
    const game = pairOn({ miles: 500, terrain: 'road' });
    giveAnimals(game, ...kinds);
    game.play(DAY_ON);
    expect(miles(game)).toBe(expected);
  });

  test('one horse is enough once the other traveller has split off', () => {
    const game = pairOn({ miles: 500, terrain: 'swamp' });
    giveAnimals(game, 'horse');
    game.play(
      { type: 'split', who: ['Bo'], stores: { rations: 0 }, animalIds: [] },
      { ...DAY_ON, montage: true },
    );
    expect(miles(game)).toBe(40);
    expect(game.campaign.supplies.rations).toBe(99);
  });

  test('is the GM’s own where a leg has one, mounted or not', () => {
    const game = pairOn({ miles: 500, pace: 12 });
    giveAnimals(game, 'horse', 'horse');
    game.play(DAY_ON);
    expect(miles(game)).toBe(12);
  });

  test.each([
    [4, 15],
    [12, 45],
  ])('over %i hours is %i miles, for that day alone', (hours, expected) => {
    const game = pairOn({ miles: 500, terrain: 'road' });
    game.play({ type: 'setMarch', hours }, DAY_ON);
    expect(miles(game)).toBe(expected);
    expect(game.campaign.journey.camps.map((camp) => camp.miles)).toEqual([expected]);
    expect(
      game
        .play(DAY_ON)
        .map(({ text }) => text)
        .join(),
    ).toContain('halts after 30 mi');
  });

  test('cannot run into the night’s rest', () => {
    expect(pairOn({}).refusalOf({ type: 'setMarch', hours: 15 }).message).toContain('14 hours is the most');
  });
});

describe('a day that crosses from one leg to the next', () => {
  test('splits its miles by each leg’s pace', () => {
    const game = pairOn({ miles: 15, terrain: 'road' }, { miles: 100, terrain: 'swamp' });
    game.play(DAY_ON);
    expect(game.campaign.journey.marks[0].at).toBe(timeOn(1, 12));
    expect(miles(game)).toBe(15 + 10);
  });

  test('makes each check on the leg that the party is on at that hour', () => {
    const game = pairOn(
      { miles: 22.5, terrain: 'road', checksPerDay: 2, dayTableId: 'Road' },
      { miles: 100, checksPerDay: 4, dayTableId: 'Fen', nightTableId: 'Night' },
    );
    game.campaign.library.tables.push(...['Road', 'Fen', 'Night'].map(calmTable));
    game.campaign.rules.day.dusk = 20;
    game.campaign.nextCheck = { at: timeOn(1, 12), perDay: 2 };
    const checks = game.play(DAY_ON).filter(({ kind }) => kind === 'encounter');
    // The road ends at 14:00, and it is dark from 20:00 to 06:00.
    const tableAt = (at) =>
      at < timeOn(1, 14) ? 'Road' : at >= timeOn(1, 20) && at < timeOn(2, 6) ? 'Night' : 'Fen';
    expect(checks.length).toBeGreaterThan(2);
    expect(checks.map(({ text }) => /on (\w+)/.exec(text)[1])).toEqual(checks.map(({ at }) => tableAt(at)));
  });

  test('starts the cold where the cold leg starts', () => {
    const game = pairOn({ miles: 7.5, terrain: 'road' }, { miles: 100, temperature: 'cold' });
    dressed(game, 'coldGear', ['Bo']);
    const saves = game
      .play({ type: 'advance', hours: 8, activity: 'travel' })
      .filter(({ kind }) => kind === 'save');
    expect(saves.map(({ at, who }) => [at, who])).toEqual([[timeOn(1, 14), ['Ann']]]);
  });

  test('stops the clock at the journey’s end', () => {
    const game = pairOn({ miles: 15, terrain: 'road' }, { miles: 5, terrain: 'swamp', to: stop('Home') });
    game.play(DAY_ON);
    expect(game.campaign.clock).toBe(timeOn(1, 14));
    expect(game.refusalOf(DAY_ON).message).toContain('has arrived');
  });
});

describe('load', () => {
  test('is carried by pooled Might, 30 on a horse and 60 on a mule', () => {
    const game = pairOn({});
    giveAnimals(game, 'horse', 'mule');
    expect(capacityOf(game.campaign)).toBe(10 + 10 + 30 + 60);
  });

  test('counts rations, water, medicine and gear', () => {
    const game = pairOn({});
    game.campaign.rules.medicineLoad = 0.5;
    game.play(
      {
        type: 'setSupplies',
        changes: { water: 6, medicine: 3 },
      },
      {
        type: 'editGear',
        edit: { verb: 'add', items: [{ id: 'tent', name: 'Tent', load: 4, count: 1, value: 0 }] },
      },
    );
    expect(loadOf(game.campaign)).toBe(100 + 6 + 1.5 + 4);
  });

  test('a bearer who dies of thirst stops carrying and eating', () => {
    const game = pairOn({ miles: 500, dry: true });
    game.whole.world.places[0].water = false;
    game.who('Ann').exhaustion = Array.from({ length: 5 }, () => ({ cause: 'ordinary', diseaseId: null }));
    game.play({ type: 'montage', days: 2 });
    expect(game.who('Ann').death).not.toBeNull();
    expect(capacityOf(game.campaign)).toBe(10);
    expect(game.campaign.supplies.rations).toBe(100 - 2 - 1);
  });

  test('an overloaded party is warned and not slowed', () => {
    const game = pairOn({ miles: 500 });
    const [{ aside, consequences }] = game.play(DAY_ON);
    expect(consequences).toEqual(['Overloaded']);
    expect(aside).toContain('load 100, where it can carry 20');
    expect(miles(game)).toBe(25);
  });
});

test('kilometres are shown and typed, and miles kept', () => {
  expect(formatDistance(25, 'kilometres')).toBe('40.2 km');
  expect(fromUnits(160.9344, 'kilometres')).toBeCloseTo(100);
});
