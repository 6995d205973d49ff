import { newGame, walker } from '#shared/testing';
import { expect, test } from './support';
import { button, field, goTo, openPlayed, openSample, type } from './support/play';

test('a doomed party is told why, and one click saves it @odds', async ({ app, page }) => {
  // Thousands of journeys are played, and each traveller and each day adds to their cost.
  const legs = [{ miles: 25 }, { name: 'The White Waste', miles: 225, dry: true }];
  const game = newGame({ party: [walker('Ash')], rations: 15, legs });
  game.play({ type: 'setSupplies', changes: { water: 0, waterskins: 0, purse: 30 } });
  await openPlayed(app, { campaign: game.whole, journal: [] });
  await expect(page.getByRole('img', { name: /The White Waste: .* mostly from thirst/ })).toBeVisible();

  await goTo(page, 'Forecast');
  const verdict = page.getByRole('region', { name: 'Verdict' });
  const plan = (name: string) => page.getByRole('row', { name: new RegExp(`^${name}`) });
  await expect(verdict).toContainText(
    /They will probably not make it: thirst, on the White Waste, about day \d/,
  );
  await expect(plan('Ride')).toContainText('10 more than the purse can spare');

  await button(verdict, /^Do it: Carry \d+ more water/).click({ timeout: 60_000 });
  await expect(verdict).toContainText('They should reach');
  await goTo(page, 'Travel', 'Calendar');
  await field(page, 'Remind me that').fill('The ship sails');
  await page.getByText('A deadline:').click();
  await button(page, 'Add reminder').click();
  await goTo(page, 'Forecast');
  await expect(verdict).toContainText(/<1% in time for day 2.*The ship sails/);
  await button(page, /^Undo/).click();
  await type(page, 'Days of rest', '6');
  await expect(plan('Rest first')).toContainText(/Day \d+/);
  await expect(plan('More medicine')).toContainText('Changes nothing', { timeout: 60_000 });

  await button(page, /^Undo/).click();
  await expect(verdict).toContainText('They will probably not make it');
});

test('a worker that fails to load is replaced @odds', async ({ page }) => {
  const mend = await page.evaluateHandle(() => {
    const real = Object.getOwnPropertyDescriptors(Worker.prototype).postMessage;
    // Only the pool gives its workers a task. The store's are left alone.
    Worker.prototype.postMessage = function (order, ...rest) {
      if (!order?.task) return real.value.call(this, order, ...rest);
      this.terminate();
      new Worker('/missing.js').addEventListener('error', () => this.dispatchEvent(new Event('error')));
    };
    return () => Object.defineProperty(Worker.prototype, 'postMessage', real);
  });
  await openSample(page);
  await goTo(page, 'Forecast');
  await expect(page.getByText('The forecast could not be worked out')).toBeVisible();
  await mend.evaluate((run) => void run());
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText(/journeys · chances within/)).toBeVisible();
  await button(page, 'Stop').click();
  await expect(button(page, 'Run it again')).toBeVisible();
});
