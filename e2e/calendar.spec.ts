import { expect, test } from './support';
import { button, field, goTo, openSample } from './support/play';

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

test('a GM imports a calendar, and gives it a festival that comes in leap years', async ({ page }) => {
  await openSample(page);
  await goTo(page, 'Travel', 'Calendar');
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
