import { expect, test } from './support';
import { goTo, openSample } from './support/play';

test('the GM compares resting with pushing on, adopts the rest, and can undo it', async ({ page }) => {
  await page.getByRole('button', { name: 'Try the sample campaign' }).click();
  await page.getByRole('navigation').getByText('Forecast').click();
  const verdict = page.getByRole('region', { name: 'Verdict' });
  const plans = page.getByRole('table', { name: 'Plans compared' });
  const cells = (plan: string) => plans.getByRole('row', { name: new RegExp(`^${plan}`) }).getByRole('cell');
  const arrivalOf = async (plan: string) =>
    Number((await cells(plan).first().innerText()).replace('Day', ''));

  await expect(verdict).toContainText('Maren is most at risk');
  await expect(verdict).toContainText('95% safe from hunger');

  // Bed rest gives the patient advantage, and costs its own length in days.
  await page.getByRole('textbox', { name: 'Days of rest' }).fill('6');
  await page.keyboard.press('Enter');
  await expect(cells('Rest first').nth(1)).toContainText('(better)', { timeout: 60_000 });
  await page.getByRole('button', { name: 'Stop' }).click();
  const [pushingOn, resting] = [await arrivalOf('Push on'), await arrivalOf('Rest first')];
  expect(Math.abs(resting - pushingOn - 6)).toBeLessThanOrEqual(1);

  await page.getByRole('button', { name: 'Adopt: Rest 6 days first' }).click();
  await expect(page.getByRole('log')).toContainText('The party will stay 6 days');
  await expect(cells('Push on').first()).toHaveText(`Day ${resting}`, { timeout: 60_000 });

  await page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect(cells('Push on').first()).toHaveText(`Day ${pushingOn}`, { timeout: 60_000 });
  await expect(page.getByRole('button', { name: /^Undo/ }).first()).toBeDisabled();
});

test('a worker that fails to load is replaced', async ({ page }) => {
  const mend = await page.evaluateHandle(() => {
    const Real = Worker;
    window.Worker = function () {
      return new Real('/missing.js');
    };
    return () => (window.Worker = Real);
  });
  await openSample(page);
  await goTo(page, 'Forecast');
  await expect(page.getByText('The forecast could not be worked out')).toBeVisible();
  await mend.evaluate((run) => void run());
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText(/journeys · chances within/)).toBeVisible();
});
