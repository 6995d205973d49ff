import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diff } from '../../core';
import { type Hex, TERRAINS } from '../../model';
import { knowsPlace } from '../../rules/places';
import { Game } from '../../testing';
import { goTo, walk } from '../../testing/crossroads';
import { centre } from '../../testing/hex-world';
import { pick } from '../../testing/picks';
import { MARKER } from '../../testing/secrets';
import { surveyed } from '../../testing/surveyed';
import { inTheWilds } from '../../testing/wilds';
import {
  blankPlace,
  blankWay,
  campaignOf,
  centreOf,
  countryIdAt,
  everyHex,
  forEachValue,
  hexAt,
  hexesAround,
  setValues,
  valueAt,
} from '../../world';
import { cutsForPlayers } from './cuts';
import { mapForPlayers } from './map';
import { projectForPlayers } from './project';

const PICTURE = { hash: 'a'.repeat(64), type: 'image/png', width: 1800, height: 1100 } as const;
const mapOf = ({ whole }) => mapForPlayers(campaignOf(whole));
const cutsOf = ({ whole }) => cutsForPlayers(campaignOf(whole));
const row = (...cols: number[]) => cols.map((col) => ({ col, row: 0 }));
const reveal = (hexes: Hex[], isKnown = true) => ({ type: 'revealHexes', hexes, isKnown }) as const;

/** All that is sent of the map, with the hexes whose pixels are. */
function given(game) {
  return [mapOf(game), cutsOf(game).map(({ at, side, hexes }) => ({ at, side, hexes }))];
}

function blank(): Game {
  const game = surveyed();
  game.play({ type: 'revealMap', isKnown: false });
  return game;
}

function pictured(game: Game): Game {
  game.whole = structuredClone(game.whole);
  game.whole.world.map.picture = { ...PICTURE, at: { x: -3, y: -4 }, pixel: 0.1 };
  return game;
}

/** The same campaign, with all that the players have not seen made different. */
function disguised(game: Game): Game {
  const other = new Game(structuredClone(game.whole));
  const { world, known, library, journey } = other.campaign;
  const { grid, hexes, picture } = world.map;
  const isSeen = (point) => valueAt(known.hexes, hexAt(grid, point)) > 0;
  const before = structuredClone(hexes);
  library.countries.reverse().forEach((country) => (country.name = MARKER));
  hexes.countryIds = ['jungle', ...hexes.countryIds.toReversed()];
  setValues(hexes.countries, everyHex(before), (hex) =>
    valueAt(known.hexes, hex) ? hexes.countryIds.lastIndexOf(countryIdAt(before, hex)) : 0,
  );
  Object.assign(hexes, { columns: 87, rows: 87, notes: [{ hex: { col: 0, row: 0 }, text: MARKER }] });
  hexes.numbering.from = { col: 87, row: 87 };
  if (picture) Object.assign(picture, { hash: 'b'.repeat(64), width: 8700, height: 8700 });
  for (const place of world.places) place.notes = MARKER;
  for (const way of world.ways) Object.assign(way, { name: MARKER, notes: MARKER });
  const onRoute = new Set([...journey.behind, ...journey.ahead].map(({ wayId }) => wayId));
  // A road that is out of sight at a bend and on both sides of it may go anywhere from there.
  for (const way of world.ways.filter(({ id }) => !onRoute.has(id)))
    if (way.bends.length === 3 && !way.bends.some(isSeen)) way.bends[1] = { x: 8700, y: way.bends[1].y };
  const here = world.places[0];
  for (const place of world.places.slice(1))
    if (!knowsPlace(game.campaign, place.id)) Object.assign(place, { name: MARKER, kind: 'dungeon' });
  world.places.push({ ...blankPlace('secret', MARKER), onMap: { x: 1, y: 1 }, hiddenDc: 87 });
  world.ways.push(
    blankWay({ id: 'path', name: MARKER, fromId: here.id, toId: 'secret', miles: 1, countryId: 'open' }),
  );
  for (const list of [world.places, world.ways, known.places, known.ways]) list.reverse();
  return other;
}

test.each(['drawn', 'pictured'])('campaigns that differ only in secrets give the same %s map', (kind) => {
  const about = (n, rings) =>
    hexesAround({ shape: 'pointed', offset: 'odd' }, { col: n % 14, row: n % 9 }, rings);
  const moves = [
    (n) => reveal(about(n, n % 3)),
    (n) => reveal(about(n, n % 4), false),
    (n) => ({
      type: 'paintHexes',
      hexes: about(n, 2),
      countryId: pick(['forest', 'hills', 'swamp'], n >> 2),
    }),
    (n) => goTo(pick(['home', 'ford', 'port', 'lair'], n)),
    (n) => ({ type: 'goTo', point: { x: n % 70, y: n % 41 } }),
    (n) => ({ ...walk(1 + (n % 12)), montage: true }),
    (n) => ({ ...walk(1 + (n % 5)), montage: true }),
    (n) => ({ type: 'tellPlayers', list: 'ways', id: pick(['ford-port', 'ford-lair'], n) }),
  ];
  const evening = fc.array(fc.tuple(fc.constantFrom(...moves), fc.noBias(fc.nat(100_000))), {
    minLength: 15,
    maxLength: 20,
  });
  let trails = 0;
  fc.assert(
    fc.property(evening, (steps) => {
      const game = kind === 'drawn' ? surveyed() : pictured(surveyed());
      game.whole.rules.hazards.gettingLost = false;
      game.play(reveal(about(0, 2)), goTo('ford'));
      game.play({
        type: 'bendWay',
        id: 'ford-port',
        bends: [130, 140, 150].map((x, y) => ({ x, y: 0.1 * y })),
      });
      for (const [move, n] of steps) {
        if (game.refusalOf(move(n))) continue;
        game.play(move(n));
        // The disguise is also a fresh copy, so this finds anything stale that was kept from an earlier step.
        expect(given(disguised(game))).toEqual(given(game));
        expect(JSON.stringify(mapOf(game))).not.toContain(PICTURE.hash);
        trails += mapOf(game).trail.length;
      }
    }),
    { seed: 18, numRuns: 8, endOnFailure: true },
  );
  expect(trails).toBeGreaterThan(20);
});

test('only known hexes have a terrain, and a place that they were told of stands in the fog', () => {
  const game = blank();
  game.play({ type: 'paintHexes', hexes: row(1, 2), countryId: 'forest' }, reveal(row(0, 1)));
  game.play({ type: 'tellPlayers', list: 'places', id: 'port' });
  const { terrains, places, party } = mapOf(game);
  const drawn = [];
  forEachValue(terrains, (col, _, value) => drawn.push([col, TERRAINS[value - 1]]));
  expect(drawn).toEqual([
    [0, 'open'],
    [1, 'forest'],
  ]);
  expect(places.map(({ name, at }) => [name, at.x])).toEqual([
    ['Home', 0],
    ['port', 60],
  ]);
  expect(party).toEqual({ x: 0, y: 0 });
});

test('a way stops at the edge of the fog, wherever it bends beyond', () => {
  const [near, far] = [10, 17].map((x) => {
    const game = blank();
    game.play(
      {
        type: 'bendWay',
        id: 'home-ford',
        bends: [
          { x, y: 0 },
          { x, y: 9 },
        ],
      },
      reveal(row(0, 1)),
    );
    return mapOf(game).ways;
  });
  expect(near).toEqual([
    {
      terrain: 'open',
      line: [
        { x: 0, y: 0 },
        { x: 9, y: 0 },
      ],
    },
  ]);
  expect(far).toEqual(near);
});

test('a route that bends round unseen land looks like one that does not', () => {
  const [straight, round] = ['open', 'sea'].map((countryId) => {
    const game = blank();
    const hexes = [1, 2, 3, 4].flatMap((line) => [0, 1].map((col) => ({ col, row: line })));
    game.play({ type: 'paintHexes', hexes, countryId }, reveal([{ col: 0, row: 6 }]));
    game.play({ type: 'goTo', point: centreOf(game.whole.world.map.grid, { col: 0, row: 6 }) });
    return game;
  });
  expect(round.campaign.legs).not.toEqual(straight.campaign.legs);
  expect(mapOf(round)).toEqual(mapOf(straight));
  expect(mapOf(round).goal.y).toBeCloseTo(6 * 3 * Math.sqrt(3), 1);
});

test('a goal is not marked until they know of it', () => {
  const game = blank();
  game.play(
    reveal(row(10)),
    { type: 'tellPlayers', list: 'places', id: 'port', isKnown: false },
    goTo('port'),
  );
  expect(mapOf(game).goal).toBeNull();
  game.play({ type: 'tellPlayers', list: 'places', id: 'port' });
  expect(mapOf(game).goal).toEqual({ x: 60, y: 0 });
});

test('the map does not tell how far they are from the corner of the world', () => {
  const [corner, inland] = [0, 160].map((col) => {
    const game = blank();
    game.play({ type: 'resizeHexes', first: { col: 0, row: 0 }, columns: 200, rows: 20 });
    game.play(
      { type: 'pinPlace', id: 'home', at: { x: 6 * col + 18, y: 0 } },
      { type: 'revealMap', isKnown: false },
    );
    game.play(reveal(row(col + 3)));
    return { ...mapOf(game), ways: [] };
  });
  expect(inland).toEqual(corner);
});

describe('a party that may be lost', () => {
  /** Over a picture, they set out east for a day, and their guide rolls this. */
  function dayOut(die: number, change: (game: Game) => void = () => undefined): Game {
    const game = pictured(inTheWilds());
    game.whole.rules.gmRollsOwnDice = true;
    game.play(reveal(hexesAround(game.whole.world.map.grid, { col: 10, row: 10 }, 1)));
    game.play({ type: 'tellPlayers', list: 'places', id: 'home' }, { type: 'goTo', point: centre(30, 10) });
    change(game);
    game.play(walk(24));
    if (game.campaign.dueRolls.length > 0)
      game.play({ type: 'answerRolls', typed: [{ index: 0, dice: [die], amount: 2 }] });
    return game;
  }
  function count(layers): number {
    const hexes = new Set();
    for (const layer of layers) forEachValue(layer, (col, line) => hexes.add(`${col},${line}`));
    return hexes.size;
  }
  const inPicture = (game) => count(cutsOf(game).map(({ hexes }) => hexes));
  const shown = (game) => [inPicture(game), count([mapOf(game).terrains])];

  test('is given the same map and pixels whether it is lost or not', () => {
    const [lost, sure] = [dayOut(2), dayOut(20)];
    expect([lost.campaign.lost, sure.campaign.lost]).toEqual([expect.anything(), null]);
    expect(given(lost)).toEqual(given(sure));
    // The seven hexes about home, and three more for each of the four that they have entered.
    expect(shown(lost)).toEqual([7, 12]);
  });

  test('is told nothing of the land that it meant to cross and has not seen', () => {
    const [open, swampy] = ['open', 'swamp'].map((countryId) =>
      dayOut(2, (game) => game.play({ type: 'paintHexes', hexes: [{ col: 13, row: 10 }], countryId })),
    );
    expect(swampy.campaign.journey.behind).not.toEqual(open.campaign.journey.behind);
    const [one, other] = [open, swampy].map((game) => [
      mapOf(game),
      projectForPlayers(game.campaign, game.journal),
    ]);
    expect(other).toEqual(one);
  });

  test('is shown the picture once it reaches a place, is set right, or the GM reveals it', () => {
    const home = dayOut(20);
    home.whole.library.countries.forEach((country) => (country.navigationDc = 1));
    home.play(goTo('home'), { type: 'montage' });
    expect(shown(home)).toEqual([19, 0]);
    const lost = dayOut(2);
    lost.play({ type: 'setRight' });
    expect(shown(lost)).toEqual([count([lost.campaign.known.hexes]), 0]);
    const told = dayOut(20);
    told.play(reveal([{ col: 14, row: 10 }]));
    expect(shown(told)).toEqual([8, 11]);
  });

  test('is shown the picture as it walks, when nobody can get lost', () => {
    expect(shown(dayOut(20, ({ whole }) => (whole.rules.hazards.gettingLost = false)))).toEqual([19, 0]);
  });

  test('loses from its map what the GM hides', () => {
    const game = dayOut(2);
    game.play({ type: 'revealMap', isKnown: false });
    expect(mapOf(game)).toMatchObject({ places: [], trail: [] });
    expect(count([mapOf(game).known])).toBe(0);
  });
});

describe('a step', () => {
  test('changes only the block of hexes that it touches', () => {
    const game = surveyed();
    game.play({ type: 'revealMap' });
    const before = mapOf(game);
    game.play(reveal([{ col: 20, row: 18 }], false));
    const after = mapOf(game);
    const changed = { fields: { '1,1': expect.anything() } };
    expect(diff(before, after)).toEqual({ fields: { known: changed, terrains: changed } });
    expect(after.ways[0]).toBe(before.ways[0]);
  });

  test('cuts again only the square of the picture that it touches', () => {
    const game = pictured(surveyed());
    game.play({ type: 'revealMap' });
    const before = cutsOf(game);
    game.play(reveal([{ col: 4, row: 4 }], false));
    expect(cutsOf(game).filter((cut) => !before.includes(cut))).toMatchObject([
      { at: { x: 0, y: 0 }, side: 51.2 },
    ]);
  });
});

test('off the map, the strip does not tell what has become of hidden hexes', () => {
  const game = surveyed();
  game.whole.rules.hazards.gettingLost = false;
  game.play({ type: 'goTo', placeId: 'ford', through: [{ x: 12, y: 30 }] }, { type: 'montage' });
  game.play({ type: 'pinPlace', id: 'ford', at: null }, { type: 'revealMap', isKnown: false });
  const before = projectForPlayers(game.campaign, []).road.stretches;
  game.play({ type: 'fillHexes', hex: { col: 0, row: 0 }, countryId: 'jungle' });
  expect(before).not.toEqual([]);
  expect(projectForPlayers(game.campaign, []).road.stretches).toEqual(before);
});
