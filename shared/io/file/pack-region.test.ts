import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newCampaign } from '../../content';
import { byId } from '../../core';
import { firstSample, Game } from '../../testing';
import { milesTravelled } from '../../world';
import { gatherPack, readPackFile, writePackFile } from './pack';
import { offerOf } from './pack-offer';

const sample = () => new Game(firstSample(1));
const blank = () => new Game(newCampaign({ id: 'c', name: 'Other', ruleset: 'willpower', seed: 1 }));
const DAY = { type: 'advance', hours: 24, activity: 'travel', montage: true };

function packOf({ campaign }, ids = campaign.world.places.map(({ id }) => id)) {
  return readPackFile(
    writePackFile(
      gatherPack(
        campaign,
        ids.map((id) => `places/${id}`),
      ),
    ),
  );
}

function add(game, pack, keep) {
  const commands = offerOf(game.campaign, pack).commands(({ status }) =>
    status === 'new' ? 'theirs' : keep,
  );
  if (commands.length > 0) game.play({ type: 'batch', label: 'Add a pack', commands });
  return commands;
}

const news = (game, pack) =>
  offerOf(game.campaign, pack).items.flatMap(({ status, name }) =>
    status === 'same' ? [] : `${status} ${name}`,
  );

function waysOf({ campaign: { world } }) {
  return world.ways.map(
    ({ fromId, toId, miles }) =>
      `${byId(world.places, fromId).name}-${byId(world.places, toId).name} ${miles}`,
  );
}

test('places bring the ways between them, with their countries, tables, creatures and diseases, but no play', () => {
  const played = sample();
  played.play(DAY, DAY, DAY, DAY);
  const pack = packOf(played, ['lastlamp', 'eelgate']);
  expect(pack).toEqual(packOf(sample(), ['lastlamp', 'eelgate']));
  expect(pack.region.ways).toMatchObject([{ name: 'The Fens' }]);
  expect(pack.library.countries).toMatchObject([{ id: 'swamp' }]);
  for (const [shelf, id] of [
    ['tables', 'swamp-night'],
    ['climates', 'marsh'],
    ['creatures', 'stiltwife'],
    ['diseases', 'marsh-fever'],
  ])
    expect(byId(pack.library[shelf], id)).toBeDefined();
});

test('a region comes in whole, and is known again after its places are renamed', () => {
  const [game, pack] = [blank(), packOf(sample())];
  add(game, pack, 'mine');
  expect(waysOf(game)).toEqual(waysOf(sample()));
  expect(news(game, pack)).toEqual([]);
  game.play({ type: 'editPlace', id: game.campaign.world.places[1].id, changes: { name: 'Oakford' } });
  expect(news(game, pack)).toEqual(['different Ashford']);
});

test.each(['mine', 'theirs', 'both'])('adding a region twice changes nothing (keep %s)', (keep) => {
  const theirs = sample();
  theirs.play(
    { type: 'editPlace', id: 'lastlamp', changes: { notes: 'Burnt down' } },
    { type: 'editWay', id: 'carters-way', changes: { miles: 100, checksPerDay: 5 } },
    { type: 'addPlace', id: 'a', name: 'Camp' },
    { type: 'addPlace', id: 'b', name: 'Camp' },
    { type: 'addWay', id: 'c', fromId: 'a', toId: 'b', miles: 3, countryId: 'road' },
    { type: 'addWay', id: 'd', fromId: 'a', toId: 'lastlamp', miles: 4, countryId: 'road' },
  );
  const [game, pack] = [sample(), packOf(theirs)];
  expect(news(game, pack)).toEqual([
    'different Lastlamp',
    'new Camp',
    'new Camp',
    'different The Carters’ Way (Ashford to Lastlamp)',
    'new Road (Camp to Camp)',
    'new Road (Camp to Lastlamp)',
  ]);
  add(game, pack, keep);
  expect(waysOf(game)).toContain(keep === 'both' ? 'Camp-Lastlamp (2) 4' : 'Camp-Lastlamp 4');
  expect(add(game, pack, keep)).toEqual([]);
});

test('taking their way, drawn the other way round, leaves a party on it where it is', () => {
  const theirs = sample();
  theirs.play(
    { type: 'editWay', id: 'carters-way', changes: { miles: 100 } },
    { type: 'reverseWay', id: 'carters-way' },
  );
  const game = sample();
  game.play(DAY);
  const miles = milesTravelled(game.campaign);
  add(game, packOf(theirs), 'theirs');
  expect([waysOf(game)[0], milesTravelled(game.campaign)]).toEqual(['Ashford-Lastlamp 100', miles]);
});

test('a way to a place that the pack lacks is refused', () => {
  const pack = packOf(sample());
  pack.region.places.pop();
  expect(readPackFile(writePackFile(pack)).message).toContain('needs places/saltmere');
});

test('a pack of all that 0.1.0 came with opens, and brings nothing that is not here', () => {
  const saved = JSON.parse(readFileSync(new URL('fixtures/version-1.waybook', import.meta.url), 'utf8'));
  const { climates: _, ...library } = saved.campaign.library;
  const pack = readPackFile(JSON.stringify({ format: 'waybook-pack', version: 1, library }));
  // Its bandits bring their loot table.
  expect(pack.library.tables).toHaveLength(library.tables.length + 1);
  expect(news(blank(), pack)).toEqual([]);
});
