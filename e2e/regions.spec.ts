import { openEmpty } from './empty-campaign';
import { expect, test } from './support';
import { button, choose, field, goTo } from './support/play';

const LIST = 'Home to Brack, 10, gloom\nbrack to Cobb, 25 mi, woods\nCobb to Dunn, 3 days';

test('a pasted list becomes places and ways, and a pack carries them to another campaign', async ({
  app,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await openEmpty(app);
  await goTo(page, 'World');
  await button(page, 'Import a map or list…').click();
  await field(page, 'Paste a map or a list').fill(LIST);
  await expect(dialog).toContainText('Line 3: left out');
  await dialog.getByRole('radio', { name: 'Leagues' }).click();
  await choose(page, '“gloom” is', 'Swamp');
  await expect(dialog.getByRole('table', { name: 'Ways read' })).toContainText(
    /Home.*Brack.*30 mi.*Swamp.*Cobb.*25 mi.*Forest/,
  );
  await button(page, 'Import 2 places and 2 ways').click();

  await goTo(page, 'Files');
  await button(page, 'Make a pack…').click();
  await button(page, 'Choose every place').click();
  const pack = await app.savedFile(() => button(page, 'Save the pack').click());

  await button(page, /all campaigns$/).click();
  await openEmpty(app);
  await goTo(page, 'Files');
  await app.openFile(pack.path, () => button(page, 'Add a pack…').click());
  await expect(page.getByRole('dialog')).toContainText('It will bring in 2 places and 2 ways.');
  await button(page, 'Add the pack').click();
  await app.openFile(pack.path, () => button(page, 'Add a pack…').click());
  await expect(page.getByRole('dialog')).toContainText('already has everything in that pack');
});
