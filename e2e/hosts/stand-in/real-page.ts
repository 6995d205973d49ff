import type { BrowserContext, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { StandInElectron } from './main-process';
import { invoke } from './preload-sandbox';
import type { StandInWindow } from './window';

// Chromium knows no `app:` scheme. Every request to this address is answered before it is sent.
const ADDRESS = 'http://127.0.0.1:4870/';

const RENDERER_SIDE = `
  const listeners = new Map();
  window.standInTell = (channel, value) => listeners.get(channel)?.forEach((listener) => listener({}, value));
  const require = () => ({
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
    ipcRenderer: {
      invoke: (...args) => standInInvoke(...args),
      on: (channel, listener) => listeners.set(channel, new Set(listeners.get(channel)).add(listener)),
      off: (channel, listener) => listeners.get(channel).delete(listener),
    },
  });`;

const OBJECTS_TO_CLOSING = `!dispatchEvent(new Event('beforeunload', { cancelable: true }))`;

async function showWindow(electron: StandInElectron, window: StandInWindow, page: Page): Promise<Page> {
  const { webContents, options } = window;
  const { preload } = options.webPreferences ?? {};
  window.askPage = () => page.evaluate<boolean>(OBJECTS_TO_CLOSING).catch(() => false);
  webContents.printToPDF = () => page.pdf();
  window.on('closed', () => void page.close());
  if (preload) {
    await page.exposeFunction('standInInvoke', (channel: string, payload: unknown) =>
      invoke(electron, { window }, channel, payload),
    );
    for (const channel of ['menu', 'filesWaiting', 'closing']) {
      webContents.page.on(channel, (_event, value) => {
        // As in Electron, a message to a page that has gone is dropped.
        page.evaluate(`standInTell(...${JSON.stringify([channel, value])})`).catch(() => undefined);
      });
    }
    await page.addInitScript(`{ ${RENDERER_SIDE} ${readFileSync(preload, 'utf8')} }`);
  }
  await page.goto(ADDRESS + new URL(webContents.url).hash);
  return page;
}

/** Shows each window in a real browser, served by the app's protocol, with its preload and IPC. Gives the first. */
export async function showWindows(electron: StandInElectron, context: BrowserContext): Promise<Page> {
  await context.route(`${ADDRESS}**`, async (route) => {
    const url = new URL(new URL(route.request().url()).pathname, 'app://waybook/');
    const answer = await electron.protocols.get('app')!(new Request(url));
    const body = Buffer.from(await answer.arrayBuffer());
    await route.fulfill({ status: answer.status, headers: Object.fromEntries(answer.headers), body });
  });
  const show = async (window: StandInWindow) => showWindow(electron, window, await context.newPage());
  electron.events.on('browser-window-created', (_event, window) => void show(window));
  return show(electron.windows[0]!);
}
