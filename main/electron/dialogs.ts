import { app, dialog, type BrowserWindow } from 'electron';
import { dirname, extname, join } from 'node:path';
import type { DesktopCalls } from '#shared/host';
import { failureOf, readPickedFile, safeFileName, writeSafely } from '../files';

const ANY_FILE = { name: 'All files', extensions: ['*'] };

function filtersFor(extensions: string[]): Electron.FileFilter[] {
  const name = extensions.map((extension) => `.${extension}`).join(', ');
  return extensions.length > 0 ? [{ name, extensions }, ANY_FILE] : [ANY_FILE];
}

function firstFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // It throws where Documents lies on a drive that is away, which is just when an export is needed.
    return app.getPath('home');
  }
}

export function fileDialogs(window: BrowserWindow): Pick<DesktopCalls, 'saveFile' | 'pickFile'> {
  // Electron's dialogs do not remember where they were.
  let lastFolder: string | undefined;
  return {
    async saveFile({ name, content }) {
      const safeName = safeFileName(name);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(lastFolder ?? firstFolder(), safeName),
        filters: filtersFor([extname(safeName).slice(1)].filter(Boolean)),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return { saved: false };
      lastFolder = dirname(filePath);
      return writeSafely(filePath, content).then((saved) => ({ saved }), failureOf);
    },

    async pickFile({ title, extensions }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        defaultPath: lastFolder ?? firstFolder(),
        filters: filtersFor(extensions),
        properties: ['openFile'],
      });
      const [path] = filePaths;
      if (!path) return { file: null };
      lastFolder = dirname(path);
      const file = await readPickedFile(path);
      return 'failure' in file ? file : { file };
    },
  };
}
