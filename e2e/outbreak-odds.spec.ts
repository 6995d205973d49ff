import { goTo as headFor, pairAmong } from '../shared/testing/crossroads';
import { expect, test } from './support';
import { button, goTo, needsYou, openPlayed } from './support/play';

test('the gate gives each answer its odds, and the world each town’s chance @odds', async ({ app, page }) => {
  const game = pairAmong(['home', 'mill', 12], ['mill', 'port', 24]);
  for (const place of game.whole.world.places) place.kind = 'town';
  game.play(
    { type: 'startOutbreak', placeId: 'mill', diseaseId: 'fever', stage: 'raging' },
    headFor('port'),
    { type: 'travelDay' },
  );
  await openPlayed(app, game);
  // Each of the two is exposed 3 times in 10 and then fails 7 saves of 10, which makes 38%.
  await expect(needsYou(page).getByRole('group', { name: 'Go in' })).toContainText(/[34]\d% ill/);
  await button(needsYou(page), /^Keep apart/).click();

  await goTo(page, 'World', 'Outbreaks');
  await button(page, 'Show the chances').click();
  // One dawn in 20, for 6 dawns and for 14: 26% and 51%.
  await expect(page.getByRole('row', { name: /^port/ })).toContainText(/2\d%(49|5[0-3])%/);
  await page.getByRole('tab', { name: 'Diagram' }).click();
  await expect(button(page, 'port')).toContainText(/(49|5[0-3])%/);
});
