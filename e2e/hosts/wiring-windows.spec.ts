import { expect } from '@playwright/test';
import { mock } from 'node:test';
import { runPreload, test } from './stand-in';

const hostOf = (electron) => runPreload(electron, electron.windows[0]).waybookHost;
const itemsOf = (electron) => electron.menu.flatMap(({ submenu }) => submenu ?? []);
const itemOf = (electron, id) => itemsOf(electron).find((item) => item.id === id);
const COMMANDS = [
  { id: 'undo', label: 'Undo', menu: 'Edit', key: 'CmdOrCtrl+Z' },
  { id: 'redo', label: 'Redo', menu: 'Edit', key: 'CmdOrCtrl+Shift+Z' },
  { id: 'travelDay', label: 'Travel a day', menu: 'Play', key: 'T' },
  { id: 'palette', label: 'Command palette', menu: 'View', key: 'CmdOrCtrl+K' },
];
const messagesDelivered = () => new Promise(setImmediate);

test('there is one player window, with no preload, and it closes with the GM’s', async ({ start }) => {
  const electron = await start();
  const host = hostOf(electron);
  await host.openPlayerWindow({});
  await host.openPlayerWindow({});
  const [gm, player] = electron.windows;
  expect(electron.windows).toHaveLength(2);
  expect(player.timesFocused).toBe(1);
  expect(player.webContents.url).toBe('app://waybook/#player');
  expect(player.options.webPreferences).toEqual({ ...gm.options.webPreferences, preload: undefined });

  player.close();
  await host.openPlayerWindow({});
  expect(electron.windows).toHaveLength(3);
  gm.close();
  await expect.poll(() => electron.hasQuit).toBe(true);
});

test('closing waits for the page to flush', async ({ start }) => {
  const electron = await start();
  let finishFlush;
  hostOf(electron).onClosing(() => new Promise((resolve) => (finishFlush = resolve)));
  electron.windows[0].close();
  await messagesDelivered();
  expect(electron.windows[0].isDestroyed()).toBe(false);
  finishFlush();
  await expect.poll(() => electron.hasQuit).toBe(true);
});

test('with changes that could not be saved, closing asks, and flushes again each time', async ({ start }) => {
  const electron = await start();
  let flushes = 0;
  hostOf(electron).onClosing(async () => flushes++);
  electron.windows[0].pageObjectsToClosing = true;

  electron.button = 'Stay';
  electron.windows[0].close();
  await messagesDelivered();
  await messagesDelivered();
  expect([flushes, electron.windows[0].isDestroyed()]).toEqual([1, false]);

  electron.button = 'Lose the changes';
  electron.windows[0].close();
  await expect.poll(() => electron.hasQuit).toBe(true);
  expect(flushes).toBe(2);
});

/** Closes a window whose flush never ends, and lets every time limit run out. */
function closeWithoutFlush(electron) {
  hostOf(electron).onClosing(() => new Promise(() => undefined));
  mock.timers.enable({ apis: ['setTimeout'] });
  try {
    electron.windows[0].close();
    expect(electron.hasQuit).toBe(false);
    mock.timers.tick(10_000);
    mock.timers.tick(10_000);
  } finally {
    mock.timers.reset();
  }
}

test('closing gives up on a page that hangs', async ({ start }) => {
  const electron = await start();
  electron.windows[0].pageHasHung = true;
  closeWithoutFlush(electron);
  expect(electron.hasQuit).toBe(true);
});

test('a folder that stalls does not get unsaved changes closed unasked', async ({ start }) => {
  const electron = await start();
  electron.windows[0].pageObjectsToClosing = true;
  electron.button = 'Stay';
  closeWithoutFlush(electron);
  expect(electron.windows[0].isDestroyed()).toBe(false);
});

test('a Windows shutdown flushes, and leaves the window open in case it is called off', async ({ start }) => {
  const electron = await start();
  let flushes = 0;
  hostOf(electron).onClosing(async () => flushes++);
  electron.windows[0].emit('query-session-end');
  await messagesDelivered();
  await messagesDelivered();
  expect(flushes).toBe(1);
  expect(electron.windows[0].isDestroyed()).toBe(false);
});

test('a window whose process died can be reloaded', async ({ start }) => {
  const [window] = (await start()).windows;
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await expect.poll(() => window.timesReloaded).toBe(1);
});

test('the menu sends every command to the page, and takes none of its keys', async ({ start }) => {
  const electron = await start({ platform: 'linux' });
  const heard = [];
  await hostOf(electron).setMenu({ commands: COMMANDS });
  hostOf(electron).onMenu((...args) => heard.push(args));
  for (const { id, label, key } of COMMANDS) {
    expect(itemOf(electron, id)).toMatchObject({ label, accelerator: key, registerAccelerator: false });
    itemOf(electron, id).click({}, undefined, {});
  }
  await expect.poll(() => heard).toEqual(COMMANDS.map(({ id }) => [id]));
});

test('on macOS the menu leaves letters to typing, and Cmd+Z in a field to the text', async ({ start }) => {
  const electron = await start({ platform: 'darwin' });
  const heard = [];
  await hostOf(electron).setMenu({ commands: COMMANDS });
  hostOf(electron).onMenu((id) => heard.push(id));
  expect(electron.menu[0].role).toBe('appMenu');
  expect(itemsOf(electron).map(({ role }) => role)).toEqual(expect.arrayContaining(['cut', 'copy', 'paste']));
  expect(itemOf(electron, 'travelDay').accelerator).toBeUndefined();

  const byKey = { triggeredByAccelerator: true, metaKey: true };
  itemOf(electron, 'undo').click({}, electron.windows[0], byKey);
  itemOf(electron, 'palette').click({}, electron.windows[0], byKey);
  itemOf(electron, 'redo').click({}, undefined, {});
  await expect.poll(() => heard).toEqual(['redo']);
  expect(electron.windows[0].webContents.textEdits).toEqual(['undo']);
});

test('on macOS a Cmd key goes by the window that has the focus', async ({ start }) => {
  const electron = await start({ platform: 'darwin' });
  const heard = [];
  await hostOf(electron).setMenu({ commands: COMMANDS });
  hostOf(electron).onMenu((id) => heard.push(id));
  await hostOf(electron).openPlayerWindow({});
  const [gm, players] = electron.windows;
  const byKey = { triggeredByAccelerator: true, metaKey: true };
  itemOf(electron, 'redo').click({}, undefined, byKey);
  itemOf(electron, 'undo').click({}, players, byKey);
  await expect.poll(() => heard).toEqual(['undo']);
  expect([electron.nativeActions, gm.webContents.textEdits]).toEqual([['redo:'], []]);
});

test('zooming in needs no Shift, and the About box has the version', async ({ start }) => {
  const electron = await start({ platform: 'linux' });
  expect(itemsOf(electron)).toContainEqual({ role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false });
  expect(electron.about).toEqual({
    applicationName: 'Waybook',
    applicationVersion: expect.stringMatching(/^\d+\.\d+\.\d+/),
  });
});

test('a window fits the screen, and can be made to fit the smallest one', async ({ start }) => {
  const sizeOn = async (...workAreas) =>
    (await start({ beforeReady: (electron) => (electron.workAreas = workAreas) })).windows[0].options;
  const [laptop, monitor] = [
    { width: 1280, height: 672 },
    { width: 2560, height: 1400 },
  ];
  expect(await sizeOn(laptop)).toMatchObject({ ...laptop, minWidth: 1100, minHeight: 672 });
  expect(await sizeOn(monitor, laptop)).toMatchObject({ width: 1360, height: 860, minHeight: 672 });
});

test('on Windows the window gets the focus afresh after the GM chooses to stay', async ({ start }) => {
  const electron = await start({ platform: 'win32' });
  const [window] = electron.windows;
  hostOf(electron);
  window.pageObjectsToClosing = true;
  electron.button = 'Stay';
  window.close();
  await expect.poll(() => [window.timesBlurred, window.timesFocused]).toEqual([1, 1]);
});
