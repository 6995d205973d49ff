import type { Page } from '@playwright/test';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { builtPages, startBrowserHost } from '../../main/browser/server';
import { createFileService } from '../../main/files';
import { pageSession } from './browser-session';
import { ROOT, type Launch } from './session';
import type { SharedBrowser } from './shared-browser';

export interface Sharing {
  browser: SharedBrowser;
  reducedMotion: 'reduce' | 'no-preference' | null;
}

function needsProcesses(): never {
  throw new Error('Only a test tagged @own-browser has processes of its own.');
}

/** The quick way to start: the browser host runs inside the test, and the page is a new tab of a running browser. */
export function sharedLauncher({ browser, reducedMotion }: Sharing): Launch {
  const { context } = browser;
  // A tab that closes at once has no need of it.
  const setMotion = (tab: Page) => tab.emulateMedia({ reducedMotion }).catch(() => undefined);
  return async ({ env, profile, files: filesToOpen, watch }) => {
    // An empty folder stands for the store, which lasts as long as that does.
    if (!existsSync(profile)) await browser.wipeStore();
    mkdirSync(profile, { recursive: true });
    const files = createFileService({ home: env.WAYBOOK_HOME! });
    const pages = builtPages(join(ROOT, 'out/renderer'));
    const { server, address } = await startBrowserHost({ files, filesToOpen, pages, port: 0 });
    browser.host = server;
    await watch(context);
    context.on('page', setMotion);
    const page = await context.newPage();
    await page.goto(browser.origin + address.search);
    return {
      ...pageSession(page),
      get hostPid() {
        return needsProcesses();
      },
      kill: needsProcesses,
      killHost: needsProcesses,
      async close() {
        await browser.closeTabs();
        context.off('page', setMotion);
        server.close();
        await files.idle();
      },
    };
  };
}
