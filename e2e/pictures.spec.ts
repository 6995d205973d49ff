import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { firstSample } from '#shared/testing';
import { Game } from '../shared/testing';
import { greyPng } from '../shared/testing/pictures';
import { campaignWithJournal } from './storage/helpers';
import { openEmpty } from './empty-campaign';
import { expect, test } from './support';
import { button, goTo } from './support/play';

const PNG = greyPng(400, 300);
const hash = createHash('sha256').update(PNG).digest('hex');

test('a missing picture is mended, and goes with an export and a pack', async ({ app }) => {
  const game = new Game(firstSample('pictured'));
  game.play({ type: 'setPicture', picture: { hash, type: 'image/png', width: 400, height: 300 } });
  const folder = join(app.home, 'Map pictures');
  const expectFiled = () => expect(() => expect(readdirSync(folder)).toEqual([`${hash}.png`])).toPass();
  const importing = () => button(app.page, 'Import a campaign…').click();
  const missing = () => app.page.getByText('The map’s picture is missing');

  await app.openFile({ name: 'a.waybook', text: campaignWithJournal(0, game.whole) }, importing);
  await expect(missing()).toBeVisible();
  await app.openFile({ name: 'map.png', text: PNG.slice(0, -100) }, () =>
    button(app.page, 'Find the picture…').click(),
  );
  await expect(app.page.getByText(/It is damaged/)).toBeVisible();
  const dataTransfer = await app.page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'renamed.jpg', { type: 'image/jpeg' }));
      return transfer;
    },
    [...PNG],
  );
  await app.page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(missing()).toBeHidden();
  await expectFiled();

  // The export has only the folder's copy to go by.
  await app.wipeStore();
  await button(await app.start(), /^The Salt Road/).click();
  await goTo(app.page, 'Files');
  const exported = await app.savedFile(() => button(app.page, 'Export…').click());
  await button(app.page, 'Make a pack…').click();
  await button(app.page, 'Choose every place').click();
  const pack = await app.savedFile(() => button(app.page, 'Save the pack').click());

  await app.moveToAnotherComputer();
  await app.openFile(exported.path, importing);
  await expectFiled();

  await app.moveToAnotherComputer();
  await openEmpty(app);
  await goTo(app.page, 'Files');
  await app.openFile(pack.path, () => button(app.page, 'Add a pack…').click());
  await expect(app.page.getByText(/It will bring in .* the map/)).toBeVisible();
  await button(app.page, 'Add the pack').click();
  await expectFiled();
  await expect(missing()).toBeHidden();
});
