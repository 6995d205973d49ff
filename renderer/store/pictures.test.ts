import { zipSync } from 'fflate';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readCampaignFile } from '#shared/io/file';
import { greyPng } from '../../shared/testing/pictures';
import { deleteCampaign, openCampaign, restoreBackup } from './campaigns';
import { dispatch } from './commit';
import { contentsOf } from './picked';
import { findPicture, hashOf, keepPicture, storePicture, tidyPictures } from './pictures';
import { DAY, home, launch, launchPlaying, paths, playOf, saveAll, titles } from './test-support';
import { exportCampaign, importCopy } from './transfer';

vi.mock('./reader.worker?worker&inline', () => ({ default: undefined }));
afterEach(() => vi.useRealTimers());

const PNG = greyPng(40, 30);
const folder = () => join(home, 'Map pictures');
const filed = () => readdirSync(folder()).map((name) => name.slice(0, 64));
const emptyHome = () => readdirSync(home).forEach((name) => rmSync(join(home, name), { recursive: true }));
const daysPass = () => vi.setSystemTime(Date.now() + 2 * 86_400_000);

async function setPicture(app, bytes = PNG) {
  const hash = await hashOf(bytes);
  await storePicture(app, hash, bytes);
  const picture = { hash, type: 'image/png', width: 40, height: 30 };
  expect(dispatch(app, { type: 'setPicture', picture })).toBeUndefined();
  await saveAll(app);
  return hash;
}

async function pictured() {
  const app = await launchPlaying();
  return { app, hash: await setPicture(app), id: playOf(app).campaign.id };
}

async function bytesOf(app, hash) {
  const found = await findPicture(app, hash);
  return found === 'missing' ? found : new Uint8Array(await found.arrayBuffer());
}

async function exported(app) {
  await exportCampaign(app, playOf(app).campaign.id);
  return app.host.saveFile.mock.lastCall[0].content;
}

async function importInto(app, bytes) {
  const { text, picture } = contentsOf({ name: 'a.waybook', bytes });
  await importCopy(app, { ...(await readCampaignFile(text)), picture });
}

test('a picture is written once, however much is played', async () => {
  const { app, hash } = await pictured();
  const path = join(folder(), `${hash}.png`);
  const { ino } = statSync(path);
  const save = vi.spyOn(app.host, 'savePicture');
  dispatch(app, DAY);
  await setPicture(app);
  expect(save).not.toHaveBeenCalled();
  expect([filed(), statSync(path).ino, new Uint8Array(readFileSync(path))]).toEqual([[hash], ino, PNG]);
});

test.each([
  ['too many bytes', { size: 51 * 2 ** 20 }, 'It is 51 MB, and a picture can be 50 MB at most.'],
  ['too many pixels', new Blob([greyPng(16_001, 1).slice(0, 40)]), 'It is 16,001 by 1 pixels'],
  ['another format', new Blob(['GIF89a\x01\0\x01\0\0\0\0'], { type: 'image/png' }), 'Its format is GIF.'],
  ['text', new Blob(['Here be dragons']), 'It is damaged, or is not'],
  ['nothing', new Blob([]), 'It is damaged, or is not'],
])('a file of %s is refused before it is decoded', async (_, blob, reason) => {
  const app = await launch();
  await expect(keepPicture(app, blob)).rejects.toThrow(reason);
  expect(await app.vault.pictures.hashes()).toEqual([]);
});

describe('a lost picture', () => {
  test('comes back from the folder to a new store, and from there to an emptied folder', async () => {
    const { hash } = await pictured();
    const fresh = await launch();
    await saveAll(fresh);
    emptyHome();
    await saveAll(await launch(fresh.indexedDB));
    expect(filed()).toEqual([hash]);
  });

  test('is mended on either side when it is damaged', async () => {
    const { app, hash } = await pictured();
    const path = join(folder(), `${hash}.png`);
    writeFileSync(path, PNG.slice(0, 50));
    await saveAll(app);
    expect(new Uint8Array(readFileSync(path))).toEqual(PNG);
    await app.vault.pictures.put(hash, new Blob(['rot']));
    expect(await bytesOf(await launch(app.indexedDB), hash)).toEqual(PNG);
  });

  test('does not stop play, and shows when a sync program brings it', async () => {
    const { hash, id } = await pictured();
    renameSync(folder(), join(home, 'away'));
    const app = await launch();
    await openCampaign(app, id);
    expect(await bytesOf(app, hash)).toBe('missing');
    expect(dispatch(app, DAY)).toBeUndefined();
    expect(JSON.parse(await exported(app)).format).toBe('waybook');
    expect(titles(app)).toContain('was saved without its map’s picture');
    renameSync(join(home, 'away'), folder());
    await saveAll(app);
    expect(app.state.getState().pictures[hash]).toBeInstanceOf(Blob);
  });

  test('is reported if the folder cannot take it, while the campaign is still saved', async () => {
    const app = await launchPlaying();
    writeFileSync(folder(), '');
    const hash = await setPicture(app);
    expect(Object.values(app.state.getState().fileTrouble)).toEqual([
      'A file stands where the folder should be.',
    ]);
    expect(readFileSync(paths()[0], 'utf8')).toContain(hash);
  });
});

describe('tidying', () => {
  async function afterTidying(app) {
    await tidyPictures(app);
    await saveAll(app);
    expect((await app.vault.pictures.hashes()).sort()).toEqual(filed());
    return filed();
  }

  test('removes a picture that nothing came to use, but not on its first day', async () => {
    const { app, hash } = await pictured();
    const other = greyPng(2, 2);
    await storePicture(app, await hashOf(other), other);
    await saveAll(app);
    expect(await afterTidying(app)).toHaveLength(2);
    daysPass();
    expect(await afterTidying(app)).toEqual([hash]);
  });

  test('leaves one that only an undo step needs', async () => {
    const { app, hash } = await pictured();
    await setPicture(app, greyPng(40, 30, 9));
    rmSync(join(home, 'Backups'), { recursive: true });
    daysPass();
    expect(await afterTidying(app)).toContain(hash);
  });

  test('leaves one for as long as a backup needs it', async () => {
    const { app, hash, id } = await pictured();
    await deleteCampaign(app, id);
    daysPass();
    expect(await afterTidying(app)).toEqual([hash]);
    const fresh = await launch();
    await restoreBackup(fresh, fresh.state.getState().deleted[0]);
    expect(await bytesOf(fresh, hash)).toEqual(PNG);
    await deleteCampaign(fresh, id);
    rmSync(join(home, 'Backups'), { recursive: true });
    expect(await afterTidying(app)).toEqual([]);
  });

  test.each([
    ['a damaged file names it', (path, hash) => writeFileSync(path, `{"ha${hash}`)],
    ['a file saved as UTF-16 names it', (path, hash) => writeFileSync(path, `"${hash}"`, 'utf16le')],
    ['a file cannot be read', (path) => symlinkSync(join(home, 'unplugged'), path)],
  ])('leaves one when %s', async (_, write) => {
    const { app, hash, id } = await pictured();
    await deleteCampaign(app, id);
    rmSync(join(home, 'Backups'), { recursive: true });
    mkdirSync(join(home, 'Damaged'));
    write(join(home, 'Damaged', 'old.waybook'), hash);
    daysPass();
    await tidyPictures(app).catch(() => undefined);
    expect([filed(), await app.vault.pictures.hashes()]).toEqual([[hash], [hash]]);
  });
});

describe('an export', () => {
  test('opens whole on another computer', async () => {
    const { app, hash } = await pictured();
    const file = await exported(app);
    emptyHome();
    const other = await launch();
    await importInto(other, file);
    expect(playOf(other).campaign).toEqual(playOf(app).campaign);
    expect([await bytesOf(other, hash), filed()]).toEqual([PNG, [hash]]);
  });

  test('serves as the campaign’s file when it is put in the folder', async () => {
    const { app, hash, id } = await pictured();
    const file = await exported(app);
    emptyHome();
    writeFileSync(join(home, 'From Ana.waybook'), file);
    const other = await launch();
    await openCampaign(other, id);
    dispatch(other, DAY);
    await saveAll(other);
    expect(JSON.parse(readFileSync(paths()[0], 'utf8')).campaign).toEqual(playOf(other).campaign);
    expect(await bytesOf(other, hash)).toEqual(PNG);
  });

  test('still gives its campaign when zipped anew with another picture', async () => {
    const { app, hash } = await pictured();
    const json = readFileSync(paths()[0]);
    emptyHome();
    const other = await launch();
    await importInto(
      other,
      zipSync({ '__MACOSX/._a.json': PNG, 'a/b.json': json, 'a/c.png': greyPng(1, 1) }),
    );
    expect(playOf(other).campaign).toEqual(playOf(app).campaign);
    expect(await bytesOf(other, hash)).toBe('missing');
  });

  test('is refused when cut short, or past 200 MB unpacked', async () => {
    const file = await exported((await pictured()).app);
    expect(() => contentsOf({ bytes: file.slice(0, -40) })).toThrow('It is damaged or cut short.');
    // The last record of the zip's directory gives its file's size 24 bytes in.
    const bytes = Buffer.from(file);
    bytes.writeUInt32LE(200 * 2 ** 20, bytes.lastIndexOf('PK\x01\x02') + 24);
    expect(() => contentsOf({ bytes })).toThrow('Unpacked, it is 201 MB');
  });
});
