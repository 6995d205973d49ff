import type { Locator, Page } from '@playwright/test';
import { openEmpty } from './empty-campaign';
import { expect, test } from './support';
import { button, choose, field, goTo, openSample, type } from './support/play';

test.use({ reducedMotion: 'no-preference' });

const diagram = (page: Page) => page.getByRole('application', { name: /^Diagram of the world/ });

async function middleOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

test('an empty world is filled', async ({ app, page }) => {
  await openEmpty(app);

  await test.step('a GM draws a place and a way in an empty world, and goes there', async () => {
    await page.keyboard.press('0');
    await expect(page.getByRole('main')).toContainText('Draw your world');
    await button(page, 'Add a place').click();
    await diagram(page).click({ position: { x: 90, y: 110 } });
    await page.keyboard.type('Old Mill\n');
    await button(page, 'Add a way').click();
    await button(diagram(page), 'Old Mill').click();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Select')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'Add a way').click();
    await button(diagram(page), 'Home').click();
    await button(diagram(page), 'Old Mill').click();
    await page.keyboard.type('Mill Lane\n');
    await type(page, 'Distance', '12');
    await choose(page, 'Country', 'Forest');
    await expect(button(diagram(page), 'Mill Lane: 12 mi · Forest')).toBeVisible();

    await choose(page, 'Encounter checks', /^Safe/);
    await button(page, /^Back to “Dangerous/).click();
    await expect(button(page, /^Back to/)).toBeHidden();

    await button(diagram(page), 'Old Mill').click();
    await button(page, 'Go here').click();
    await expect(page.getByRole('main')).toContainText('Home to Old Mill, 12 mi');
  });

  await test.step('a pasted list appears on the diagram', async () => {
    await goTo(page, 'World');
    await button(page, 'Import a map or list…').click();
    await field(page, 'Paste a map or a list').fill('From,To,Miles\nHome,Ford,12\nFord,Keep,20');
    await button(page.getByRole('dialog'), /^Import /).click();
    await expect(button(diagram(page), 'Keep')).toBeVisible();
  });
});

test('the sample’s world is edited', async ({ page }) => {
  await openSample(page);

  await test.step('the keyboard alone joins two places and removes one, after hearing what goes with it', async () => {
    await page.keyboard.press('0');
    await diagram(page).waitFor();
    for (const key of ['v', 'ArrowRight', 'Delete']) await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toContainText('Ashford cannot be removed now');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();

    for (const key of ['w', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.keyboard.type('The towpath\n');
    for (const key of ['Escape', 'v', 'ArrowDown']) await page.keyboard.press(key);
    await expect(field(page, 'Name')).toHaveValue('Lastlamp');
    await page.keyboard.press('Delete');
    await expect(page.getByRole('dialog')).toContainText(/3 ways: The Carters’ Way, .* and The towpath/);
    await expect(page.getByRole('dialog')).toContainText('The party’s whole route');
    await page.keyboard.press('Enter');
    await expect(button(diagram(page), 'Lastlamp')).toBeHidden();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(button(diagram(page), /^The towpath/)).toBeVisible();
  });

  await test.step('a drag moves one place, and is one step to undo', async () => {
    const [moved, other] = [button(diagram(page), 'Eelgate'), button(diagram(page), 'Highmarket')];
    const [from, still] = [await middleOf(moved), await middleOf(other)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x - 20, from.y - 70, { steps: 5 });
    await page.mouse.up();
    await expect.poll(() => middleOf(moved)).toEqual({ x: from.x - 20, y: from.y - 70 });
    expect(await middleOf(other)).toEqual(still);
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => middleOf(moved)).toEqual(from);
  });

  await test.step('a double-click makes one place, and what is typed next is its name and no shortcut', async () => {
    await button(page, 'Add a place').click();
    await diagram(page).dblclick({ position: { x: 30, y: 30 } });
    await page.keyboard.type('Tarn\n');
    await expect(button(diagram(page), 'Tarn')).toBeVisible();
    await expect(page.getByRole('group', { name: 'Clock' })).toContainText('Day 1 · 08:00');
  });

  await test.step('a country that is removed hands its ways to another', async () => {
    await goTo(page, 'World', 'Countries');
    await page.getByRole('option', { name: 'Swamp' }).click();
    await button(page, 'Duplicate').click();
    await page.keyboard.type('The Fens\n');
    await page.getByRole('option', { name: 'Swamp' }).click();
    await button(page, 'Remove').click();
    await button(page.getByRole('dialog'), 'Remove').click();
    await expect(page.getByRole('option', { name: 'Swamp' })).toBeHidden();
    await expect(page.getByRole('option', { name: 'The Fens' })).toContainText('1 way');
  });

  await test.step('the palette and the journal find a place by its notes', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('combobox').fill('furrier');
    await page.keyboard.press('Enter');
    await expect(field(page, 'Name')).toHaveValue('Highmarket');
    await goTo(page, 'Journal');
    await button(page, /^Start game session/).click();
    await page.getByRole('searchbox').fill('monk');
    await expect(page.getByRole('list', { name: 'Places found' })).toContainText(
      'Saint Orrin’s Bell Its one monk',
    );
  });
});
