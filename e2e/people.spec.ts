import { expect, test } from './support';
import { button, field, goTo, openSample, type } from './support/play';

test('a note becomes a card, which the place shows and the palette finds', async ({ page }) => {
  await openSample(page);
  const dialog = page.getByRole('dialog');
  await page.keyboard.press('n');
  await field(dialog, 'Note').fill('They hired Old Bren to show the way.');
  await button(dialog, 'Save the note').click();
  await button(page, 'Make a person’s card from this entry').click();
  await expect(field(dialog, 'Name')).toHaveValue('Old Bren');
  await type(dialog, 'Secret', 'In the pay of smugglers');
  await expect(page.getByRole('group', { name: 'People here' })).toContainText('Old Bren');

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('smugglers');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText('Met on day 1: Ashford');
  await button(page, 'Join as a guest').click();
  await goTo(page, 'Party');
  await expect(page.getByRole('main')).toContainText('Old Bren');
});
