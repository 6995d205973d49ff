import { dialog, shell, type BrowserWindow } from 'electron';
import { homedir } from 'node:os';
import type { DesktopCalls } from '#shared/host';
import { failureOf, type FileService } from '../files';
import type { CampaignFolder } from '../hosting/campaign-folder';

export function folderCalls(
  window: BrowserWindow,
  files: FileService,
  choose: CampaignFolder['choose'],
): Pick<DesktopCalls, 'showFolder' | 'chooseFolder'> {
  return {
    async showFolder() {
      const problem = await files.folder().then(
        (folder) => shell.openPath(folder),
        (error: unknown) => failureOf(error).failure,
      );
      return problem ? { failure: problem } : { shown: true };
    },

    async chooseFolder() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Keep campaigns in',
        // Not the present folder: that it cannot be reached is one good reason to choose another.
        defaultPath: homedir(),
        properties: ['openDirectory', 'createDirectory'],
      });
      const [chosen] = filePaths;
      return chosen ? choose(chosen).then(() => ({ chosen: true }), failureOf) : { chosen: false };
    },
  };
}
