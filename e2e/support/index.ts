import { test as base, expect } from '@playwright/test';
import { App, type HostName } from './app';
import { endPoolWorkers, haveOneCore } from './pool-limits';
import { SharedBrowser } from './shared-browser';

export { App, expect };

export interface HostOption {
  host: HostName;
}

/**
 * `app` is the running app under the project's host, and `page` is its first window. Each test starts with an empty
 * folder and store. One that needs real processes, or its store on disk, ends its title with `@own-browser`. One that
 * waits for a forecast or for a fight's odds ends it with `@odds`.
 */
export const test = base.extend<HostOption & { app: App }, { sharedBrowser: () => Promise<SharedBrowser> }>({
  host: ['browser', { option: true }],

  sharedBrowser: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      let opened: Promise<SharedBrowser> | undefined;
      await provide(() => (opened ??= SharedBrowser.open()));
      await (await opened)?.close();
    },
    { scope: 'worker' },
  ],

  app: async ({ host, sharedBrowser, reducedMotion }, provide, testInfo) => {
    const { tags } = testInfo;
    const sharing =
      host === 'browser' && !tags.includes('@own-browser')
        ? { browser: await sharedBrowser(), reducedMotion }
        : undefined;
    const app = new App({
      host,
      sharing,
      scripts: [haveOneCore, ...(tags.includes('@odds') ? [] : [endPoolWorkers])],
    });
    try {
      await app.start();
      await provide(app);
      if (testInfo.status !== testInfo.expectedStatus)
        await app.photograph(testInfo.outputPath('failure.png'));
    } finally {
      await app.dispose();
    }
    expect(app.faults, 'page errors and requests that left the host').toEqual([]);
  },

  page: ({ app }, provide) => provide(app.page),
});
