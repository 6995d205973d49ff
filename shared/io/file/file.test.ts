import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { firstSample, Game } from '../../testing';
import { apply } from '../../play';
import { addEdit, compareEdits } from './edits';
import { FORMAT_VERSION } from './format';
import { MIGRATIONS } from './migrations';
import { entriesOf, toPages } from './pages';
import { readCampaignFile, readHeadLine } from './read';
import { headOf, writeCampaignFile } from './write';

const SAVED_AT = '2030-01-02T03:04:05.000Z';

function travel(campaign, hours) {
  return apply(campaign, { type: 'advance', hours, activity: 'travel', montage: true });
}

function fileOf(campaign, entries = []) {
  const pages = toPages(entries.map((entry) => JSON.stringify(entry)));
  const copy = { campaign, edits: { gm: 3 }, entryCount: entries.length, pages };
  return [...writeCampaignFile(headOf(copy, SAVED_AT), copy)].join('');
}

const played = travel(firstSample('file'), 72);
const good = fileOf(played.campaign, played.entries);

function edited(change) {
  const json = JSON.parse(good);
  change(json);
  return JSON.stringify(json, null, 2);
}

test('a file round-trips, and the next rolls are the same', async () => {
  const anyText = fc.string({ unit: 'binary' });
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.integer({ min: 1, max: 400 }), anyText, async (seed, hours, text) => {
      const { campaign, entries } = travel(firstSample(seed), hours);
      const note = {
        at: 0,
        session: 0,
        journey: 0,
        kind: 'note',
        who: [],
        consequences: [],
        secret: false,
        quiet: false,
      };
      const journal = [...entries, { ...note, text: `${text}\n],"checksum":"0"}` }];
      const file = await readCampaignFile(fileOf(campaign, journal));
      expect(file).toMatchObject({ edits: { gm: 3 }, savedAt: SAVED_AT, entryCount: journal.length });
      expect(Object.keys(file.edits)).toEqual(['gm']);
      expect(file.campaign).toEqual(campaign);
      expect(file.pages.flatMap(entriesOf)).toEqual(journal);
      expect(travel(file.campaign, 48)).toEqual(travel(campaign, 48));
    }),
    { seed: 7, numRuns: 12 },
  );
});

test('the first line is enough for a list', () => {
  expect(readHeadLine(good.split('\n')[0])).toMatchObject({
    name: 'The Salt Road',
    entryCount: played.entries.length,
    savedAt: SAVED_AT,
  });
});

test('an edit by another program puts the file ahead', async () => {
  const file = await readCampaignFile(good.replaceAll('The Salt Road', 'The Silk Road'));
  expect(compareEdits(file.edits, { gm: 3 })).toBe('ahead');
});

test('a file cut anywhere is refused', async () => {
  for (let length = 0; length < good.length - 1; length += 997) {
    expect(await readCampaignFile(good.slice(0, length))).toMatchObject({ fault: 'damaged' });
  }
});

test.each([
  ['prose', 'Dear diary', 'It is not a Waybook campaign.'],
  ['other JSON', '{"name":"x"}', 'It is not a Waybook campaign.'],
  ['deep nesting', '['.repeat(100_000) + ']'.repeat(100_000), 'It is not a Waybook campaign.'],
  ['a pack', '{"format":"waybook-pack","version":1}', 'It is a Waybook pack, not a Waybook campaign.'],
  ['no party', edited((json) => delete json.campaign.party), 'At campaign.party: This is missing.'],
  [
    'bad dice',
    edited((json) => (json.campaign.dice.s1 = 'x')),
    'At campaign.dice.s1: This should be a number.',
  ],
  ['dice out of range', edited((json) => (json.campaign.dice.s0 = 4)), 'At campaign.dice.s0'],
  ['a bad entry', edited((json) => (json.journal[2].secret = 'no')), 'At journal[2].secret'],
  [
    'a missing table',
    edited((json) => (json.campaign.library.tables = [])),
    'At campaign.library.countries[0]',
  ],
])('%s is refused by name and place', async (_name, text, message) => {
  expect(await readCampaignFile(text)).toEqual({
    fault: 'damaged',
    message: expect.stringContaining(message),
  });
});

test('a newer file is not called damaged, whatever it holds', async () => {
  const text = JSON.stringify({ format: 'waybook', version: FORMAT_VERSION + 1, world: {} });
  expect(await readCampaignFile(text)).toMatchObject({ fault: 'newer' });
});

describe('migrations', () => {
  const fixtures = new URL('fixtures/', import.meta.url);

  test('lead to the current version', () => {
    expect(MIGRATIONS.length + 1).toBe(FORMAT_VERSION);
  });

  test.each(readdirSync(fixtures))('the frozen file %s opens whole and plays', async (name) => {
    const text = readFileSync(new URL(name, fixtures), 'utf8');
    const saved = JSON.parse(text);
    const file = await readCampaignFile(text);
    expect(file).toMatchObject({ version: saved.version, entryCount: saved.journal.length });
    expect(file.campaign.party.map(({ name, health }) => [name, health])).toEqual(
      saved.campaign.party.map(({ name, health }) => [name, health]),
    );
    expect(file.pages.flatMap(entriesOf)).toEqual(
      saved.journal.map((entry) => (saved.version === 1 ? { ...entry, event: undefined } : entry)),
    );
    if (saved.version === FORMAT_VERSION) expect(file.campaign).toEqual(saved.campaign);
    const game = new Game(file.campaign);
    for (const { id, scene } of game.whole.groups)
      if (scene.fight) game.play({ type: 'endFight', groupId: id });
    expect(travel(game.whole, 24).campaign.clock).toBe(game.whole.clock + 86_400);
  });

  test('version 1 keeps whose grave a pin is, and what killed them', async () => {
    const saved = JSON.parse(readFileSync(new URL('version-1.waybook', fixtures), 'utf8'));
    const [victim] = saved.campaign.party;
    victim.death = { at: 0, cause: 'hypothermia' };
    saved.campaign.journey.marks = [{ at: 0, miles: 0, kind: 'death', text: victim.name }];
    const { campaign } = await readCampaignFile(JSON.stringify(saved));
    expect(campaign.party[0].death.lostTo).toBe('cold');
    expect(apply(campaign, { type: 'revive', who: victim.id }).campaign.groups[0].journey.marks).toEqual([]);
  });

  test.each([
    ['a stay', 4 * 86_400 + 8 * 3600, { leavesOn: 5, haltUntil: 0 }],
    ['lost hours', 4 * 86_400 + 10 * 3600, { leavesOn: 0, haltUntil: 4 * 86_400 + 10 * 3600 }],
  ])('version 1 keeps %s, and the poison behind a condition', async (_, haltUntil, journey) => {
    const saved = JSON.parse(readFileSync(new URL('version-1.waybook', fixtures), 'utf8'));
    const [{ id, name }] = saved.campaign.library.poisons;
    const poisoned = { id: 'p', conditionId: 'poisoned', charmer: null, startsAt: null, endsAt: null };
    saved.campaign.party[0].afflictions = [{ ...poisoned, poison: name }];
    saved.campaign.journey.haltUntil = haltUntil;
    const { campaign } = await readCampaignFile(JSON.stringify(saved));
    expect(campaign.groups[0].journey).toMatchObject(journey);
    expect(campaign.party[0].afflictions).toEqual([{ ...poisoned, poisonId: id }]);
  });

  const append = (word) => (old) => ({
    ...old,
    campaign: { ...old.campaign, name: `${old.campaign.name} ${word}` },
  });

  test('run in order, from the version of the file', async () => {
    const migrations = [append('two'), append('three')];
    const nameFrom = async (version) =>
      (
        await readCampaignFile(
          edited((json) => (json.version = version)),
          { migrations },
        )
      ).campaign.name;
    expect(await nameFrom(1)).toBe('The Salt Road two three');
    expect(await nameFrom(2)).toBe('The Salt Road three');
    expect(await nameFrom(3)).toBe('The Salt Road');
  });

  test('refuse a file that they cannot handle', async () => {
    const text = edited((json) => delete json.campaign);
    expect(await readCampaignFile(text, { migrations: [append('two')] })).toMatchObject({ fault: 'damaged' });
  });
});

test('edits tell descent from divergence', () => {
  const root = { a: 2 };
  expect(compareEdits(root, { a: 2 })).toBe('same');
  expect(compareEdits(addEdit(root, 'b'), root)).toBe('ahead');
  expect(compareEdits(root, addEdit(root, 'a'))).toBe('behind');
  expect(compareEdits(addEdit(root, 'a'), addEdit(root, 'b'))).toBe('diverged');
});
