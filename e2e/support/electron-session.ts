import { _electron, expect, type Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { installedElectron } from '../../main/launcher/electron-runtime';
import { ROOT, type Launch, type MainProcess, type Session } from './session';

/** No test can click a native dialog, so this answers the next one, and leaves the path that it chose. */
function answerSaveDialog(main: MainProcess, folder: string): Promise<void> {
  return main.evaluate(({ dialog }, into) => {
    delete process.env.WAYBOOK_TEST_SAVED;
    dialog.showSaveDialog = (...args: unknown[]) => {
      const { defaultPath } = args.at(-1) as { defaultPath: string };
      const filePath = `${into}/${defaultPath.split(/[\\/]/).at(-1)}`;
      process.env.WAYBOOK_TEST_SAVED = filePath;
      return Promise.resolve({ canceled: false, filePath });
    };
  }, folder);
}

export function answerOpenDialog(main: MainProcess, path: string): Promise<void> {
  return main.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
  }, path);
}

/** What is done alike in real Electron and in its stand-in. */
export function desktopSession(
  main: MainProcess,
  page: Page,
): Pick<Session, 'page' | 'main' | 'saveInto' | 'pick'> {
  return {
    page,
    main,
    async saveInto(folder, action) {
      const chosen = () => main.evaluate(() => process.env.WAYBOOK_TEST_SAVED ?? '', undefined);
      await answerSaveDialog(main, folder);
      await action();
      await expect.poll(async () => existsSync(await chosen())).toBe(true);
      return chosen();
    },
    async pick(path, action) {
      // A file input in the page opens Chromium's picker; the host's own call opens Electron's.
      page.removeAllListeners('filechooser');
      page.once('filechooser', (chooser) => void chooser.setFiles(path));
      await answerOpenDialog(main, path);
      await action();
    },
  };
}

export const launchElectron: Launch = async ({ env, profile, files, watch }) => {
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env as Record<string, string>;
  const app = await _electron.launch({
    executablePath: installedElectron(),
    args: [ROOT, `--user-data-dir=${profile}`, ...files],
    env: { ...inherited, ...env },
    colorScheme: 'dark',
  });
  await watch(app.context());
  const page = await app.firstWindow();
  await page.setViewportSize({ width: 1440, height: 900 });
  // On Windows the process that Playwright holds is a shell, so ask Electron for its own id.
  const hostPid = await app.evaluate(() => process.pid);
  const kill = async (): Promise<void> => {
    const closed = app.waitForEvent('close');
    process.kill(hostPid, 'SIGKILL');
    await closed;
  };
  return {
    ...desktopSession(app as MainProcess, page),
    hostPid,
    close: () => app.close(),
    kill,
    killHost: kill,
  };
};
