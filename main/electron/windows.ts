import { BrowserWindow, dialog, screen, type BrowserWindowConstructorOptions } from 'electron';
import { builtFile, PAGE_URL } from './app-page';

const INK = '#12151f';

function openWindow(url: string, options: BrowserWindowConstructorOptions, preload?: string): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    backgroundColor: INK,
    windowStatePersistence: true,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Both windows have one origin, and would otherwise share one zoom.
      zoomMode: 'isolated',
      // Saving runs on timers, and the players' screen is fed from a window that is often behind another.
      backgroundThrottling: false,
    },
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window);
  });
  window.loadURL(url).catch((error: unknown) => console.error(error));
  return window;
}

async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window stopped working.',
    detail: 'Everything that was shown as saved is safe.',
    buttons: ['Reload', 'Close'],
    cancelId: 1,
  });
  if (window.isDestroyed()) return;
  if (response === 0) window.reload();
  else window.destroy();
}

/** A 1080p laptop at 150% has room for only 1280 by 672. */
function fitted({ width, height }: Electron.Size, displays = [screen.getPrimaryDisplay()]): Electron.Size {
  return {
    width: Math.min(width, ...displays.map(({ workAreaSize }) => workAreaSize.width)),
    height: Math.min(height, ...displays.map(({ workAreaSize }) => workAreaSize.height)),
  };
}

export function openGmWindow(): BrowserWindow {
  // The window may be reopened on, or moved to, any of the screens.
  const least = fitted({ width: 1100, height: 700 }, screen.getAllDisplays());
  const size = { ...fitted({ width: 1360, height: 860 }), minWidth: least.width, minHeight: least.height };
  return openWindow(PAGE_URL, { name: 'gm', ...size }, builtFile('preload/index.cjs'));
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** Gives the way to show the one player window. It has no preload, and so no way to files. */
export function playerWindowOpener(): () => void {
  let window: BrowserWindow | undefined;
  return () => {
    if (window && !window.isDestroyed()) return bringForward(window);
    window = openWindow(`${PAGE_URL}#player`, {
      name: 'player',
      ...fitted({ width: 1280, height: 720 }),
      autoHideMenuBar: true,
    });
  };
}
