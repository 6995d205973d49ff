import { describe, expect, test } from 'vitest';
import { patch } from '../../core';
import { blankTrapDesign } from '../../rules/perception';
import { blankRow } from '../../rules/tables';
import { applySoundly, type Game } from '../../testing';
import { stop } from '../../testing/route';
import { calmTable, DAY_ON, pairOn } from '../../testing/travelling';
import { milesTravelled, positionOf, removalOf, STEPS_PER_MILE } from '../../world';

/** Home, Ford, Mill and Keep, 50 miles apart by `leg1` to `leg3`. The party makes 25 miles a day. */
function threeLegs() {
  return pairOn({ to: stop('Ford') }, { to: stop('Mill') }, { to: stop('Keep') });
}

const wayOf = ({ whole }: Game, id: string) => whole.world.ways.find((way) => way.id === id)!;
const milesAlong = ({ campaign }: Game) => (positionOf(campaign) as { steps: number }).steps / STEPS_PER_MILE;
const route = ({ campaign }: Game) => campaign.journey.ahead.map(({ toId }) => toId);

describe('adding', () => {
  test('gives each new place a name of its own', () => {
    const game = pairOn();
    game.play({ type: 'addPlace', id: 'a' }, { type: 'addPlace', id: 'b' });
    expect(game.whole.world.places.map(({ name }) => name)).toEqual(['Home', 'New place', 'New place (2)']);
  });

  test.each([
    [{ toId: 'home' }, 'A way joins two different places.'],
    [{ toId: 'nowhere' }, 'That place is no longer in the campaign.'],
    [{ id: 'leg1' }, 'Two records have the same id.'],
    [{ miles: 0 }, 'The least allowed is 0.01.'],
  ])('refuses a way with %o', (changes, message) => {
    const way = { id: 'new', fromId: 'home', toId: 'place3', miles: 9, countryId: 'road', ...changes };
    expect(threeLegs().refusalOf({ type: 'addWay', ...way })?.message).toBe(message);
  });
});

describe('a way that is made one-way against the route', () => {
  const against = (id: string) =>
    [
      { type: 'editWay', id, changes: { oneWay: true } },
      { type: 'reverseWay', id },
    ] as const;

  test('stops the party at its end, and keeps the route for when it is turned round', () => {
    const game = threeLegs();
    game.play(...against('leg2'), { type: 'montage' });
    expect([milesTravelled(game.campaign), game.campaign.journey.stuck?.cause]).toEqual([50, 'oneWay']);
    game.play({ type: 'reverseWay', id: 'leg2' }, { type: 'montage' });
    expect(milesTravelled(game.campaign)).toBe(150);
  });

  test('lets those who are already on it go on', () => {
    const game = threeLegs();
    game.play(DAY_ON, ...against('leg1'), { type: 'montage' });
    expect(milesTravelled(game.campaign)).toBe(150);
  });
});

describe('a change of miles', () => {
  const remeasure = (miles: number) => ({ type: 'editWay', id: 'leg1', changes: { miles } }) as const;

  test.each([false, true])(
    'leaves the party as far from where it set out (way reversed: %s)',
    (isReversed) => {
      const game = threeLegs();
      if (isReversed) game.play({ type: 'reverseWay', id: 'leg1' });
      game.play(DAY_ON, remeasure(80));
      expect(milesTravelled(game.campaign)).toBe(25);
      expect(milesAlong(game)).toBe(isReversed ? 55 : 25);
      expect(game.refusalOf(remeasure(25))?.message).toMatch(/is already 25 mi along/);
    },
  );

  test.each([false, true])(
    'leaves a party that has turned as far from home (way reversed: %s)',
    (isReversed) => {
      const game = threeLegs();
      game.play(DAY_ON, { type: 'turnBack' });
      if (isReversed) game.play({ type: 'reverseWay', id: 'leg1' });
      game.play(remeasure(26));
      expect(game.campaign.legs.at(-1)).toMatchObject({ miles: 25, to: { id: 'home' } });
      expect(game.refusalOf(remeasure(20))?.message).toMatch(/is already 25 mi along/);
    },
  );
});

describe('a table with no quiet rows', () => {
  function withWolves() {
    const game = threeLegs();
    const wolves = { id: 'wolves', name: 'Wolves', die: '1d6', rows: [blankRow(1, 6, { text: 'Wolves' })] };
    game.play({ type: 'shelve', tables: [wolves, calmTable('Day'), calmTable('Night')] });
    return game;
  }
  const onCountry = (changes: object, id = 'open') =>
    ({ type: 'editRecord', shelf: 'countries', id, changes: { ...changes } }) as const;
  const onWay = (changes: object) => ({ type: 'editWay', id: 'leg1', changes }) as const;

  test.each([onCountry, onWay])(
    'gets the usual quiet share, which the GM may then do without (%#)',
    (edit) => {
      const game = withWolves();
      game.play(edit({ nightTableId: 'wolves' }));
      expect(game.campaign.legs[0]?.quietShare).toBe(80);
      game.play(edit({ quietShare: 0 }), edit({ dry: true }));
      expect(game.campaign.legs[0]?.quietShare).toBe(0);
    },
  );

  test('keeps a share when its way moves to a country that has none', () => {
    const game = withWolves();
    game.play(onCountry({ quietShare: 80 }), onWay({ dayTableId: 'wolves' }), onWay({ countryId: 'hills' }));
    expect(wayOf(game, 'leg1').own).toEqual({ dayTableId: 'wolves', quietShare: 80 });
  });

  test('picked for a way’s day serves by night too, until the way goes back to its country’s', () => {
    const game = withWolves();
    game.play(onCountry({ dayTableId: 'Day', nightTableId: 'Night' }), onWay({ dayTableId: 'wolves' }));
    expect(game.campaign.legs[0]).toMatchObject({ dayTableId: 'wolves', nightTableId: null });
    game.play(onWay({ dayTableId: 'Day' }));
    expect(game.campaign.legs[0]).toMatchObject({ dayTableId: 'Day', nightTableId: 'Night' });
  });
});

test('a way follows its country in all but its own figures', () => {
  const game = threeLegs();
  game.play(
    { type: 'editWay', id: 'leg1', changes: { checksPerDay: 5, dry: false } },
    { type: 'editRecord', shelf: 'countries', id: 'open', changes: { checksPerDay: 1, dry: true } },
  );
  expect(game.campaign.legs.map(({ checksPerDay, dry }) => [checksPerDay, dry])).toEqual([
    [5, true],
    [1, true],
    [1, true],
  ]);
});

test('the journal keeps only changes to what lies ahead of a party under way, and keeps them secret', () => {
  const game = threeLegs();
  const harden = { type: 'editWay', id: 'leg2', changes: { dry: true } } as const;
  expect(game.play({ type: 'editWay', id: 'leg2', changes: { miles: 60 } })).toEqual([]);
  game.play(DAY_ON);
  expect(
    game.play(
      { type: 'addPlace', id: 'lair', name: 'Lair' },
      { type: 'editPlace', id: 'lair', changes: { feeds: true } },
      { type: 'editPlace', id: 'place1', changes: { notes: 'A troll' } },
      { type: 'arrangePlaces', points: [{ id: 'place1', point: { x: 1, y: 2 } }] },
      { type: 'removePlace', id: 'lair' },
    ),
  ).toEqual([]);
  expect(game.play(harden, { type: 'removeWay', id: 'leg3' })).toMatchObject([
    { secret: true },
    { secret: true },
  ]);
});

describe('a trap on a way', () => {
  function withTrap() {
    const game = threeLegs();
    game.play({ type: 'reverseWay', id: 'leg1' }, DAY_ON);
    game.play({ type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign) });
    return game;
  }

  test('stays by the party when the way is measured again or turned round', () => {
    const game = withTrap();
    game.play({ type: 'editWay', id: 'leg1', changes: { miles: 90 } }, { type: 'reverseWay', id: 'leg1' });
    expect(game.whole.world.traps[0]?.at).toEqual({ wayId: 'leg1', steps: 25 * STEPS_PER_MILE });
    expect(milesAlong(game)).toBe(25);
  });

  test('goes with the place at its end, as do the visits there, and the GM is told of both', () => {
    const game = withTrap();
    game.play(DAY_ON);
    const { belongings } = removalOf(game.whole, 'places', 'home');
    expect(belongings.flatMap(({ noun }) => noun?.one ?? [])).toEqual(['trap', 'visit']);
    game.play({ type: 'removePlace', id: 'home' });
    expect(game.whole.world).toMatchObject({
      traps: [],
      visits: [],
    });
    expect(game.campaign.known).toEqual({ places: ['place1'], ways: [], hexes: {} });
  });
});

describe('removing', () => {
  test('a place takes its ways, cuts the route short, and is undone in one step', () => {
    const game = threeLegs();
    const before = game.whole;
    const { ways, cuts } = removalOf(before, 'places', 'place2');
    expect([ways.map(({ id }) => id), cuts.map(({ kept }) => kept)]).toEqual([['leg2', 'leg3'], [1]]);
    const result = applySoundly(before, { type: 'removePlace', id: 'place2' });
    if ('refusal' in result) throw new Error(result.refusal.message);
    game.whole = result.campaign;
    expect(game.whole.world.places.map(({ name }) => name)).toEqual(['Home', 'Ford', 'Keep']);
    expect(game.whole.world.ways.map(({ id }) => id)).toEqual(['leg1']);
    expect(route(game)).toEqual(['place1']);
    expect(patch(result.campaign, result.undo)).toEqual(before);
  });

  test('is refused for the place or way where a group stands, and for either end of that way', () => {
    const game = threeLegs();
    expect(game.refusalOf({ type: 'removePlace', id: 'home' })?.message).toMatch(/is there now/);
    game.play(DAY_ON);
    expect(game.refusalOf({ type: 'removeWay', id: 'leg1' })).toBeDefined();
    for (const id of ['home', 'place1']) expect(game.refusalOf({ type: 'removePlace', id })).toBeDefined();
  });

  test('what lies behind keeps the record of the journey', () => {
    const game = pairOn({ to: stop('Ford', { passThrough: true }), miles: 10 }, { to: stop('Mill') });
    game.play(DAY_ON, { type: 'removePlace', id: 'home' });
    expect([game.campaign.origin.to.name, milesTravelled(game.campaign)]).toEqual(['Home', 25]);
  });

  test('a country waits until its ways have another', () => {
    const game = threeLegs();
    const remove = { type: 'unshelve', shelf: 'countries', id: 'open' } as const;
    expect(game.refusalOf(remove)?.message).toMatch(/still needs it/);
    game.play({ type: 'replaceCountry', id: 'open', byId: 'hills' }, remove);
    expect(game.campaign.legs.map(({ terrain }) => terrain)).toEqual(['hills', 'hills', 'hills']);
  });
});

test('a merged place hands on its ways and notes, and the route still joins up', () => {
  const game = pairOn({ to: stop('Ford', { notes: 'Deep' }) }, { to: stop('Forde', { notes: 'Cold' }) }, {});
  game.play({ type: 'mergePlaces', id: 'place2', intoId: 'place1' });
  expect(game.whole.world.places[1]).toMatchObject({ name: 'Ford', notes: 'Deep\n\nCold' });
  expect(wayOf(game, 'leg3').fromId).toBe('place1');
  expect(route(game)).toEqual(['place1', 'place3']);
  game.play({ type: 'mergePlaces', id: 'home', intoId: 'place3' });
  expect(positionOf(game.campaign)).toEqual({ placeId: 'place3' });
});
