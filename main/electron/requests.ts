import type { BrowserWindow } from 'electron';
import {
  callFiles,
  type DesktopCalls,
  type DesktopMethod,
  desktopRequests,
  FILE_METHODS,
} from '#shared/host';
import { createFileService } from '../files';
import { campaignFolder } from '../hosting/campaign-folder';
import { fileDialogs } from './dialogs';
import { folderCalls } from './folder';
import { answer } from './ipc';
import { setMenuBar } from './menu';
import { playerWindowOpener } from './windows';

/** Answers every call of the `Host` interface, each after its payload has passed its schema. */
export function answerRequests(window: BrowserWindow): void {
  const { find, choose } = campaignFolder();
  const files = createFileService({ home: find });
  for (const method of FILE_METHODS) answer(window, method, (payload) => callFiles(files, method, payload));

  const showPlayerWindow = playerWindowOpener();
  const desktop: DesktopCalls = {
    ...folderCalls(window, files, choose),
    ...fileDialogs(window),
    async openPlayerWindow() {
      showPlayerWindow();
      return { opened: true };
    },
    async setMenu({ commands }) {
      setMenuBar(window, commands);
      return { shown: true };
    },
  };
  for (const method of Object.keys(desktopRequests) as DesktopMethod[]) {
    const call = desktop[method] as (request: unknown) => Promise<unknown>;
    answer(window, method, (payload) => call(desktopRequests[method].parse(payload)));
  }
}
