import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CALENDAR_PRESETS } from '../../content';
import { blankCreature } from '../../rules/tables';
import { firstSample, Game } from '../../testing';
import { tableOf } from '../../testing/tables';
import { readCreatures } from '../import';
import { gatherPack, readPackFile, writePackFile } from './pack';
import { isOwnRecord } from './pack-identity';
import { itemsOf } from './pack-links';
import { offerOf } from './pack-offer';

const KEEPS = ['mine', 'theirs', 'both'];
const uuid = (n) => `00000000-0000-4000-8000-${`${n}`.padStart(12, '0')}`;
const sample = () => new Game(firstSample(1));
const table = (id, name, text, more = {}) => ({ ...tableOf(name, '1d6', [1, 6, text, more]), id });
const named = (game, name) => game.campaign.library.tables.find((each) => each.name === name);
const names = (game) => game.campaign.library.tables.map(({ name }) => name);

function withTables(...tables) {
  const game = sample();
  game.play({ type: 'shelve', tables });
  return game;
}

function withOmen(text) {
  const omens = named(sample(), 'Omens');
  return withTables({ ...omens, rows: omens.rows.with(0, { ...omens.rows[0], text, quiet: false }) });
}

function packOf({ campaign }, keys = [...itemsOf(campaign.library).keys()]) {
  return readPackFile(writePackFile(gatherPack(campaign, keys)));
}

/** What is not the same, as "status name". */
const news = (game, pack) =>
  offerOf(game.campaign, pack).items.flatMap(({ status, name }) =>
    status === 'same' ? [] : `${status} ${name}`,
  );

function add(game, pack, keep) {
  const choose = (item) => (item.status === 'new' ? 'theirs' : typeof keep === 'string' ? keep : keep(item));
  game.play({ type: 'batch', label: 'Add a pack', commands: offerOf(game.campaign, pack).commands(choose) });
}

describe('a pack file', () => {
  test('keeps what a row gives and takes, and its temper, and a change to either is news', () => {
    const toll = { gives: { rations: '1d4' }, takes: { purse: '2d6', hours: '2' }, temper: 'hostile' };
    const pack = packOf(withTables(table('toll', 'Toll', 'Pay up', toll)), ['tables/toll']);
    const game = sample();
    add(game, pack, 'theirs');
    expect(named(game, 'Toll').rows).toMatchObject([toll]);
    for (const change of [{ takes: { purse: '1' } }, { temper: 'wary' }])
      expect(news(withTables(table('toll', 'Toll', 'Pay up', { ...toll, ...change })), pack)).toHaveLength(1);
  });

  test('brings all that its records lead to, and nothing else', () => {
    const adder = blankCreature('adder2', 'Adder');
    const [poison] = sample().campaign.library.poisons;
    adder.attacks[0].poisonId = poison.id;
    const game = sample();
    game.play({
      type: 'shelve',
      creatures: [adder],
      tables: [
        table('fen', 'Fen', '', { tableIds: ['reeds'] }),
        table('reeds', 'Reeds', '', { creatures: [{ creatureId: 'adder2', count: '1d4' }] }),
      ],
    });
    const pack = packOf(game, ['tables/fen']);
    expect(Object.keys(pack)).toEqual(['library']);
    expect([...itemsOf(pack.library).values()].map(({ id }) => id)).toEqual([
      'fen',
      'reeds',
      poison.id,
      poison.conditionId,
      'adder2',
    ]);
  });

  test('that lacks what it needs is refused', () => {
    const { library } = packOf(withTables(table('fen', 'Fen', '', { tableIds: ['omens'] })), ['tables/fen']);
    const tables = library.tables.filter(({ id }) => id === 'fen');
    expect(readPackFile(writePackFile({ library: { ...library, tables } })).message).toContain(
      'At library.tables[0]: “Fen” needs tables/omens',
    );
  });
});

describe('one changed row of Omens', () => {
  const pack = packOf(withOmen('Theirs'));
  const before = names(sample());

  test('is the one difference in a pack of everything', () => {
    const game = withOmen('Mine');
    expect(news(game, pack)).toEqual(['different Omens']);
    const omens = offerOf(game.campaign, pack).items.find(({ name }) => name === 'Omens');
    expect([...omens.differences()]).toEqual([{ path: ['rows', 0, 'text'], mine: 'Mine', theirs: 'Theirs' }]);
  });

  test.each([
    ['mine', 'Mine', []],
    ['theirs', 'Theirs', []],
    ['both', 'Mine', ['Omens (2)']],
  ])('keeping %s, once or twice, leaves the dice and the other tables alone', (keep, text, added) => {
    const game = withOmen('Mine');
    const { dice, nextId } = game.campaign;
    add(game, pack, keep);
    expect(named(game, 'Omens').rows[0].text).toBe(text);
    expect(names(game)).toEqual([...before, ...added]);
    expect(game.campaign).toMatchObject({ dice, nextId });
    expect(offerOf(game.campaign, pack).commands(() => keep)).toEqual([]);
  });

  test('a kept copy is known again after it is renamed, and travels on as one record', () => {
    const game = withOmen('Mine');
    add(game, pack, 'both');
    game.play({ type: 'shelve', tables: [{ ...named(game, 'Omens (2)'), name: 'Sam’s omens' }] });
    expect(news(game, pack)).toEqual([]);
    expect(news(sample(), packOf(game))).toEqual(['different Omens', 'new Sam’s omens']);
  });

  test.each(KEEPS)('a new table that rolls on it follows the choice to keep %s', (keep) => {
    const friend = withOmen('Theirs');
    friend.play({ type: 'shelve', tables: [table(uuid(1), 'Moor', '', { tableIds: ['omens'] })] });
    const game = withOmen('Mine');
    add(game, packOf(friend), keep);
    expect(named(game, 'Moor').rows[0].tableIds).toEqual([
      named(game, keep === 'both' ? 'Omens (2)' : 'Omens').id,
    ]);
  });
});

describe('a record is known', () => {
  test('through a rename, and by way of a third campaign', () => {
    const author = withTables(table(uuid(1), 'Moor', 'Fog'));
    const [friend, game] = [sample(), sample()];
    add(friend, packOf(author), 'mine');
    add(game, packOf(friend), 'mine');
    author.play({ type: 'shelve', tables: [table(uuid(1), 'High moor', 'Fog')] });
    expect(news(game, packOf(author))).toEqual(['different High moor']);
    add(game, packOf(author), 'theirs');
    expect(names(game)).toEqual(names(author));
  });

  test.each(['#12', 't1'])('not by the id %s, which any campaign may hand out', (id) => {
    const game = withTables(table(id, 'Moor', 'Fog'));
    const pack = packOf(withTables(table(id, 'Reef', 'Sharks')));
    expect(news(game, pack)).toEqual(['new Reef']);
    add(game, pack, 'theirs');
    game.play({ type: 'shelve', tables: [{ ...named(game, 'Reef'), name: 'Coral' }] });
    expect(names(game).slice(-2)).toEqual(['Moor', 'Coral']);
    expect(news(game, pack)).toEqual(['different Reef']);
  });

  test('by name in a pack of version 1, whose campaign gave it a new id and doubled it', () => {
    const { climates: _climates, ...library } = packOf(
      withTables(
        table(uuid(1), 'Moor', 'Fog', { tableIds: [uuid(3)] }),
        table(uuid(2), 'Moor', 'Fog', { tableIds: [uuid(4)] }),
        table(uuid(3), 'Bog', 'Mud'),
        table(uuid(4), 'Bog', 'Mud'),
      ),
    ).library;
    const pack = readPackFile(JSON.stringify({ format: 'waybook-pack', version: 1, library }));
    expect(news(withTables(table(uuid(9), 'Bog', 'Peat')), pack)).toEqual(['new Moor', 'different Bog']);
  });

  test('in a campaign of version 1 that already added the pack beside its own', () => {
    const pack = packOf(withOmen('Theirs'));
    const game = withOmen('Mine');
    game.play({ type: 'shelve', tables: [{ ...named(withOmen('Theirs'), 'Omens'), id: uuid(1) }] });
    expect(news(game, pack)).toEqual([]);
  });

  test('as the GM’s own once it is made or changed', () => {
    const game = withOmen('Mine');
    game.play({ type: 'shelve', tables: [table(uuid(1), 'Moor', 'Fog')] });
    const own = Object.entries(game.campaign.library).flatMap(([shelf, records]) =>
      records.filter((record) => isOwnRecord(shelf, record)),
    );
    expect(own.map(({ name }) => name)).toEqual(['Omens', 'Moor']);
  });
});

test('a creature that a pack brings leaves alone the tables that were the same', () => {
  const friend = withOmen('2 yetis');
  friend.play({ type: 'shelve', creatures: [blankCreature(uuid(1), 'New creature')] });
  friend.play({ type: 'shelve', creatures: [blankCreature(uuid(1), 'Yeti')] });
  const game = withOmen('2 yetis');
  add(game, packOf(friend), 'theirs');
  expect(news(game, packOf(friend))).toEqual([]);
});

test('whatever two libraries hold and whatever is chosen, adding again changes nothing', () => {
  const line = fc.record({
    id: fc.constantFrom('#1', '#2', 't1', uuid(1), uuid(2), uuid(3)),
    name: fc.constantFrom('Moor', 'moor', 'Moor (2)', 'Reef'),
    text: fc.constantFrom('Fog', 'Rain'),
    brings: fc.nat(5),
  });
  const lines = fc.uniqueArray(line, { selector: ({ id }) => id, minLength: 1, maxLength: 5 });
  const { campaign } = sample();
  const gameOf = (all) => {
    const creatures = all.map(({ id, name, text }) => blankCreature(id, name, { notes: text }));
    const tables = all.map(({ id, name, text, brings }) =>
      table(id, name, text, { creatures: [{ creatureId: all[brings % all.length].id, count: '1' }] }),
    );
    const game = new Game(campaign);
    game.play({ type: 'shelve', creatures, tables });
    return game;
  };
  fc.assert(
    fc.property(lines, lines, fc.func(fc.constantFrom(...KEEPS)), (mine, theirs, choice) => {
      const game = gameOf(mine);
      const pack = gatherPack(
        gameOf(theirs).campaign,
        theirs.map(({ id }) => `tables/${id}`),
      );
      const keep = ({ key }) => choice(key);
      add(game, pack, keep);
      const { library } = game.campaign;
      add(game, pack, keep);
      expect(game.campaign.library).toEqual(library);
    }),
    { seed: 14, numRuns: 200 },
  );
});

describe('a pack carries', () => {
  const friend = sample();
  const { library, rules } = friend.campaign;
  friend.play(
    { type: 'shelve', climates: [{ ...library.climates[0], id: uuid(1), name: 'Monsoon' }] },
    { type: 'setCalendar', calendar: CALENDAR_PRESETS[1].calendar },
    {
      type: 'setRules',
      changes: {
        hidingMinutes: 5,
        units: 'kilometres',
        toolsets: [...rules.toolsets, { id: uuid(2), name: 'Loom' }],
      },
    },
  );
  const pack = packOf(friend, [`climates/${uuid(1)}`, 'calendar', 'rules']);

  test('climates, a calendar and house rules', () => {
    const game = sample();
    expect(news(game, pack)).toEqual(['different Calendar', 'different House rules', 'new Monsoon']);
    add(game, pack, 'both');
    expect(news(game, pack)).toEqual(['different Calendar', 'different House rules']);
    add(game, pack, 'theirs');
    expect(game.campaign.calendar.months[0].name).toBe('January');
    expect(game.campaign.rules).toMatchObject({ hidingMinutes: 5, units: 'miles' });
    expect(news(game, pack)).toEqual([]);
  });

  test('house rules that take nobody’s training away', () => {
    const game = sample();
    game.play({
      type: 'setRules',
      changes: { toolsets: [...rules.toolsets, { id: uuid(3), name: 'Kiln' }] },
    });
    add(game, pack, 'theirs');
    expect(game.campaign.rules.toolsets.slice(-2).map(({ name }) => name)).toEqual(['Kiln', 'Loom']);
    expect(news(game, pack)).toEqual([]);
  });
});

test('imported creatures are offered as a pack’s are', () => {
  const read = (rows) => ({ library: { creatures: readCreatures(`Name,HP\n${rows}`).creatures } });
  const game = sample();
  add(game, read('Wrecker,9\nTroll,40'), 'mine');
  const later = read('Imp,3\nTroll,45\nWrecker,9');
  expect(news(game, later)).toEqual(['new Imp', 'different Troll']);
  add(game, later, 'both');
  add(game, later, 'both');
  expect(game.campaign.library.creatures.slice(-4).map(({ name, maxHealth }) => [name, maxHealth])).toEqual([
    ['Wrecker', 9],
    ['Troll', 40],
    ['Imp', 3],
    ['Troll (2)', 45],
  ]);
});
