import { expect, test } from './support';
import { button, field, goTo, openSample, type } from './support/play';

test('hours inside, and someone met', async ({ page }) => {
  await openSample(page);

  await test.step('three hours inside take four actions, and the keys stay inside on every screen', async () => {
    await button(page, 'Go inside').click();
    const strip = page.getByRole('region', { name: 'Explore' });
    for (let hour = 1; hour <= 3; hour++) {
      await page.keyboard.press('u');
      await expect(strip).toContainText(`${hour} h`);
    }
    await button(strip, 'Bright light').click();
    await page.getByRole('menuitem', { name: 'Light a torch' }).click();
    await goTo(page, 'Party');
    await page.keyboard.press('t');
    await expect(strip).toContainText('Torch 50 min');
    await button(strip, 'Come out').click();
    await expect(strip).toBeHidden();
  });

  await test.step('a note becomes a card, which the place shows and the palette finds', async () => {
    await goTo(page, 'Travel');
    const dialog = page.getByRole('dialog');
    await page.keyboard.press('n');
    await field(dialog, 'Note').fill('They hired Old Bren to show the way.');
    await button(dialog, 'Save the note').click();
    await button(page, 'Make a person’s card from this entry').click();
    await field(dialog, 'Name').fill('Somebody else');
    await button(dialog, 'Cancel').click();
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
});
