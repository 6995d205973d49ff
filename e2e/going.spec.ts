import { timeOn } from '#shared/core';
import { goTo, pairAmong, walk } from '../shared/testing/crossroads';
import { expect, test } from './support';
import { button, field, needsYou, openPlayed } from './support/play';

const here = (page) => page.getByRole('region', { name: 'Here' });
const heading = (page) => page.getByRole('main').getByText(/^\w+ to \w+, [\d.]+ mi$/);

/** From the ford, the port is nearer by the marsh and sooner by the mill. */
function valley(...commands) {
  const game = pairAmong(
    ['home', 'ford', 12],
    ['ford', 'port', 48, { name: 'the marsh', pace: 12 }],
    ['ford', 'mill', 24],
    ['mill', 'port', 48, { name: 'the towpath' }],
    ['ford', 'cave', 6],
  );
  game.play({ type: 'editPlace', id: 'ford', changes: { notes: 'The ferryman is drunk.' } }, ...commands);
  return game;
}

async function keys(page, ...presses) {
  for (const press of presses)
    await (/^[a-z]{2,}$/.test(press) ? page.keyboard.type(press) : page.keyboard.press(press));
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a route is chosen', async ({ app, page }) => {
  await openPlayed(app, valley());

  await test.step('a typed leg offers known places, by key or by click', async () => {
    await button(page, 'Somewhere new…').click();
    await page.keyboard.type('ca');
    await page.getByRole('option', { name: 'cave' }).click();
    await keys(page, 'Enter');
    await expect(heading(page)).toHaveText('Home to cave, 18 mi');
    await page.getByRole('tab', { name: 'Route' }).click();
    await button(page, 'Add a leg').click();
    await keys(page, 'mi', 'ArrowDown', 'Enter');
    await expect(heading(page)).toHaveText('Home to mill, 48 mi');
    await page.getByRole('tab', { name: 'Journey' }).click();
  });

  await test.step('Go to takes the quickest route, another by a key, one via a place, and the way home', async () => {
    await keys(page, 'g', 'por', 'Enter');
    await expect(heading(page)).toHaveText('Home to port, 84 mi');
    await keys(page, 'g', 'por', 'ArrowRight', 'Enter');
    await expect(heading(page)).toHaveText('Home to port, 60 mi');
    await keys(page, 'g', 'cav', 'Shift+Enter', 'por', 'Enter');
    await expect(heading(page)).toHaveText('Home to port, 96 mi');
    await keys(page, 't');
    await expect(here(page)).toContainText('The ferryman is drunk.');
    await keys(page, 'g', 'Enter');
    await expect(heading(page)).toHaveText('Home to Home, 24 mi');
  });
});

test('a route is changed on the way', async ({ app, page }) => {
  // A reminder breaks into the walk to the ford, half way there.
  const reminder = { id: 'rest', at: timeOn(1, 10), text: 'Half way' };
  const pause = [{ type: 'putReminder', reminder }, goTo('ford'), walk(4), { type: 'answerReminder' }];
  await openPlayed(app, valley(...pause));

  await test.step('a stop is named in three actions, and a detour made in four', async () => {
    await button(page, 'Stop here and name it…').click();
    await keys(page, 'cairn', 'Enter');
    await expect(here(page).getByRole('heading')).toHaveText('cairn');
    await button(page, 'Detour…').click();
    await keys(page, 'ruin', 'Tab', '3', 'Enter');
    await expect(heading(page)).toHaveText('Home to ford, 18 mi');
    await keys(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
    await expect(heading(page)).toHaveText('Home to ford, 12 mi');
    await keys(page, 'c');
  });

  await test.step('a fork can be answered with somewhere new', async () => {
    await needsYou(page).waitFor();
    await keys(page, '0', 'tarn', 'Tab', '5', 'Enter');
    await expect(needsYou(page)).toBeHidden();
    await expect(heading(page)).toHaveText('Home to tarn, 17 mi');
  });

  await test.step('one key answers a fork, and things left there are found on coming back', async () => {
    await button(page, /^Undo/).click();
    await expect(needsYou(page)).toContainText(/port 4 days\s*the marsh/);
    await button(here(page), 'Leave things here…').click();
    await field(page, 'Rations').fill('40');
    await keys(page, 'Enter');
    await keys(page, '3', 't');
    await expect(here(page)).toContainText('cave');
    await page.getByRole('region', { name: 'Ways out' }).getByRole('button', { name: /^ford/ }).click();
    await keys(page, 't', 's');
    await expect(here(page)).toContainText(/Visit: day 1.*leaves 40 rations/);
    await button(here(page), 'Pick up…').click();
    await button(page, 'Pick them up').click();
    await expect(here(page)).not.toContainText('Left here');
  });
});
