import { defineConfig } from '@playwright/test';
import type { HostOption } from './e2e/support';
import { installedElectron } from './main/launcher/electron-runtime';

const APP_SPECS = { testDir: 'e2e', testIgnore: ['e2e/hosts/**', 'e2e/packages/**'] };
const DESKTOP = 'e2e/desktop.spec.ts';

export default defineConfig<HostOption>({
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // A test often waits, so four keep two cores busy.
  workers: 4,
  // Drawing each frame of a transition in software is slow. The specs that are about motion ask for it.
  use: { reducedMotion: 'reduce' },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    // Each project starts workers of its own, so the small ones take one each, beside the large.
    { name: 'hosts', testDir: 'e2e/hosts', workers: 1 },
    { name: 'stand-in', testDir: 'e2e', testMatch: DESKTOP, workers: 1, use: { host: 'stand-in' } },
    {
      name: 'browser',
      ...APP_SPECS,
      testIgnore: [...APP_SPECS.testIgnore, DESKTOP],
      use: { host: 'browser' },
    },
    ...(installedElectron() ? [{ name: 'electron', ...APP_SPECS, use: { host: 'electron' as const } }] : []),
    // These build and install whole packages, which takes minutes: `npm run test:packages` asks for them.
    ...(process.env.npm_lifecycle_event === 'test:packages'
      ? [{ name: 'packages', testDir: 'e2e/packages', timeout: 15 * 60_000, workers: 1 }]
      : []),
  ],
});
