import { app, dialog, type Session, type WebContents } from 'electron';
import { isAppPage } from './app-page';

const GRANTED = new Set(['clipboard-sanitized-write', 'fullscreen', 'persistent-storage']);

export function restrictSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(GRANTED.has(permission)));
  session.setPermissionCheckHandler((_contents, permission) => GRANTED.has(permission));
  // The spell checker downloads a dictionary for each of its languages.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

export function restrictContents(contents: WebContents): void {
  // A reload counts as navigation, and is the way back from a crashed screen.
  contents.on('will-navigate', (event) => {
    if (!isAppPage(event.url)) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}

/** An AppImage's own start script turns the sandbox off, unasked, where the system gives it no leave. */
export function mayRunAsStarted(): boolean {
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox')) return true;
  const choice = dialog.showMessageBoxSync({
    type: 'warning',
    message: 'This AppImage has started without its sandbox.',
    detail:
      'The sandbox protects your computer from harmful files. On Ubuntu, install Waybook’s deb package, which has it.',
    buttons: ['Quit', 'Open without the sandbox'],
    defaultId: 0,
    cancelId: 0,
  });
  return choice === 1;
}
