// What only the desktop app does. These run in real Electron where it is installed, and against the stand-in.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectName, expectOnDisk, nameField, namesOnDisk, rename } from './storage/helpers';
import { expect, test } from './support';
import { answerOpenDialog } from './support/electron-session';
import { button, goTo, openSample, saveStatus } from './support/play';

const chooseInMenu = (app, id) =>
  app.main.evaluate(({ Menu }, wanted) => {
    // Electron calls an item's `click` with the event first, and passes the item and window on itself.
    Menu.getApplicationMenu().getMenuItemById(wanted).click({});
  }, id);

const closeWindow = (app) =>
  app.main.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()
      .find(({ webContents }) => !webContents.getURL().includes('#'))
      .close();
  });

/** A file in the folder's place blocks it on every system, and for every user. */
async function blockFolder({ home }) {
  await expect(() => {
    rmSync(home, { recursive: true, force: true });
    writeFileSync(home, '');
  }).toPass();
}

test('with the folder blocked, another can be chosen, and is used in play and at closing', async ({
  app,
  page,
}) => {
  await openSample(page);
  await expectOnDisk(app.home, 'The Salt Road');
  await blockFolder(app);
  const elsewhere = join(app.scratch, 'elsewhere');
  mkdirSync(elsewhere);
  await answerOpenDialog(app.main, elsewhere);
  await button(page, 'Choose another folder').click();
  await expectOnDisk(elsewhere, 'The Salt Road');
  await expect(saveStatus(page)).toHaveText('Saved');

  await goTo(page, 'Files');
  await rename(page, 'Moved');
  await expectOnDisk(elsewhere, 'Moved');

  await test.step('closing puts even what is still being typed into the file', async () => {
    await nameField(page).fill('Typed at the last moment');
    await Promise.all([page.waitForEvent('close'), closeWindow(app)]);
    expect(namesOnDisk(elsewhere)).toEqual(['Typed at the last moment']);
  });
});

test('files, paper and the players’ window', async ({ app, page }) => {
  await openSample(page);

  await test.step('printing puts the sheets on paper, and nothing of the app', async () => {
    await goTo(page, 'Party');
    await button(page, 'Print sheets…').click();
    // No test can click the system's print dialog.
    await page.evaluate(() => void (window.print = () => (document.title = 'Printed')));
    await button(page, 'Print…').click();
    await expect(page).toHaveTitle('Printed');

    const pdf = await app.main.evaluate(async ({ BrowserWindow }) =>
      (await BrowserWindow.getAllWindows()[0].webContents.printToPDF({})).toString('latin1'),
    );
    const sheets = await page.getByRole('document', { name: 'Preview' }).locator('.sheet').count();
    expect(sheets).toBeGreaterThan(1);
    expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThanOrEqual(sheets);
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('#root')).toBeHidden();
    await page.emulateMedia({ media: null });
    await button(page, 'Close').click();
  });

  await test.step('the menu exports through the save dialog, and imports through the open dialog', async () => {
    const { name, path, text } = await app.savedFile(() => chooseInMenu(app, 'export'));
    expect(name).toBe('The Salt Road.waybook');
    expect(JSON.parse(text).campaign.name).toBe('The Salt Road');

    await app.openFile(path, () => chooseInMenu(app, 'import'));
    await button(page, 'Keep both').click();
    await expectName(page, 'The Salt Road (imported)');
  });

  await test.step('the players’ window follows play, has no way to files, and closes with the GM’s', async () => {
    const players = await app.newWindow(() => chooseInMenu(app, 'playerWindow'));
    await expect(players.locator('body')).toContainText('The Salt Road');
    expect(await players.evaluate(() => 'waybookHost' in window)).toBe(false);
    await goTo(page, 'Files');
    await rename(page, 'The Long Way');
    await expect(players.locator('body')).toContainText('The Long Way');

    await Promise.all([players.waitForEvent('close'), closeWindow(app)]);
  });
});

test('closing asks before it loses play that is saved nowhere', async ({ app, page }) => {
  // Electron answers the page's objection itself, and Playwright would if nobody listened.
  page.on('dialog', () => undefined);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Internal error opening backing store', 'UnknownError');
    };
  });
  await page.reload();
  await blockFolder(app);
  await openSample(page);
  await expect(saveStatus(page)).toHaveText('Not saved');

  const answer = (label) =>
    app.main.evaluate(({ dialog }, pressed) => {
      dialog.showMessageBoxSync = (_window, { message, buttons }) => {
        process.env.WAYBOOK_TEST_ASKED = message;
        return buttons.indexOf(pressed);
      };
    }, label);
  await answer('Stay');
  await closeWindow(app);
  await expect
    .poll(() => app.main.evaluate(() => process.env.WAYBOOK_TEST_ASKED))
    .toBe('The latest changes could not be saved.');
  await goTo(page, 'Files');
  await rename(page, 'Still here');
  await expect(page).toHaveTitle(/^Still here/);

  await answer('Lose the changes');
  await Promise.all([page.waitForEvent('close'), closeWindow(app)]);
});
