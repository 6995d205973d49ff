import { expect } from '@playwright/test';
import { dirname } from 'node:path';
import { showWindows, startMain } from '../hosts/stand-in';
import { openBrowser } from './chromium';
import { desktopSession } from './electron-session';
import { ROOT, type Launch, type MainProcess } from './session';

/** The built main process runs inside the test, and its windows are shown as pages of a real browser. */
export const launchStandIn: Launch = async ({ env, profile, files, watch }) => {
  const before = { ...process.env };
  Object.assign(process.env, env);
  const electron = await startMain(ROOT, dirname(profile), { args: files });
  const context = await openBrowser(profile);
  await watch(context);
  const page = await showWindows(electron, context);
  const main: MainProcess = { evaluate: async (work, value) => work(electron.module() as never, value) };
  const cannot = () => Promise.reject(new Error('The stand-in has no process of its own to kill.'));
  return {
    ...desktopSession(main, page),
    hostPid: process.pid,
    kill: cannot,
    killHost: cannot,
    async close() {
      await main.evaluate(({ app }) => app.quit(), undefined);
      await expect.poll(() => electron.hasQuit).toBe(true);
      await context.close();
      for (const name of Object.keys(env)) delete process.env[name];
      Object.assign(process.env, before);
    },
  };
};
