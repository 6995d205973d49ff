import { expect, test } from './support';
import { button, choose, goTo, needsYou, openSample } from './support/play';

test('hours inside, and a plot', async ({ page }) => {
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

  await test.step('a reminder grows into a plot, which the header counts down to and the GM hastens', async () => {
    await expect(button(page, 'Deadline: Assize in 24 days')).toBeVisible();
    await button(page, /^Deadline/).click();
    await button(page, 'More for the reminder of day 7').click();
    await page.getByRole('menuitem', { name: 'Add a stage after it' }).click();
    await page.keyboard.type('Odo sells the way');
    await page.getByText('A deadline:').click();
    await button(page, 'Add an effect').click();
    await page.getByRole('menuitem', { name: 'Close a way' }).click();
    await choose(page, 'This way closes', /./);
    await page.getByRole('button', { name: 'Add stage' }).click();
    await expect(page.getByRole('textbox', { name: 'And then' })).toBeFocused();
    await button(page, 'No more stages').click();
    await button(page, 'Delay the reminder of day 7 by a day').click();
    await expect(button(page, 'Deadline: Odo sells the way in 8 days')).toBeVisible();

    await button(page, 'More for the reminder of day 8').click();
    await page.getByRole('menuitem', { name: 'Remove' }).click();
    await button(page, 'More for the reminder of day 9').click();
    await page.getByRole('menuitem', { name: 'Make it happen now' }).click();
    await expect(needsYou(page)).toContainText(/Odo sells the way.* closes\./);
  });
});
