import { dialog, type BrowserWindow } from 'electron';
import { answer, tell } from './ipc';

const IS_WINDOWS = process.platform === 'win32';

/** A folder that has stalled must not keep the window open. */
const FLUSH_LIMIT_MS = 10_000;
/** Nor must a page that has hung. Its store has every change shown as saved. */
const UNLOAD_LIMIT_MS = 2000;

function refocus(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  window.blur();
  window.focus();
}

/** Where a page objects to being closed, Electron would stay open without saying why. */
function askBeforeLosingChanges(window: BrowserWindow): void {
  window.webContents.on('will-prevent-unload', (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'The latest changes could not be saved.',
      detail: 'Stay, and export the campaign to keep them.',
      buttons: ['Stay', 'Lose the changes'],
      defaultId: 0,
      cancelId: 0,
    });
    // Preventing this event overrules the page's objection.
    if (choice === 1) event.preventDefault();
    // After this box, Windows lets no field take the focus until the window has lost it and got it back.
    if (IS_WINDOWS) setImmediate(() => refocus(window));
  });
}

/** Holds the window open until the page has brought the campaign's file up to date. */
export function flushBeforeClosing(window: BrowserWindow): void {
  let limit: NodeJS.Timeout | undefined;
  let hasFlushed = false;
  let lastResort: NodeJS.Timeout | undefined;

  function letClose(): void {
    if (!limit || window.isDestroyed()) return;
    clearTimeout(limit);
    limit = undefined;
    hasFlushed = true;
    // Destroying the window skips the page's objection, so that is kept for a page that does not answer.
    lastResort = setTimeout(() => window.isDestroyed() || window.destroy(), UNLOAD_LIMIT_MS);
    window.close();
  }

  window.on('close', (event) => {
    // One flush lets one close through: the GM may yet stay, and play on.
    if (hasFlushed) {
      hasFlushed = false;
      return;
    }
    event.preventDefault();
    limit ??= setTimeout(letClose, FLUSH_LIMIT_MS);
    tell(window, 'closing');
  });
  answer(window, 'flushed', letClose);
  window.webContents.on('will-prevent-unload', () => clearTimeout(lastResort));

  // A Windows shutdown closes no window, and may yet be called off.
  window.on('query-session-end', () => tell(window, 'closing'));
  askBeforeLosingChanges(window);
}
