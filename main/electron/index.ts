import { app, dialog, session } from 'electron';
import { registerAppScheme, serveAppScheme } from './app-page';
import { flushBeforeClosing } from './closing';
import { installMenus } from './menu';
import { filesInArguments, gatherOpenedFiles } from './opened-files';
import { answerRequests } from './requests';
import { mayRunAsStarted, restrictContents, restrictSession } from './security';
import { openGmWindow } from './windows';

function start(): void {
  registerAppScheme();
  app.on('web-contents-created', (_event, contents) => restrictContents(contents));
  const deliverOpenedFiles = gatherOpenedFiles();

  // A top-level await here would never finish: Electron is not ready until this module has loaded.
  app
    .whenReady()
    .then(() => {
      if (!mayRunAsStarted()) return app.quit();
      restrictSession(session.defaultSession);
      serveAppScheme();
      const window = openGmWindow();
      answerRequests(window);
      deliverOpenedFiles(window);
      flushBeforeClosing(window);
      installMenus(window);
      // The player window has nothing to show without this one. This also resumes a quit that waited for the flush.
      window.on('closed', () => app.quit());
    })
    .catch((error: unknown) => {
      dialog.showErrorBox('Waybook could not start', String(error));
      app.exit(1);
    });
}

// A second process on the same profile could not open the store.
if (app.requestSingleInstanceLock({ files: filesInArguments() })) start();
else app.quit();
