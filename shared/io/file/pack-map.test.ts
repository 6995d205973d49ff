import { expect, test } from 'vitest';
import { newCampaign } from '../../content';
import { MOST_PLACES } from '../../model';
import { Game } from '../../testing';
import { blankPlace, currentPlace, unusedHome } from '../../world';
import { gatherPack, readPackFile, writePackFile } from './pack';
import { offerOf } from './pack-offer';

const blank = () => new Game(newCampaign({ id: 'c', name: 'Other', ruleset: 'willpower', seed: 1 }));
const HEX = { col: 2, row: 2 };
const BENDS = [
  { x: 10, y: 20 },
  { x: 20, y: 20 },
];

function mapped(miles = 6) {
  const game = blank();
  const fens = { ...game.campaign.library.countries[0], id: 'c1', name: 'The Fens' };
  game.play(
    { type: 'layHexes', miles },
    { type: 'shelve', countries: [fens] },
    { type: 'paintHexes', hexes: [HEX], countryId: 'c1' },
    { type: 'addPlace', id: 'a', name: 'Ash', onMap: { x: miles, y: 6 } },
    { type: 'addPlace', id: 'b', name: 'Birch', onMap: { x: 30, y: miles } },
    { type: 'addWay', countryId: 'open', id: 'w', fromId: 'a', toId: 'b', bends: BENDS },
  );
  return game;
}

const packOf = ({ campaign }, keys = ['map', 'places/a', 'places/b']) =>
  readPackFile(writePackFile(gatherPack(campaign, keys)));

function add(game, pack, keep = {}) {
  const commands = offerOf(game.campaign, pack).commands(({ status, kind }) =>
    status === 'new' ? 'theirs' : (keep[kind] ?? 'mine'),
  );
  if (commands.length > 0) game.play({ type: 'batch', label: 'Add a pack', commands });
  return commands;
}

const news = (game, pack) =>
  offerOf(game.campaign, pack).items.flatMap(({ status, name }) =>
    status === 'same' ? [] : `${status} ${name}`,
  );
const pin = ({ campaign }, name) => campaign.world.places.find((place) => place.name === name).onMap;

test('a map comes with its countries, pins and lines, and a second time changes nothing', () => {
  const [source, game] = [mapped(), blank()];
  const pack = packOf(source);
  add(game, pack);
  const { world, library } = game.campaign;
  expect(world.map.hexes.countries).toEqual(source.campaign.world.map.hexes.countries);
  expect(world.map.hexes.countryIds).toContain(library.countries.find(({ name }) => name === 'The Fens').id);
  expect(pin(game, 'Ash')).toEqual({ x: 6, y: 6 });
  expect(world.ways).toMatchObject([{ bends: BENDS, isMeasured: true }]);
  expect(news(game, pack)).toEqual([]);
  expect(add(game, pack)).toEqual([]);
});

test('a map with no places makes a pack, and places without the map come unpinned', () => {
  const game = blank();
  add(game, packOf(mapped(), ['places/a', 'places/b']));
  expect([game.campaign.world.map, pin(game, 'Ash')]).toEqual([null, null]);
  add(game, packOf(mapped(), ['map']));
  expect(game.campaign.world.map.hexes.columns).toBe(30);
});

test('the GM’s own map stays unless they take the other, and so do their pins', () => {
  const source = mapped();
  source.play({ type: 'addPlace', id: 'c', name: 'Cedar', onMap: { x: 50, y: 50 } });
  const pack = packOf(source, ['map', 'places/a', 'places/b', 'places/c']);
  const game = mapped(12);
  const { map } = game.campaign.world;
  expect(news(game, pack)).toContain('different Map');
  add(game, pack, { places: 'theirs', ways: 'theirs' });
  expect([game.campaign.world.map, pin(game, 'Ash'), pin(game, 'Cedar')]).toEqual([
    map,
    { x: 12, y: 6 },
    null,
  ]);
  expect(news(game, pack)).toEqual(['different Map']);

  add(game, pack, { map: 'theirs' });
  expect([pin(game, 'Ash'), pin(game, 'Cedar')]).toEqual([
    { x: 6, y: 6 },
    { x: 50, y: 50 },
  ]);
  expect(news(game, pack)).toEqual([]);
});

test('a later version of the same map leaves the GM’s own pins where they are', () => {
  const [source, game] = [mapped(), blank()];
  add(game, packOf(source));
  game.play({ type: 'addPlace', id: 'mine', name: 'Den', onMap: { x: 9, y: 9 } });
  source.play({ type: 'noteHex', hex: HEX, text: 'Eels' });
  add(game, packOf(source), { map: 'theirs' });
  expect(game.campaign.world.map.hexes.notes).toEqual([{ hex: HEX, text: 'Eels' }]);
  expect(pin(game, 'Den')).toEqual({ x: 9, y: 9 });
});

test('a line is turned round for a way of mine that runs the other way', () => {
  const game = blank();
  game.play(
    { type: 'addPlace', id: 'x', name: 'Ash' },
    { type: 'addPlace', id: 'y', name: 'Birch' },
    { type: 'addWay', countryId: 'open', id: 'z', fromId: 'y', toId: 'x', miles: 5 },
  );
  add(game, packOf(mapped()));
  expect(game.campaign.world.ways).toMatchObject([
    { miles: 5, isMeasured: false, bends: BENDS.toReversed() },
  ]);
});

test('a pack whose map needs a country that it lacks is refused', () => {
  const pack = packOf(mapped(), ['map']);
  pack.library.countries = pack.library.countries.filter(({ id }) => id !== 'c1');
  expect(readPackFile(writePackFile(pack)).message).toContain('The map needs countries/c1');
});

test('a new campaign starts on the pack’s map, and has room for all the places that a world may have', () => {
  const pack = packOf(mapped());
  const { places } = pack.region;
  while (places.length < MOST_PLACES) places.push(blankPlace(`p${places.length}`, `Place ${places.length}`));
  const game = blank();
  const adding = (home) => ({
    type: 'batch',
    label: 'Add a pack',
    commands: offerOf(game.campaign, pack, home).commands(() => 'theirs'),
  });
  expect(game.refusalOf(adding(undefined)).message).toBe(
    'That makes 10,001 places, and a world has room for 10,000.',
  );
  game.play(adding(unusedHome(game.whole)));
  expect([game.campaign.world.places.length, currentPlace(game.campaign).name]).toEqual([10_000, 'Ash']);
});
