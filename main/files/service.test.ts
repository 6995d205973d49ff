import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { firstSample } from '#shared/testing';
import { MAX_FILE_BYTES, toPages } from '#shared/io/file';
import { readPickedFile, writeSafely } from './disk';
import { createFileService } from './service';

// The wait for a damaged file to settle.
vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: vi.fn() }));

const campaign = firstSample('service');
const { id } = campaign;
const note = (text) =>
  JSON.stringify({
    at: 0,
    session: 0,
    journey: 0,
    kind: 'note',
    text,
    who: [],
    consequences: [],
    secret: false,
    quiet: false,
  });
const notes = (count) => Array.from({ length: count }, (_, at) => note(`note ${at}`));

let home;
let files;
const fileNames = () => readdirSync(home).filter((name) => name.endsWith('.waybook'));
const path = () => join(home, fileNames()[0]);
const text = () => readFileSync(path(), 'utf8');

function save(revision, { campaign: to = campaign, ...more } = {}) {
  const base = revision > 1 ? { gm: revision - 1 } : null;
  const pages = base ? [] : toPages(notes(250)).map((page, index) => ({ index, text: page }));
  return files.saveCampaign({
    id,
    base,
    edits: { gm: revision },
    deltas: [{ to }],
    entryCount: 250,
    pages,
    ...more,
  });
}

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'waybook-files-'));
  files = createFileService({ home });
  expect(await save(1)).toMatchObject({ saved: true });
});

afterEach(() => {
  vi.useRealTimers();
  rmSync(home, { recursive: true });
});

test('a save needs only the pages that changed, even after a restart', async () => {
  files = createFileService({ home });
  await save(2, { entryCount: 251, pages: [{ index: 2, text: toPages(notes(251))[2] }] });
  expect(JSON.parse(text()).journal.map((entry) => JSON.stringify(entry))).toEqual(notes(251));
});

test.each([
  ['an empty campaign', { campaign: {} }],
  ['another campaign', { campaign: { ...campaign, id: 'other' } }],
  ['a broken reference', { campaign: { ...campaign, library: { ...campaign.library, tables: [] } } }],
  ['a journal with a gap', { entryCount: 300 }],
  ['a journal cut short', { entryCount: 150 }],
  ['a damaged page', { pages: [{ index: 0, text: notes(99).concat('{').join('\n') }] }],
])('%s never replaces the file or its backups', async (_name, more) => {
  const before = [text(), await files.listBackups({ id })];
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(await save(2, more)).toEqual({ failure: expect.stringContaining('left as it is') });
  expect([text(), await files.listBackups({ id })]).toEqual(before);
});

test('a save that does not descend from the file is turned away', async () => {
  const before = text();
  expect(await save(1)).toEqual({ saved: false });
  expect(await save(5)).toEqual({ saved: false });
  expect(await save(2, { edits: { stranger: 9 } })).toEqual({ saved: false });
  expect(text()).toBe(before);
});

test('a write that fails part-way leaves the old file and no litter', async () => {
  const before = [text(), readdirSync(home)];
  function* failing() {
    yield 'half';
    throw new Error('no room');
  }
  await expect(writeSafely(path(), failing())).rejects.toThrow('no room');
  expect([text(), readdirSync(home)]).toEqual(before);
});

test('renaming keeps one file, with its journal and backups', async () => {
  await save(2, { campaign: { ...campaign, name: 'North/South' } });
  expect(fileNames()).toEqual([expect.stringMatching(/^North-South \(/)]);
  expect(JSON.parse(text()).journal).toHaveLength(250);
  expect((await files.listBackups({ id })).backups).toHaveLength(1);
});

test('namesakes get a file each, and no id leads out of the folder', async () => {
  await save(1, { id: '../../x', campaign: { ...campaign, id: '../../x' } });
  expect(fileNames()).toHaveLength(2);
  expect(readdirSync(join(home, 'Backups'))).toHaveLength(2);
  expect(await files.readBackup({ id, backup: `../../${fileNames()[0]}` })).toEqual({
    failure: 'That backup is no longer there.',
  });
});

test.each([0, 40, 5000])(
  'a file cut to %i bytes is set aside, and the last good backup serves',
  async (length) => {
    await save(2);
    vi.setSystemTime(Date.now() + 3_600_000);
    await save(3);
    const [newest] = (await files.listBackups({ id })).backups;
    const [tag] = readdirSync(join(home, 'Backups'));
    truncateSync(join(home, 'Backups', tag, newest.backup), 3000);
    truncateSync(path(), length);

    const { edits, repairs } = await files.checkCampaign({ id });
    expect(edits).toEqual({ gm: 1 });
    expect(readFileSync(join(home, repairs[0].setAsideAs))).toHaveLength(length);
    expect(JSON.parse(text()).journal).toHaveLength(250);
  },
);

test('a stray backup of another campaign never takes a damaged file’s place', async () => {
  const [tag] = readdirSync(join(home, 'Backups'));
  const [backup] = readdirSync(join(home, 'Backups', tag));
  const stray = text().replaceAll(JSON.stringify(id), '"another"');
  writeFileSync(join(home, 'Backups', tag, backup.replace('00001', '00002')), stray);
  truncateSync(path(), 40);
  expect(await files.checkCampaign({ id })).toMatchObject({ edits: { gm: 1 } });
});

test('a file that is still being copied in is waited for', async () => {
  const whole = readFileSync(path());
  truncateSync(path(), 5000);
  vi.mocked(setTimeout).mockImplementationOnce(async () => appendFileSync(path(), whole.subarray(5000)));
  expect(await files.checkCampaign({ id })).toEqual({ edits: { gm: 1 }, repairs: [] });
});

test('a newer Waybook’s file is refused untouched', async () => {
  const newer = text().replace(/"version":\d+/, '"version":99');
  writeFileSync(path(), newer);
  for (const answer of [await save(1), await save(2), await files.deleteCampaign({ id })]) {
    expect(answer.failure).toContain('newer Waybook');
  }
  expect(await files.listCampaigns({})).toMatchObject({
    campaigns: [],
    deleted: [],
    refused: [{ fileName: fileNames()[0] }],
  });
  expect(text()).toBe(newer);
});

test('a stranger’s file is named and left alone', async () => {
  writeFileSync(join(home, 'notes.waybook'), 'Dear diary');
  expect((await files.listCampaigns({})).refused).toEqual([
    { fileName: 'notes.waybook', message: 'It is not a Waybook campaign.' },
  ]);
  expect(fileNames()).toContain('notes.waybook');
});

test('a sync program’s conflicted copy is a campaign of its own', async () => {
  const original = path();
  writeFileSync(join(home, 'A conflicted copy.waybook'), text());
  const before = readFileSync(original, 'utf8');
  const copy = (await files.listCampaigns({})).campaigns.find(({ copyOf }) => copyOf === id);
  const read = await files.readCampaign({ id: copy.id });
  expect(await save(2, { id: copy.id, campaign: read.campaign })).toMatchObject({ saved: true });
  const { campaigns } = await files.listCampaigns({});
  expect(new Set(campaigns.map((each) => each.id))).toEqual(new Set([copy.id, id]));
  expect(readFileSync(original, 'utf8')).toBe(before);
});

test('a campaign is not deleted unless it can be backed up, though it still saves', async () => {
  rmSync(join(home, 'Backups'), { recursive: true });
  writeFileSync(join(home, 'Backups'), '');
  expect(await files.deleteCampaign({ id })).toHaveProperty('failure');
  expect(await save(2)).toMatchObject({ saved: true, backupFailure: expect.any(String) });
});

test('an act that is tried again and again pushes out no backup', async () => {
  await files.backUp({ id, reason: 'import' });
  await save(2);
  for (let attempt = 0; attempt < 25; attempt++) await files.backUp({ id, reason: 'restore' });
  const { backups } = await files.listBackups({ id });
  expect(backups.map(({ reason }) => reason)).toEqual(['restore', 'import', 'routine']);
});

test('a file over the limit is refused unread, and stays where it is', async () => {
  truncateSync(path(), MAX_FILE_BYTES + 1);
  expect((await readPickedFile(path())).failure).toContain('larger than 200 MB');
  expect((await files.checkCampaign({ id })).failure).toContain('larger than 200 MB');
  expect(fileNames()).toHaveLength(1);
});
