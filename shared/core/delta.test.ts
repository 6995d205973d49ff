import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaignSchema } from '../model';
import { apply } from '../play';
import { Game } from '../testing';
import { withBestiary } from '../testing/large';
import { changedParts } from './changed-parts';
import { diff, patch, patchAll } from './delta';

const stored = (value) => JSON.parse(JSON.stringify(value ?? null)) ?? undefined;
const SEEDED = { seed: 14, numRuns: 500 };

test('a stored delta turns any value into any other, and leaves the first alone', () => {
  // Few keys and values, so that the two sides have much in common.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(1, 2, 'a', null),
      fc.array(tie('value'), { maxLength: 6 }),
      fc.dictionary(fc.constantFrom('id', 'a', 'constructor', '__proto__'), tie('value')),
    ),
  }));
  const entries = (any) =>
    any && typeof any === 'object'
      ? [
          Array.isArray(any),
          Object.keys(any)
            .sort()
            .map((key) => [key, entries(any[key])]),
        ]
      : any;
  fc.assert(
    fc.property(value, value, (before, after) => {
      const text = JSON.stringify(before);
      expect(entries(patch(before, stored(diff(before, after))))).toEqual(entries(after));
      expect(JSON.stringify(before)).toBe(text);
      expect(diff(before, JSON.parse(text))).toBeUndefined();
    }),
    SEEDED,
  );
});

describe.each([
  ['records', (at) => ({ id: `r${at}`, text: 'long '.repeat(50) })],
  ['rows without ids', (at) => ({ min: at, text: 'long '.repeat(50) })],
])('in a copy of 2,000 %s', (_name, item) => {
  const before = Array.from({ length: 2000 }, (_, at) => item(at));
  test.each([
    ['deleting the first', (list) => list.slice(1)],
    ['deleting two far apart', (list) => list.toSpliced(1500, 1).toSpliced(3, 1)],
    ['moving the first to the end', (list) => [...list.slice(1), list[0]]],
    ['adding one', (list) => list.toSpliced(700, 0, item(7007))],
  ])('%s takes one item’s room to do or undo', (_act, change) => {
    const after = structuredClone(change(before));
    expect(patch(before, diff(before, after))).toEqual(after);
    expect(JSON.stringify([diff(before, after), diff(after, before)]).length).toBeLessThan(1000);
  });
});

test('repainting two cells of a grid names only those', () => {
  const grid = Array.from({ length: 2000 }, (_, at) => (at % 7 ? 'plain' : 'forest'));
  expect(JSON.stringify(diff(grid, grid.with(3, 'forest').with(1400, 'plain'))).length).toBeLessThan(200);
});

describe('with 3,000 creatures and 500 tables', () => {
  const campaign = withBestiary();
  const { creatures, tables } = campaign.library;
  const table = tables.at(-1);

  test.each([
    ['deleting a creature', { type: 'unshelve', shelf: 'creatures', id: 'beast-0' }, 2000],
    [
      'renaming one',
      { type: 'editRecord', shelf: 'creatures', id: creatures[99].id, changes: { name: 'Heron' } },
      500,
    ],
    ['editing a row', { type: 'editRow', tableId: table.id, row: 9, changes: { text: 'A heron' } }, 600],
    ['deleting a row', { type: 'removeRow', tableId: table.id, row: 0, closeUp: false }, 800],
  ])('%s makes a small step, and checks a few parts', (_name, command, most) => {
    const { campaign: after, undo, redo } = apply(campaign, command);
    expect(JSON.stringify([undo, redo]).length).toBeLessThan(most);
    expect([...changedParts(campaignSchema, after, redo)].length).toBeLessThan(10);
    expect(diff(patch(after, undo), campaign)).toBeUndefined();
  });

  test('a creature that a row brings cannot be deleted, and the rest of a batch may free it', () => {
    const remove = { type: 'unshelve', shelf: 'creatures', id: 'beast-2999' };
    expect(apply(campaign, remove).refusal.message).toBe(
      'Row 1 of Region 0 still needs it. Change that first.',
    );
    const bringing = tables.filter((each) => JSON.stringify(each).includes('"beast-2999"'));
    const commands = [remove, ...bringing.map(({ id }) => ({ type: 'unshelve', shelf: 'tables', id }))];
    expect(apply(campaign, { type: 'batch', label: 'Clear', commands })).not.toHaveProperty('refusal');
  });

  test('an edit that closes a loop through an unchanged table is refused', () => {
    const link = (from, to) => ({
      type: 'shelve',
      tables: [{ ...from, rows: [{ ...from.rows[0], tableIds: [to.id] }] }],
    });
    const linked = apply(campaign, link(tables.at(-2), table)).campaign;
    expect(apply(linked, link(table, tables.at(-2))).refusal.message).toMatch(/in a circle/);
  });
});

test('checking the changed parts agrees with checking the whole', () => {
  const campaign = withBestiary(2, 1);
  const spoil = (value, [step, ...rest], junk) => {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return junk;
    const key = keys[step % keys.length];
    const changed = spoil(value[key], rest, junk);
    if (Array.isArray(value))
      return value.toSpliced(Number(key), 1, ...(changed === undefined ? [] : [changed]));
    return step % 9 === 0 ? { ...value, stray: 1 } : { ...value, [key]: changed };
  };
  const junk = fc.constantFrom(undefined, null, -5, 3, 1e7, '', 'word', [], {});
  fc.assert(
    fc.property(fc.array(fc.nat(999), { minLength: 1, maxLength: 7 }), junk, (path, bad) => {
      const after = stored(spoil(campaign, path, bad));
      let sound = true;
      for (const { schema, value } of changedParts(campaignSchema, after, diff(campaign, after)))
        sound &&= schema.safeParse(value).success;
      expect(sound).toBe(campaignSchema.safeParse(after).success);
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test('a brush stroke on the largest map checks only its block, and finds a fault there', () => {
  const area = { first: { col: 0, row: 0 }, columns: 500, rows: 500 };
  const game = new Game(withBestiary(0, 0));
  game.play({ type: 'layHexes', area }, { type: 'fillHexes', hex: area.first, countryId: 'hills' });
  const { campaign, redo } = apply(game.whole, {
    type: 'paintHexes',
    hexes: [area.first],
    countryId: 'forest',
  });
  const blocksIn = (changed) =>
    [...changedParts(campaignSchema, changed, redo)].find(({ path }) => path.at(-1) === 'countries');
  expect(Object.keys(blocksIn(campaign).value)).toEqual(['0,0']);
  campaign.world.map.hexes.countries['0,0'] = 'short';
  const { schema, value } = blocksIn(campaign);
  expect(schema.safeParse(value).success).toBe(false);
});

test('a run of deltas changes neither the value that it starts from nor the deltas', () => {
  const versions = [
    { a: { b: 1 } },
    { a: { b: 2 }, c: { d: 1 } },
    { a: {}, c: { d: 2 } },
    { a: { b: 3 }, c: { d: 3 } },
  ];
  const deltas = versions.slice(1).map((version, at) => diff(versions[at], version));
  const before = JSON.stringify([versions, deltas]);
  expect(patchAll(versions[0], deltas)).toEqual(versions[3]);
  expect(JSON.stringify([versions, deltas])).toBe(before);
});
