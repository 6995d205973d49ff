import { expect } from '@playwright/test';
import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { greyPng } from '../../shared/testing/pictures';
import { cancellable, runPreload, test } from './stand-in';

const hostOf = (electron) => runPreload(electron, electron.windows[0]).waybookHost;

function write(folder, name) {
  writeFileSync(join(folder, name), `inside ${name}`);
  return join(folder, name);
}

function hearOpenedFiles(electron) {
  const heard = [];
  hostOf(electron).onOpenFile((file) => heard.push(file.failure ?? new TextDecoder().decode(file.bytes)));
  return heard;
}

test('an export goes from the preload through IPC to the file that the GM chose', async ({
  start,
  scratch,
}) => {
  const electron = await start();
  const host = hostOf(electron);
  mkdirSync(join(scratch, 'stick'));
  electron.choice = join(scratch, 'stick', 'road.waybook');

  expect(await host.saveFile({ name: '../Salt: Road?.waybook', content: 'Märén ⚄' })).toEqual({
    saved: true,
  });
  expect(readFileSync(electron.choice, 'utf8')).toBe('Märén ⚄');
  expect(electron.dialogs[0].defaultPath).toBe(join(scratch, 'Documents', '-Salt- Road-.waybook'));

  electron.choice = undefined;
  expect(await host.saveFile({ name: 'a.csv', content: '' })).toEqual({ saved: false });
  expect(electron.dialogs[1].defaultPath).toBe(join(scratch, 'stick', 'a.csv'));
});

test('a picture crosses IPC whole, to the campaign folder, back, and into a saved file', async ({
  start,
  scratch,
}) => {
  const electron = await start();
  const [host, bytes] = [hostOf(electron), greyPng(40, 30)];
  const { hash } = await host.savePicture({ bytes });
  expect([...(await host.readPicture({ hash })).bytes]).toEqual([...bytes]);
  electron.choice = join(scratch, 'map.png');
  await host.saveFile({ name: 'map.png', content: bytes });
  expect([...readFileSync(electron.choice)]).toEqual([...bytes]);
});

test('an export that cannot be written says so', async ({ start, scratch }) => {
  const electron = await start();
  electron.choice = join(scratch, 'unplugged', 'road.waybook');
  const answer = await hostOf(electron).saveFile({ name: 'road.waybook', content: '{}' });
  expect(answer.failure).toContain('its folder is no longer there');
});

test('a picked file arrives as bytes, unless it is past the limit', async ({ start, scratch }) => {
  const electron = await start();
  const pick = () => hostOf(electron).pickFile({ title: 'Open', extensions: ['md'] });
  expect(await pick()).toEqual({ file: null });

  electron.choice = write(scratch, 'fens.md');
  expect(await pick()).toEqual({
    file: { name: 'fens.md', bytes: new TextEncoder().encode('inside fens.md') },
  });

  truncateSync(electron.choice, 2 ** 30);
  expect((await pick()).failure).toContain('fens.md is larger than');
});

test('a chosen folder is used at once and at the next start, and is the one that is shown', async ({
  start,
  scratch,
}) => {
  const electron = await start();
  const host = hostOf(electron);
  electron.choice = join(scratch, 'Synced');
  expect(await host.chooseFolder({})).toHaveProperty('failure');
  mkdirSync(electron.choice);
  expect(await host.chooseFolder({})).toEqual({ chosen: true });
  expect((await host.listCampaigns({})).folder).toBe(electron.choice);
  await host.showFolder({});
  expect(electron.shownPaths).toEqual([electron.choice]);
  expect((await hostOf(await start()).listCampaigns({})).folder).toBe(electron.choice);
});

for (const isPackaged of [true, false]) {
  test(`files named at start wait for the page (${isPackaged ? 'installed' : 'from a folder'})`, async ({
    start,
    scratch,
  }) => {
    const asUrl = pathToFileURL(write(scratch, 'b c.waybook')).href;
    const electron = await start({
      isPackaged,
      args: ['--a-switch', write(scratch, 'a.waybook'), asUrl, join(scratch, 'gone.waybook')],
      beforeReady: ({ events }) => events.emit('open-file', cancellable({}), write(scratch, 'mac.waybook')),
    });
    const heard = hearOpenedFiles(electron);
    await expect
      .poll(() => heard)
      .toEqual([
        'inside a.waybook',
        'inside b c.waybook',
        expect.stringContaining('gone.waybook could not be read'),
        'inside mac.waybook',
      ]);
  });
}

test('a second instance starts nothing, and hands its file to the first', async ({ start, scratch }) => {
  const second = await start({ anotherInstanceRuns: true, args: [write(scratch, 'a.waybook')] });
  expect(second).toMatchObject({ hasQuit: true, windows: [], schemes: [] });
  expect(existsSync(process.env.WAYBOOK_HOME)).toBe(false);

  const first = await start();
  const heard = hearOpenedFiles(first);
  first.windows[0].minimized = true;
  first.events.emit('second-instance', cancellable({}), [], scratch, second.lockData);
  await expect.poll(() => heard).toEqual(['inside a.waybook']);
  expect(first.windows[0]).toMatchObject({ minimized: false, timesFocused: 1 });
});
