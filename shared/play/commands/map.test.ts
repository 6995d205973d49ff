import { describe, expect, test } from 'vitest';
import type { Game } from '../../testing';
import { walk } from '../../testing/crossroads';
import { centre, goToHex, hex as hexIn, pairOnHexes } from '../../testing/hex-world';
import { stop } from '../../testing/route';
import { surveyed } from '../../testing/surveyed';
import { DAY_ON, pairOn } from '../../testing/travelling';
import { hexNumber, hexOf, lineOfLeg, milesTravelled, pointOf, positionOf, regularGrid } from '../../world';
import { centreOf, hexAt, hexesAround } from '../../world/grid';
import { setValues, valueAt } from '../../world/hex-layer';
import { countryIdAt, everyHex } from '../../world/hexes';
import { hexMiles } from '../../world/scale';

const picture = (width: number, height: number) =>
  ({ hash: 'a'.repeat(64), type: 'image/png', width, height }) as const;
const FLAT = { shape: 'flat', offset: 'odd' } as const;
const mapOf = ({ whole }: Game) => whole.world.map!;
const wayOf = ({ whole }: Game, id = 'leg1') => whole.world.ways.find((way) => way.id === id)!;
const pin = (id: string, x: number, y: number) => ({ type: 'pinPlace', id, at: { x, y } }) as const;
const countryAt = (game: Game, x: number, y: number) =>
  countryIdAt(mapOf(game).hexes!, hexAt(mapOf(game).grid, { x, y }));

/** A picture 1200 by 600 at ten pixels to the mile. Home and Ford are pinned 40 miles apart, on a way of 50. */
function pictured() {
  const game = pairOn({ to: stop('Ford') }, { to: stop('Mill') });
  game.play({ type: 'setPicture', picture: picture(1200, 600) }, { type: 'setScale', milesPerUnit: 0.1 });
  game.play(pin('home', 100, 100), pin('place1', 500, 100));
  return game;
}

function measured() {
  const game = pictured();
  game.play({ type: 'editWay', id: 'leg1', changes: { isMeasured: true } });
  return game;
}

describe('a way’s miles', () => {
  test('stay as typed, whatever moves', () => {
    const game = pictured();
    game.play(
      { type: 'setScale', milesPerUnit: 1 },
      { type: 'bendWay', id: 'leg1', bends: [{ x: 0, y: 0 }] },
    );
    expect(wayOf(game).miles).toBe(50);
  });

  test('follow its bends, its pins and the scale once measured, until they are typed', () => {
    const game = measured();
    const milesAfter = (command) => (game.play(command), wayOf(game).miles);
    expect(wayOf(game).miles).toBe(40);
    expect(milesAfter({ type: 'bendWay', id: 'leg1', bends: [{ x: 100, y: 400 }] })).toBe(80);
    expect(milesAfter(pin('place1', 200, 400))).toBe(40);
    expect(milesAfter({ type: 'setScale', milesPerUnit: 0.3 })).toBe(120);
    expect(milesAfter({ type: 'editWay', id: 'leg1', changes: { miles: 7 } })).toBe(7);
    expect(milesAfter(pin('place1', 900, 400))).toBe(7);
  });

  test('are measured for a new way between pins, and must be given otherwise', () => {
    const game = pictured();
    const way = { type: 'addWay', id: 'new', fromId: 'home', countryId: 'road' } as const;
    expect(game.refusalOf({ ...way, toId: 'place2' })?.message).toBe('Say how long it is.');
    game.play({ ...way, toId: 'place1' });
    expect(wayOf(game, 'new')).toMatchObject({ miles: 40, isMeasured: true });
  });

  test('follow a merge to the pin that is kept', () => {
    const game = measured();
    game.play({ type: 'addPlace', id: 'far', onMap: { x: 800, y: 100 } });
    game.play({ type: 'mergePlaces', id: 'place1', intoId: 'far' });
    expect(wayOf(game).miles).toBe(70);
    game.play({ type: 'addPlace', id: 'unpinned' }, { type: 'mergePlaces', id: 'far', intoId: 'unpinned' });
    expect(game.whole.world.places.at(-1)?.onMap).toEqual({ x: 800, y: 100 });
  });

  test('outlast the map', () => {
    const game = measured();
    game.play({ type: 'removeMap' });
    expect(wayOf(game)).toMatchObject({ miles: 40, isMeasured: false });
    expect(game.whole.world.places.map(({ onMap }) => onMap)).toEqual([null, null, null]);
  });
});

describe('a party 25 miles along a measured way of 40', () => {
  test.each([
    ['has come as far when the far pin moves', pin('place1', 700, 100), 25],
    ['keeps its share of a way that gets too short', pin('place1', 180, 100), 5],
    ['stays at its spot when the scale changes', { type: 'setScale', milesPerUnit: 0.2 } as const, 50],
  ])('%s', (_name, command, miles) => {
    const game = measured();
    game.play(DAY_ON, command);
    expect(milesTravelled(game.campaign)).toBe(miles);
    expect(game.campaign.journey.camps.at(-1)?.miles).toBeCloseTo(miles);
  });
});

describe('a picture', () => {
  test('that is a sharper copy leaves everything in place', () => {
    const game = measured();
    const before = game.whole.world;
    game.play({ type: 'setPicture', picture: picture(4800, 2400) });
    const laid = { ...picture(4800, 2400), at: { x: 0, y: 0 }, pixel: 0.25 };
    expect(game.whole.world).toEqual({ ...before, map: { ...before.map, picture: laid } });
  });

  test('goes under hexes that came first, and they stay', () => {
    const game = pairOn();
    game.play({ type: 'layHexes' });
    const before = mapOf(game);
    game.play({ type: 'setPicture', picture: picture(900, 900) });
    expect({ ...mapOf(game), picture: null }).toEqual(before);
    expect(mapOf(game).picture!.pixel * 900).toBeGreaterThan(30 * before.grid.spacing.x);
  });
});

describe('hexes', () => {
  function hexed() {
    const game = pictured();
    game.play({ type: 'layHexes', miles: 6 });
    return game;
  }

  test.each([
    ['flat', 'odd'],
    ['flat', 'even'],
    ['pointed', 'odd'],
    ['pointed', 'even'],
  ] as const)('cover a picture, from 0101 (%s, %s)', (shape, offset) => {
    const game = pictured();
    game.play({ type: 'layHexes', shape, offset, miles: 7 });
    for (let at = 1; at < 600; at += 7)
      for (const [x, y] of [
        [1, at],
        [1199, at],
        [2 * at, 1],
        [2 * at, 599],
      ])
        expect(countryAt(game, x!, y!)).toBe('open');
    const { hexes } = mapOf(game);
    expect([hexNumber(hexes!, hexes!.first), hexMiles(mapOf(game))]).toEqual(['0101', 7]);
  });

  test('are refused at once past the limit', () => {
    expect(pictured().refusalOf({ type: 'layHexes', miles: 0.01 })?.message).toMatch(/room for 250,000/);
  });

  test('laid anew keep paint, notes and what is known at their spots', () => {
    const game = hexed();
    const hex = hexAt(mapOf(game).grid, { x: 600, y: 300 });
    const patch = hexesAround(FLAT, hex, 2);
    game.play(
      { type: 'paintHexes', hexes: patch, countryId: 'forest' },
      { type: 'noteHex', hex, text: 'Elves' },
    );
    game.whole = structuredClone(game.whole);
    setValues(game.whole.groups[0]!.known.hexes, patch, () => 1);
    const spot = centreOf(mapOf(game).grid, hex);
    const isKnown = (x: number, y: number) =>
      valueAt(game.campaign.known.hexes, hexAt(mapOf(game).grid, { x, y })) > 0;
    game.play({ type: 'layHexes', shape: 'pointed', miles: 2 });
    expect([countryAt(game, 600, 300), countryAt(game, 900, 300)]).toEqual(['forest', 'open']);
    expect(mapOf(game).hexes?.notes).toEqual([{ hex: hexAt(mapOf(game).grid, spot), text: 'Elves' }]);
    expect([isKnown(600, 300), isKnown(900, 300)]).toEqual([true, false]);
    game.play({ type: 'removeHexes' });
    expect([isKnown(600, 300), isKnown(900, 300)]).toEqual([true, false]);
  });

  test('reshaped keep their pins, paint and miles', () => {
    const game = hexed();
    const hex = hexAt(mapOf(game).grid, { x: 500, y: 100 });
    game.play({ type: 'paintHexes', hexes: [hex], countryId: 'swamp' });
    game.play({ type: 'reshapeHexes', grid: regularGrid({ shape: 'pointed', offset: 'even' }, 11) });
    const { x, y } = game.whole.world.places[1]!.onMap!;
    expect([countryAt(game, x, y), hexMiles(mapOf(game))]).toEqual(['swamp', 6]);
  });

  test('keep their numbers as the map grows, and no note is cut off', () => {
    const game = hexed();
    const hex = { col: 9, row: 4 };
    game.play({ type: 'noteHex', hex, text: 'A cairn' });
    const area = { type: 'resizeHexes', first: { col: -3, row: -2 }, rows: 40 } as const;
    expect(game.refusalOf({ ...area, columns: 5 })?.message).toMatch(/hex 1005, which has a note/);
    game.play({ ...area, columns: 50 });
    expect(hexNumber(mapOf(game).hexes!, mapOf(game).hexes!.notes[0]!.hex)).toBe('1005');
  });

  test('are filled up to another country', () => {
    const game = hexed();
    const wall = [...everyHex(mapOf(game).hexes!)].filter(({ col }) => col === 10);
    game.play({ type: 'paintHexes', hexes: wall, countryId: 'mountains' });
    game.play({ type: 'fillHexes', hex: { col: 0, row: 0 }, countryId: 'forest' });
    expect([9, 10, 11].map((col) => countryIdAt(mapOf(game).hexes!, { col, row: 5 }))).toEqual([
      'forest',
      'mountains',
      'open',
    ]);
  });

  test('let a country go once it is painted over, without giving its slot to hexes off the map', () => {
    const game = hexed();
    const brush = (col: number, countryId: string | null) =>
      ({ type: 'paintHexes', hexes: [{ col, row: 1 }], countryId }) as const;
    const remove = { type: 'unshelve', shelf: 'countries', id: 'swamp' } as const;
    game.play(brush(1, null), brush(2, 'swamp'));
    expect(game.refusalOf(remove)).toBeDefined();
    game.play(brush(2, 'hills'), remove, brush(3, 'forest'));
    const { hexes } = mapOf(game);
    expect([1, 2, 3].map((col) => countryIdAt(hexes!, { col, row: 1 }))).toEqual([null, 'hills', 'forest']);
    expect(hexes?.countryIds).toHaveLength(4);
  });
});

describe('a party two hexes out in open country', () => {
  function afield() {
    const game = pairOnHexes();
    game.play(goToHex(6), walk(4));
    return game;
  }

  test.each([
    { type: 'setScale', milesPerUnit: 3 },
    { type: 'setScale', milesPerUnit: 0.1 },
    { type: 'layHexes', shape: 'flat', miles: 2 },
    { type: 'resizeHexes', first: { col: -4, row: -4 }, columns: 9, rows: 9 },
    { type: 'setPicture', picture: picture(300, 200) },
  ] as const)('stays at its spot after %o', (command) => {
    const game = afield();
    game.play(command);
    const { x, y } = pointOf(game.whole.world, positionOf(game.campaign))!;
    expect([x, y]).toEqual([expect.closeTo(centre(2).x), expect.closeTo(centre(2).y)]);
  });

  test('stays in its hex when the hexes are reshaped', () => {
    const game = afield();
    game.play({ type: 'reshapeHexes', grid: regularGrid({ shape: 'flat', offset: 'even' }, 6) });
    expect(hexOf(game.campaign)).toEqual(hexIn(2));
  });

  test.each([
    { type: 'resizeHexes', first: { col: 0, row: 0 }, columns: 2, rows: 9 },
    { type: 'paintHexes', hexes: [hexIn(2)], countryId: null },
  ] as const)('is not left off the map by %o', (command) => {
    expect(afield().refusalOf(command)?.message).toMatch(/open country/);
  });
});

test('a picture that would be too small or too large for a map is refused', () => {
  const game = surveyed();
  const picture = { hash: 'a'.repeat(64), type: 'image/png', width: 1000, height: 800 };
  const fit = (pixel) => ({ type: 'fitPicture', at: { x: 0, y: 0 }, pixel });
  game.play({ type: 'setPicture', picture }, fit(1e-4));
  expect(game.refusalOf({ type: 'setPicture', picture: { ...picture, width: 2000 } }).code).toBe('invalid');
  game.play(fit(1e7));
  expect(game.refusalOf({ type: 'removeHexes' }).code).toBe('invalid');
});

test('what was walked across one map is not drawn on the next', () => {
  const game = surveyed();
  game.whole.rules.hazards.gettingLost = false;
  game.play({ type: 'goTo', placeId: 'ford', through: [{ x: 12, y: 30 }] }, { type: 'montage' });
  const lines = () => game.campaign.legs.flatMap((_leg, at) => lineOfLeg(game.campaign, at) ?? []);
  expect(lines()).not.toEqual([]);
  game.play({ type: 'removeMap' }, { type: 'layHexes' });
  expect(lines()).toEqual([]);
  game.play({ type: 'fillHexes', hex: { col: 0, row: 0 }, countryId: 'jungle' });
  expect(game.campaign.legs.map(({ terrain }) => terrain)).not.toContain('jungle');
});
