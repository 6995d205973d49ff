import { expect } from '@playwright/test';
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { cancellable, invoke, runPreload, test } from './stand-in';

const serve = (electron, url) => electron.protocols.get('app')(new Request(url));

test('the GM’s window is sandboxed and its preload exists', async ({ start }) => {
  const { windows } = await start();
  expect(windows).toHaveLength(1);
  const { preload, ...preferences } = windows[0].options.webPreferences;
  expect(preferences).toEqual({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
    zoomMode: 'isolated',
    backgroundThrottling: false,
  });
  expect(isAbsolute(preload) && existsSync(preload)).toBe(true);
  expect(windows[0].options).toMatchObject({ name: 'gm', windowStatePersistence: true });
});

test('the protocol serves the window’s page, with its policy, and all that the page names', async ({
  start,
}) => {
  const electron = await start();
  const { url } = electron.windows[0].webContents;
  expect(url).toBe('app://waybook/');
  expect(electron.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);

  const page = await serve(electron, url);
  expect(page.headers.get('Content-Type')).toBe('text/html');
  const policy = page.headers.get('Content-Security-Policy').split('; ');
  expect(policy).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "connect-src 'self'"]),
  );

  const types = [];
  for (const [, path] of (await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)) {
    const asset = await serve(electron, new URL(path, url));
    expect(asset.status, path).toBe(200);
    types.push(asset.headers.get('Content-Type'));
  }
  expect(types).toEqual(expect.arrayContaining(['text/javascript', 'text/css']));
});

test('the protocol refuses everything outside the page’s folder', async ({ start }) => {
  const electron = await start();
  for (const url of [
    'app://waybook/../../package.json',
    'app://waybook/..%2F..%2Fpackage.json',
    'app://waybook/%2e%2e%2fmain%2findex.js',
    'app://waybook/..%5Cmain%5Cindex.js',
    'app://waybook/index.html%00',
    'app://waybook/%E0%A4%A',
    'app://waybook/assets',
    'app://elsewhere/index.html',
  ]) {
    expect((await serve(electron, url)).status, url).toBe(404);
  }
});

test('a window can reload, but cannot leave the app or open another', async ({ start }) => {
  const { webContents } = (await start()).windows[0];
  const isStopped = (name, details) => {
    const event = cancellable(details);
    webContents.emit(name, event);
    return event.defaultPrevented;
  };
  expect(isStopped('will-navigate', { url: 'app://waybook/' })).toBe(false);
  for (const url of [
    'https://example.invalid/',
    'file:///a.waybook',
    'app://other/',
    'app://waybook/a.svg',
    '?',
  ]) {
    expect(isStopped('will-navigate', { url }), url).toBe(true);
  }
  expect(isStopped('will-attach-webview', {})).toBe(true);
  expect(webContents.openWindow({ url: 'app://waybook/' })).toEqual({ action: 'deny' });
});

test('permissions are refused and no dictionary is fetched', async ({ start }) => {
  const electron = await start();
  for (const permission of ['media', 'geolocation', 'notifications', 'openExternal', 'clipboard-read']) {
    expect(electron.checkPermission(null, permission), permission).toBe(false);
    expect(await new Promise((answer) => electron.askPermission(null, permission, answer))).toBe(false);
  }
  expect(electron.spelling).toEqual({ enabled: false, languages: [] });
});

test('only the top frame of the GM’s page is answered, on every channel', async ({ start }) => {
  const electron = await start();
  const [window] = electron.windows;
  await runPreload(electron, window).waybookHost.openPlayerWindow({});
  const strangers = [
    { window, frame: null },
    { window, frame: { url: 'https://example.invalid/' } },
    { window, frame: { parent: {} } },
    { window: electron.windows[1] },
  ];
  for (const channel of electron.handlers.keys()) {
    for (const stranger of strangers) {
      await expect(invoke(electron, stranger, channel, {})).rejects.toThrow('Only the GM’s window');
    }
  }
});

test('the preload exposes named calls, each of which is answered and checks its payload', async ({
  start,
}) => {
  const electron = await start();
  const globals = runPreload(electron, electron.windows[0]);
  expect(Object.keys(globals)).toEqual(['waybookHost']);
  const calls = Object.keys(globals.waybookHost).filter((name) => !/^(on[A-Z]|kind$)/.test(name));
  expect([...calls, 'takeOpenedFiles', 'flushed'].toSorted()).toEqual(
    [...electron.handlers.keys()].toSorted(),
  );
  for (const name of calls) {
    await expect(globals.waybookHost[name]('not a request'), name).rejects.toThrow('should be a record');
  }
  expect(electron.dialogs).toEqual([]);
});

test('an installed app ignores the development server’s variable', async ({ start }) => {
  process.env.WAYBOOK_DEV_PAGE = 'http://127.0.0.1:4871/';
  expect((await start()).windows[0].webContents.url).toBe('app://waybook/');
  expect((await start({ isPackaged: false })).windows[0].webContents.url).toBe('http://127.0.0.1:4871/');
});

test('an AppImage that was started without the sandbox opens only if the GM says so', async ({ start }) => {
  process.env.APPIMAGE = 'Waybook.AppImage';
  const answering = (button) =>
    start({ args: ['--no-sandbox'], beforeReady: (electron) => (electron.button = button) });
  expect(await answering('Quit')).toMatchObject({ hasQuit: true, windows: [] });
  expect((await answering('Open without the sandbox')).windows).toHaveLength(1);
  expect((await start()).windows).toHaveLength(1);
});
