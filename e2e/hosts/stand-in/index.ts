import { test as base } from '@playwright/test';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../support/session';
import { StandInElectron, type Circumstances } from './main-process';

export { invoke, runPreload } from './preload-sandbox';
export { showWindows } from './real-page';
export { cancellable } from './strict';

interface Start extends Partial<Pick<Circumstances, 'isPackaged' | 'anotherInstanceRuns'>> {
  args?: string[];
  platform?: NodeJS.Platform;
  beforeReady?(electron: StandInElectron): void;
}

/** A fresh copy of the app, which Node loads afresh, beside an `electron` package that is the stand-in. */
function layOut(source: string, scratch: string, names: string[]): string {
  const modules = join(mkdtempSync(join(scratch, 'app-')), 'node_modules');
  for (const part of ['package.json', 'out']) {
    cpSync(join(source, part), join(modules, 'waybook', part), { recursive: true });
  }
  mkdirSync(join(modules, 'electron'));
  writeFileSync(join(modules, 'electron/package.json'), '{ "type": "module", "exports": "./index.js" }');
  writeFileSync(join(modules, 'electron/index.js'), `export const { ${names.join()} } = globalThis.standIn;`);
  return join(modules, 'waybook');
}

export async function startMain(source: string, scratch: string, start: Start): Promise<StandInElectron> {
  const { isPackaged = true, anotherInstanceRuns = false, args = [], platform = process.platform } = start;
  const circumstances = { appPath: '', isPackaged, anotherInstanceRuns, args };
  const names = Object.keys(new StandInElectron(circumstances).module());
  const appPath = layOut(source, scratch, names);
  const electron = new StandInElectron({ ...circumstances, appPath });
  const { main } = JSON.parse(readFileSync(join(appPath, 'package.json'), 'utf8')) as { main: string };

  const real = { argv: process.argv, platform: process.platform, defaultApp: undefined };
  const pose = (values: object): void => {
    for (const [key, value] of Object.entries(values))
      Object.defineProperty(process, key, { value, configurable: true });
  };
  Object.assign(globalThis, { standIn: electron.module() });
  pose({ argv: ['electron', ...(isPackaged ? [] : [appPath]), ...args], platform, defaultApp: !isPackaged });
  try {
    // Ready comes only after the module has loaded, so a top-level wait for it hangs here as it does there.
    await import(pathToFileURL(join(appPath, main)).href);
  } finally {
    pose(real);
  }
  start.beforeReady?.(electron);
  await electron.becomeReady();
  return electron;
}

interface Fixtures {
  /** Stands for the GM's home folder. Campaigns go to `campaigns` inside it. */
  scratch: string;
  /** Runs the built main process against the stand-in. */
  start: (start?: Start) => Promise<StandInElectron>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, provide) => {
    const scratch = mkdtempSync(join(tmpdir(), 'waybook-'));
    const real = { ...process.env };
    Object.assign(process.env, {
      HOME: scratch,
      USERPROFILE: scratch,
      APPDATA: join(scratch, 'settings'),
      XDG_CONFIG_HOME: join(scratch, 'settings'),
      WAYBOOK_HOME: join(scratch, 'campaigns'),
    });
    await provide(scratch);
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, real);
    rmSync(scratch, { recursive: true, force: true });
  },
  // The package test names the unpacked app.asar here, to put it through the same specs.
  start: ({ scratch }, provide) =>
    provide((start = {}) => startMain(process.env.WAYBOOK_TEST_APP ?? ROOT, scratch, start)),
});
