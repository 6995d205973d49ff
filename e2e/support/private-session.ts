import type { Browser } from '@playwright/test';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { builtPages, startBrowserHost } from '../../main/browser/server';
import { createFileService } from '../../main/files';
import { pageSession } from './browser-session';
import { WINDOW } from './chromium';
import { ROOT, type Launch } from './session';

function needsProcesses(): never {
  throw new Error(
    'Only a test tagged @own-browser has processes of its own, and a store that outlasts them.',
  );
}

/** Tests run side by side, so each has about one core for its forecasts. */
function haveOneCore(): void {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
}

/** The quick way to start: the browser host runs inside the test, and the page is a private window of `browser`. */
export function privateLauncher(browser: Browser): Launch {
  return async ({ env, profile, files: filesToOpen, watch }) => {
    // The store ends with the window. An empty folder stands for it, so that only a wiped app can start again.
    if (existsSync(profile)) needsProcesses();
    mkdirSync(profile);
    const files = createFileService({ home: env.WAYBOOK_HOME! });
    const pages = builtPages(join(ROOT, 'out/renderer'));
    const { server, address } = await startBrowserHost({ files, filesToOpen, pages, port: 0 });
    const context = await browser.newContext(WINDOW);
    watch(context);
    await context.addInitScript(haveOneCore);
    const page = await context.newPage();
    await page.goto(address.href);
    return {
      ...pageSession(page),
      get hostPid() {
        return needsProcesses();
      },
      kill: needsProcesses,
      killHost: needsProcesses,
      async close() {
        await context.close();
        server.close().closeAllConnections();
        await files.idle();
      },
    };
  };
}
