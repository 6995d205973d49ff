import { firstSample } from '#shared/testing';
import { HOUR } from '#shared/core';
import { Game, newGame, walker } from '../shared/testing';
import { expect, test } from './support';
import { button, field, goTo, needsYou, openPlayed, openSample, saveStatus, type } from './support/play';

test.use({ reducedMotion: 'no-preference' });

const tab = (page, name) => page.getByRole('tab', { name }).click();
const undo = (page) => button(page, /^Undo/);

test('typing is kept however its field is left', async ({ page }) => {
  await openSample(page);

  await test.step('typing is kept on leaving by a tab, and a refusal is told', async () => {
    for (const [screen, here, elsewhere, name, text] of [
      ['Travel', 'Supplies', 'Route', 'Rations', '99'],
      ['Travel', 'Route', 'Journey', 'Starts at', 'Home'],
    ]) {
      await goTo(page, screen, here);
      const box = field(page, name).or(page.getByRole('combobox', { name }));
      await box.fill(text);
      await tab(page, elsewhere);
      await tab(page, here);
      await expect(box).toHaveValue(text);
    }
    await goTo(page, 'Travel', 'Supplies');
    await field(page, 'Rations').fill('lots');
    await tab(page, 'Route');
    await expect(page.getByRole('region', { name: 'Messages' })).toContainText(
      '“Rations” was left as it was',
    );

    await goTo(page, 'Journal', 'Notes on');
    for (const [words, leave] of [
      ['Owes the ferryman', () => tab(page, 'Entries')],
      ['Fears the water', () => page.keyboard.press('Escape')],
    ]) {
      await button(page, /^Edit: Notes on/).click();
      await page.locator('textarea:focus').fill(words);
      await leave();
      await tab(page, 'Notes on');
      await expect(page.getByRole('paragraph').filter({ hasText: words })).toBeVisible();
    }
  });

  await test.step('typing is kept through a reload', async () => {
    await goTo(page, 'Travel', 'Supplies');
    await field(page, 'Rations').click();
    await page.keyboard.type('88');
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await goTo(page, 'Travel', 'Supplies');
    await expect(field(page, 'Rations')).toHaveValue('88');
  });

  await test.step('Escape leaves a field, and the palette takes typing over a dialog', async () => {
    await goTo(page, 'Travel', 'Supplies');
    await type(page, 'Rations', '7');
    await page.keyboard.type('77');
    await page.keyboard.press('Escape');
    await expect(field(page, 'Rations')).toHaveValue('7');
    await page.keyboard.press('n');
    await page.keyboard.type('A draft');
    await page.keyboard.press('Control+k');
    const options = page.getByRole('option');
    for (const [word, found] of Object.entries({
      fight: 'Start a fight',
      attack: 'Attack',
      initiative: 'Tracker',
      stealth: 'Sneaking',
      recap: 'Recap…',
      print: 'Print sheets…',
    })) {
      await page.keyboard.press('Control+a');
      await page.keyboard.type(word);
      await expect(options.first()).toContainText(found);
    }
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveAccessibleName('The party’s sheets');
  });
});

test('a note’s draft outlives Escape and a reload, and its day and people can be changed', async ({
  app,
}) => {
  const { page } = app;
  const game = newGame({ party: [walker('Ash')] });
  game.play({ type: 'advance', hours: 24 * 40, activity: 'rest' });
  await openPlayed(app, game);
  await page.keyboard.press('n');
  await page.keyboard.type('The well is dry');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Travel');
  await expect(saveStatus(page)).toHaveText('Saved');
  await page.reload();
  await button(page, 'Write a note').click();
  await expect(field(page, 'Note')).toHaveValue('The well is dry');

  await field(page, 'Day').fill('99');
  await button(page.getByRole('dialog'), 'Ash').click();
  await page.keyboard.press('Control+Enter');
  await expect(field(page, 'Day')).toBeFocused();
  await field(page, 'Day').fill('41');
  await page.getByText('The players may read it').click();
  await page.keyboard.press('Control+Enter');
  await button(page, 'Edit the note').click();
  await field(page, 'Day').fill('3');
  await page.keyboard.press('Control+Enter');

  await goTo(page, 'Journal');
  await expect(page.getByText('The well is dry')).toBeHidden();
  await field(page, 'Go to day').fill('3');
  await expect(page.getByText('The well is dry')).toBeInViewport();
  await button(page, 'Write a note').click();
  await expect(field(page, 'Note')).toBeEmpty();
});

test('the cursor goes where it is needed', async ({ page }) => {
  await openSample(page);

  await test.step('a refused field holds back the form or row that it is in', async () => {
    await goTo(page, 'Travel', 'Calendar');
    await field(page, 'Remind me that').fill('Feast');
    await field(page, 'Campaign day').click();
    await page.keyboard.type('14 Thaw');
    await field(page, 'Campaign day').blur();
    await button(page, 'Add reminder').click();
    await expect(field(page, 'Campaign day')).toBeFocused();

    await goTo(page, 'Forecast');
    await field(page, 'Rations to buy').fill('3000');
    await field(page, 'Rations to buy').blur();
    await button(page.getByRole('row').filter({ has: field(page, 'Rations to buy') }), /^Do it/).click();
    await expect(field(page, 'Rations to buy')).toBeFocused();
    await expect(undo(page)).toBeDisabled();

    await goTo(page, 'Travel', 'Calendar');
    await expect(field(page, 'Remind me that')).toHaveValue('Feast');
    await expect(field(page, 'Campaign day')).toHaveValue('2');

    // The message must not push Cancel from under the press that brings it.
    await page.keyboard.press('m');
    await field(page, 'Days').fill('many');
    await button(page, 'Cancel').click({ delay: 100 });
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('changing a reminder puts the cursor in its text, and leaves a half-typed one alone', async () => {
    await goTo(page, 'Travel', 'Calendar');
    await field(page, 'Remind me that').fill('The toll');
    await button(page, /^Change the reminder/).click();
    await expect(field(page.getByRole('dialog'), 'Remind me that')).toBeFocused();
    await button(page, 'Change reminder').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(field(page, 'Remind me that')).toHaveValue('The toll');
  });

  await test.step('a dialog keeps its typing through Escape and a reload, until it is cancelled', async () => {
    const text = field(page.getByRole('dialog'), 'Remind me that');
    const day = field(page.getByRole('dialog'), 'Campaign day');
    await button(page, /^Change the reminder/).click();
    const before = await text.inputValue();
    await page.keyboard.type('The bridge falls');
    await day.fill('77');
    await page.keyboard.press('Escape');
    await expect(text).toBeHidden();
    await expect(saveStatus(page)).toHaveText('Saved');
    await page.reload();
    await goTo(page, 'Travel', 'Calendar');
    await button(page, /^Change the reminder/).click();
    await expect(text).toHaveValue('The bridge falls');
    await expect(day).toHaveValue('77');
    await button(page, 'Cancel').click();
    await button(page, /^Change the reminder/).click();
    await expect(text).toHaveValue(before);
    await button(page, 'Cancel').click();
  });

  await test.step('every Add puts the cursor in what it made', async () => {
    for (const [screen, tabName, add] of [
      ['Travel', 'Supplies', 'Add gear'],
      ['Travel', 'Route', 'Add a leg'],
      ['Travel', 'Weather', 'Add weather'],
      ['Travel', 'Weather', 'New climate'],
      ['Encounters', 'Tables', 'New table'],
      ['Encounters', 'Creatures', 'New creature'],
      ['Encounters', 'Creatures', 'Add an attack'],
      ['Ailments', 'Poisons', 'Duplicate'],
      ['Rules', 'Lists', 'Add a skill'],
      ['Party', undefined, 'Add a character'],
    ]) {
      await goTo(page, screen, tabName);
      if (add === 'Add gear') await button(page, /^Gear and wages/).click();
      await button(page, add).click();
      await expect(page.locator('input:focus'), add).toBeVisible();
      await page.keyboard.type('Torches');
      await expect(page.locator('input:focus'), add).toHaveValue('Torches');
      if (add === 'Add a leg') await button(page, 'Add the leg').click();
    }
    await expect(page.getByRole('group', { name: 'Clock' })).toContainText('Day 1 · 08:00');
  });
});

test('a double click does one thing', async ({ app, page }) => {
  const game = new Game(firstSample('clumsy'));
  for (const text of ['Debt', 'Feast'])
    game.play({ type: 'putReminder', reminder: { id: text, at: 8 * HOUR + 1, text } });
  game.play({ type: 'advance', hours: 1, activity: 'rest' });
  await openPlayed(app, game);
  await button(page, 'Noted').dblclick();
  await expect(needsYou(page)).toContainText('Feast');
  await button(page, 'Noted').click();

  await goTo(page, 'Rules', 'Lists');
  const skills = page.getByRole('textbox', { name: /^Skill \d+/ });
  await button(page, 'Remove Athlete').dblclick();
  await expect(skills).toHaveCount(19);
  await button(page, 'Add a skill').dblclick();
  await expect(skills).toHaveCount(20);
  await expect(skills.last()).toBeFocused();
  // Undo is pressed many times on purpose.
  await undo(page).dblclick();
  await expect(button(page, 'Remove Athlete')).toBeVisible();

  await button(page, 'Keyboard shortcuts').dblclick();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('an encounter’s choices and half-chosen foes outlive a reload', async ({ app, page }) => {
  const game = new Game(firstSample('clumsy'));
  const { id: tableId, rows } = game.campaign.library.tables.find((table) =>
    table.rows.some(({ creatures }) => creatures.length > 0),
  );
  const { min } = rows.find(({ creatures }) => creatures.length > 0);
  game.play({ type: 'rollEncounter', tableId, totals: [min] });
  await openPlayed(app, game);
  await page.getByText('Keep the creatures hidden').click();
  await goTo(page, 'Encounters');
  await page.keyboard.press('f');
  await page.keyboard.type('3 wolves');
  await page.keyboard.press('Enter');
  await expect(field(page.getByRole('dialog'), 'How many: Wolf')).toHaveValue('3');
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Keep the creatures hidden' })).toBeChecked();
  await goTo(page, 'Encounters');
  await page.keyboard.press('f');
  await expect(field(page.getByRole('dialog'), 'How many: Wolf')).toHaveValue('3');
});
