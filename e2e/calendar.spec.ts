import { expect, test } from './support';
import { button, choose, field, needsYou, openSample } from './support/play';

const EXPORT = {
  calendars: [
    {
      currentDate: { year: 7, month: 0, day: 19 },
      months: [
        { name: 'Wet', numberOfDays: 20 },
        { name: 'Dry', numberOfDays: 20 },
      ],
      weekdays: [{ name: 'Ash' }, { name: 'Elm' }],
      moons: [{ name: 'Eel', cycleLength: 8, firstNewMoon: { year: 7, month: 0, day: 15 } }],
      year: { yearNames: ['Rat'] },
    },
  ],
};

test('a plot, and a calendar of the GM’s own', async ({ page }) => {
  await openSample(page);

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

  await test.step('a calendar is imported, and given a festival that comes in leap years', async () => {
    await button(needsYou(page), 'Noted').click();
    await button(page, 'Import…').click();
    await field(page, 'Paste a calendar').fill(JSON.stringify(EXPORT));
    await expect(page.getByRole('dialog')).toContainText('Left out: the names of the years.');
    await button(page, 'Import the calendar').click();
    const clock = page.getByRole('group', { name: 'Clock' });
    await expect(clock).toContainText('20 Wet');
    await expect(clock.getByRole('img')).toHaveAccessibleName('Eel: full');

    await button(page, /^Months and festivals/).click();
    await button(page, 'More about Wet').click();
    await button(page, 'Add a festival after it').click();
    await expect(field(page, 'Name of month 2')).toBeFocused();
    await field(page, 'Days in Festival').fill('0');
    await button(page, /^Leap years/).click();
    await button(page, 'Add a leap rule').click();
    await expect(page.getByRole('table', { name: 'Leap rules' })).toContainText('8, 12, 16');
    await field(page, 'Years of the leap rule of Festival').fill('4+3');
    await button(page, /^Elm 20 Wet 7, day 1/).click();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('group', { name: 'The chosen day' })).toContainText('Festival 7, day 2');
  });
});
