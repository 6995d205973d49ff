import { describe, expect, test } from 'vitest';
import { dayOf, HOUR, timeOn } from '../../core';
import { COUNTRIES } from '../../content/countries';
import { calmTable, COACH, DAY_ON, giveAnimals, pairOn } from '../../testing/travelling';
import { currentPlace, milesTravelled } from '../../world';
import { outdoorTemperature } from '../surroundings';
import { possiblePace } from './pace';
import { dressed } from '../../testing/gear';

const SHIP = { name: 'Gull', pace: 48, fare: 60, feeds: true, shelters: true, byNight: true };
const BOAT = { type: 'setCampGear', use: 'boat', has: true };
const pass = (hours, activity = 'travel') => ({ type: 'advance', hours, activity, montage: true });

function atSea(purse, transport = SHIP) {
  const game = pairOn({ terrain: 'water', miles: 132, transport });
  game.campaign.supplies.purse = purse;
  return game;
}

describe('water', () => {
  test('a party that cannot pay the fare waits on the shore, horses or no', () => {
    const game = atSea(59);
    giveAnimals(game, 'horse', 'horse');
    const entries = game.play(pass(240));
    expect(milesTravelled(game.campaign)).toBe(0);
    expect(game.campaign.supplies).toMatchObject({ purse: 59, rations: 80 });
    expect(entries.filter(({ event }) => event.type === 'stuck')).toHaveLength(1);
    game.play({ type: 'gainOrLose', purse: 1 }, DAY_ON);
    expect(milesTravelled(game.campaign)).toBeCloseTo(48);
  });

  test('the GM can let them board for what they have', () => {
    const game = atSea(10);
    game.play(DAY_ON);
    game.play({ type: 'board' }, DAY_ON);
    expect(milesTravelled(game.campaign)).toBeCloseTo(48);
    expect(game.campaign.supplies.purse).toBe(0);
  });

  test('with no transport it takes a boat, in which mounts are no help', () => {
    const game = atSea(0, null);
    giveAnimals(game, 'horse', 'horse');
    game.play(DAY_ON);
    expect([milesTravelled(game.campaign), possiblePace(game.campaign, game.campaign.legs[0])]).toEqual([
      0, 0,
    ]);
    game.play(BOAT, DAY_ON);
    expect([milesTravelled(game.campaign), possiblePace(game.campaign, game.campaign.legs[0])]).toEqual([
      20, 20,
    ]);
  });

  test('a party with a boat that cannot pay goes in it', () => {
    const game = atSea(0);
    game.play(BOAT, pass(24));
    expect(milesTravelled(game.campaign)).toBe(20);
  });

  test('the sea is neither drink nor pasture', () => {
    expect(COUNTRIES.find(({ terrain }) => terrain === 'sea')).toMatchObject({ dry: true, barren: true });
  });

  test.each([{ type: 'montage' }, { type: 'travelUntilEvent' }])(
    '$type ends at the shore, and then says why',
    (on) => {
      const game = pairOn(
        { miles: 30, to: { name: 'Quay', passThrough: true } },
        { terrain: 'water', name: 'The mere' },
      );
      for (let presses = 0; presses < 2 && !game.campaign.journey.stuck; presses++) game.play(on);
      expect([currentPlace(game.campaign).name, dayOf(game.campaign.clock)]).toEqual(['Quay', 2]);
      expect(game.refusalOf(on)?.message).toMatch(/The mere is water. Give them a boat/);
    },
  );
});

describe('a vehicle', () => {
  test.each(['travel', 'rest', 'wait', 'shelter'])(
    'a ship sails on through a day and night of %s',
    (activity) => {
      const game = atSea(60);
      game.play(pass(1), pass(23, activity));
      expect(milesTravelled(game.campaign)).toBeCloseTo(48);
    },
  );

  test('a coach keeps its own hours, whatever its passengers do', () => {
    const game = pairOn({ miles: 200, transport: { ...COACH, fare: 0 } });
    game.play({ type: 'setMarch', hours: 12 }, pass(1), pass(9, 'wait'));
    expect(milesTravelled(game.campaign)).toBeCloseTo(40);
    game.play({ type: 'restDays', days: 2 });
    expect(milesTravelled(game.campaign)).toBeCloseTo(120);
    expect(game.refusalOf({ type: 'stay', days: 1 })?.message).toMatch(/does not wait/);
  });

  test('a ship that loses six hours loses a quarter of a day’s miles', () => {
    const game = atSea(60);
    game.play(pass(10), { type: 'loseTime', hours: 6 }, pass(14));
    expect(milesTravelled(game.campaign)).toBeCloseTo(36);
  });

  test('the light of a scene on deck outlasts the miles', () => {
    const game = atSea(60);
    game.play(pass(1), { type: 'setScene', changes: { light: 'dim' } }, pass(0.5, 'wait'));
    expect(game.campaign.scene.light).toBe('dim');
  });

  test('turning back aboard costs no second fare, and the ship does not wait for morning', () => {
    const game = atSea(130);
    game.play(pass(12), { type: 'turnBack' }, pass(13, 'rest'));
    expect(game.campaign.supplies).toMatchObject({ purse: 70, rations: 100 });
    expect(currentPlace(game.campaign).name).toBe('Home');
    expect(game.campaign.journey.marks.at(-1).at).toBe(timeOn(1, 8) + 24 * HOUR);
  });
});

test.each([
  [true, 0],
  [false, 2],
])(
  'a road with patrolled %s has %i checks a day, and riders keep their pace and food',
  (patrolled, checks) => {
    const game = pairOn({ terrain: 'road', miles: 200, checksPerDay: 2, dayTableId: 'calm', patrolled });
    game.whole.library.tables.push(calmTable('calm'));
    giveAnimals(game, 'horse', 'horse');
    game.play(pass(22, 'rest'));
    const entries = game.play(pass(24));
    expect(entries.filter(({ event }) => event.type === 'tableRoll')).toHaveLength(checks);
    expect([milesTravelled(game.campaign), game.campaign.supplies.rations]).toEqual([60, 96]);
  },
);

test('a group with no route lives in the country that it stands in', () => {
  const game = pairOn({ miles: 100, checksPerDay: 2, dayTableId: 'calm', dry: true, temperature: 'cold' });
  game.whole.library.tables.push(calmTable('calm'));
  dressed(
    game,
    'coldGear',
    game.whole.party.map(({ id }) => id),
  );
  game.play(pass(4), { type: 'startJourney' }, pass(17.5, 'rest'), {
    type: 'setSupplies',
    changes: { water: 5 },
  });
  const events = game.play(pass(24, 'rest')).map(({ event }) => event.type);
  expect(events.filter((type) => type === 'tableRoll')).toHaveLength(2);
  expect(outdoorTemperature(game.campaign)).toBe('cold');
  expect(game.campaign.supplies.water).toBe(3);
});
