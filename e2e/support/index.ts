import { test as base, expect } from '@playwright/test';
import { App, type HostName } from './app';

export { App, expect };

export interface HostOption {
  host: HostName;
}

/**
 * `app` is the running app under the project's host, and `page` is its first window. Each test has a folder and a
 * store of its own. One that restarts or kills the app, or needs its store on disk, ends its title with `@own-browser`.
 */
export const test = base.extend<HostOption & { app: App }>({
  host: ['browser', { option: true }],

  app: async ({ host, browser }, provide, testInfo) => {
    const app = new App({ host, browser: testInfo.tags.includes('@own-browser') ? undefined : browser });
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
