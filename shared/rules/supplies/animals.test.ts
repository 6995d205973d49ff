import { expect, test } from 'vitest';
import { giveAnimals, pairOn } from '../../testing/travelling';
import { milesTravelled } from '../../world';
import { capacityOf } from './load';

/** The people live through anything, so that only the animals are on trial. */
function riders(leg, ...animals) {
  const game = pairOn({ terrain: 'road', miles: 5000, ...leg });
  giveAnimals(game, ...animals);
  game.whole.world.places[0].water = false;
  return game;
}

/** One day on which the stores hold this much. Gives its miles. */
function day(game, changes = { rations: 100, water: 100 }) {
  const before = milesTravelled(game.campaign);
  game.play(
    { type: 'setSupplies', changes },
    { type: 'advance', hours: 24, activity: 'travel', montage: true },
  );
  return Math.round(milesTravelled(game.campaign) - before);
}

test('in a desert each animal takes a ration and two water a day, and elsewhere nothing', () => {
  const [desert, meadow] = [{ dry: true, barren: true }, {}].map((leg) =>
    riders(leg, 'horse', 'horse', 'mule'),
  );
  for (const game of [desert, meadow]) day(game);
  expect(desert.campaign.supplies).toMatchObject({ rations: 95, water: 92 });
  expect(meadow.campaign.supplies).toMatchObject({ rations: 98, water: 100 });
});

test.each([
  { leg: { barren: true }, stores: { rations: 2 }, weakens: 2, dies: 10 },
  { leg: { dry: true }, stores: { water: 2 }, weakens: 1, dies: 4 },
])(
  'on $stores for two, horses weaken in $weakens days and die in $dies',
  ({ leg, stores, weakens, dies }) => {
    const game = riders(leg, 'horse', 'horse');
    for (let days = 1; days <= dies; days++) {
      expect(day(game, stores)).toBe(days <= weakens ? 60 : 30);
      expect(capacityOf(game.campaign)).toBe(20 + (days === dies ? 0 : days < weakens ? 60 : 30));
    }
    expect(game.campaign.supplies.animals).toEqual([]);
    expect(game.journal.filter(({ event }) => event.type === 'animalsDie')).toHaveLength(1);
  },
);

test('a day’s water mends a horse, and water for one does not keep two alive', () => {
  const game = riders({ dry: true }, 'horse', 'horse');
  expect([day(game, { water: 2 }), day(game), day(game)]).toEqual([60, 30, 60]);
  for (let days = 0; days < 4; days++) day(game, { water: 9 });
  expect(game.campaign.supplies.animals).toHaveLength(1);
});

test('with thirst switched off, animals do not suffer it', () => {
  const game = riders({ dry: true }, 'horse', 'horse');
  game.whole.rules.hazards.thirst = false;
  expect([1, 2, 3, 4, 5].map(() => day(game, { water: 0 }))).toEqual([60, 60, 60, 60, 60]);
});

test('a led mule holds exceptional horses to an ordinary horse’s pace', () => {
  expect(day(riders({}, 'exceptional', 'exceptional'))).toBe(100);
  expect(day(riders({}, 'exceptional', 'exceptional', 'mule'))).toBe(60);
});

test.each([
  [8, 4, 0],
  [7, 5, 1],
])(
  'with %i water and two more dry nights to come, the people keep theirs: %i is left',
  (water, left, daysWithout) => {
    // On foot by road, 100 miles end on the fourth day. Two people drink 2 a night, and the mule 2.
    const game = riders({ dry: true, miles: 100 }, 'mule');
    game.campaign.journey.watered = false;
    day(game, { rations: 20, water });
    expect(game.campaign.supplies).toMatchObject({
      water: left,
      animals: [{ daysWithout: { water: daysWithout } }],
    });
  },
);
