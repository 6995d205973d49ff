import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { newCampaign } from '#shared/content';
import type { Table } from '#shared/model';
import { Game, walker } from '../shared/testing';
import { type Line, QUIET, tableOf } from '../shared/testing/tables';
import { workbook } from '../shared/testing/workbook';
import { type App, expect, test } from './support';
import { button, field, goTo, needsYou, openPlayed, openSample, type } from './support/play';

const SHORE = `## Wreckers' shore

| d100 | Encounter |
| --- | --- |
| 01–60 | 2d4 **wreckers** |
| 66–00 | 2d4 wreckers |`;

/** Opens a menu or a select, and presses one of its items. */
async function pick(page: Page, opener: Locator, name: string | RegExp) {
  await opener.click();
  const popover = page.locator('[data-trigger]');
  await popover.getByRole('menuitem', { name }).or(popover.getByRole('option', { name })).click();
  await expect(popover).toBeHidden();
}

/** The Encounters screen of a campaign with no way in it, and these tables among its own. */
async function openTables(app: App, ...tables: Table[]) {
  const campaign = newCampaign({ id: 'tables', name: 'Tables', ruleset: 'proficiency', seed: 1 });
  const game = new Game({ ...campaign, party: [walker('Ash')] });
  game.play({ type: 'shelve', tables });
  await openPlayed(app, game);
  await goTo(app.page, 'Encounters');
}

const showTable = (page: Page, name: string) =>
  page.getByRole('option', { name: new RegExp(`^${name}`) }).click();

test('a pasted table is replaced, met on the road and fought', async ({ page }) => {
  await openSample(page);
  await goTo(page, 'Encounters');
  const dialog = page.getByRole('dialog');
  await button(page, 'Import tables…').click();
  await field(page, 'Paste a table').fill(SHORE);
  await expect(dialog).toContainText('61–65 on 1d100 has no row');
  await button(dialog, 'Make row 1 cover 1–65').click();
  await expect(dialog.getByRole('group', { name: 'Problems' })).toBeHidden();
  await button(dialog, 'Import 1 table').click();
  // Of six checks a day, one is sure to fall by daylight on the first.
  await field(dialog, 'Checks a day').fill('6');
  await field(dialog, 'No encounter on').fill('0');
  await expect(dialog).toContainText('100% a day');
  await button(dialog, 'Put it on the way').click();
  await expect(dialog).toBeHidden();

  await button(page, 'Import tables…').click();
  await field(page, 'Paste a table').fill(SHORE.replace('60', '65').replaceAll('wreckers', 'seals'));
  await dialog.getByText('Replace my table of this name').click();
  await button(dialog, 'Import 1 table').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('option', { name: /^Wreckers/ })).toHaveCount(1);

  await button(page, 'Import tables…').click();
  await field(page, 'Paste a table').fill('1. Gulls\n2. Driftwood');
  await button(dialog, 'Import 1 table').click();
  await button(dialog, 'Not now').click();
  await expect(dialog).toBeHidden();

  await page.keyboard.press('t');
  const clock = page.getByRole('group', { name: 'Clock' });
  const prompt = page.getByRole('group', { name: 'Encounter', exact: true });
  await expect(prompt.getByText(/^[2-8] seals$/)).toBeVisible();
  const [hour] = /(09|1[0-3]):00/.exec(await clock.innerText());
  await button(prompt, 'Type real dice for the table').click();
  await field(page, 'Real 1d100').pressSequentially('00 2');
  await page.keyboard.press('Enter');
  await expect(prompt.getByRole('list', { name: 'Rolls' })).toContainText('100 on Wreckers');
  await button(prompt, 'Add foes…').click();
  await page.keyboard.type('2 Wreckers');
  await page.keyboard.press('Enter');
  await button(page, 'Done').click();
  await button(prompt, 'Accept').click();

  await type(page, "Wrecker 1's initiative", '40');
  await button(page, 'Roll initiative').click();
  await expect(page.getByRole('heading', { name: 'Wrecker 1’s turn' })).toBeVisible();
  const order = page.getByRole('table', { name: 'Initiative order' });
  const health = order.getByRole('meter', { name: /^Torvald.*health/ });
  const full = Number(await health.getAttribute('aria-valuemax'));
  await button(order, /^Torvald/).click();
  await type(page, "Wrecker 1's d20", '20');
  await type(page, 'Damage, as dice or a number', '5');
  await expect(health).toHaveAttribute('aria-valuenow', `${full - 5}`);

  await button(page, 'End and travel on').click();
  await expect(clock).not.toContainText(hour);
});

test('tables and creatures are imported', async ({ app, page }) => {
  await openTables(app);
  const dialog = page.getByRole('dialog');

  await test.step('a workbook is previewed with its creatures, and with what was left out', async () => {
    // Past half a megabyte, the library would unpack a sheet in a worker that the page may not start.
    const filler = Array.from({ length: 8000 }, (_, at) => [at + 3, `Reeds ${at}`]);
    const rows = [['# Source: my notes'], ['Roll', 'Result'], [1, 'Wolves, 2d4'], [2, 'Rain'], ...filler];
    await button(page, 'Import tables…').click();
    await dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'Fen.xlsx', mimeType: '', buffer: Buffer.from(workbook({ Sheet1: rows })) });
    await expect(dialog.getByRole('table', { name: 'Rows of Fen' })).toContainText('2d4 × Wolf');

    await button(dialog, /^What was read/).click();
    await dialog.getByText('Show only what was left out').click();
    const lines = dialog.getByRole('table', { name: 'Lines of the source' });
    await expect(lines.getByRole('cell')).toHaveText(['1', '# Source: my notes', 'Left out']);
    await button(dialog, 'Cancel').click();
  });

  await test.step('files come in together, in the encoding that the GM picks, and go out again', async () => {
    const paths = [
      join(app.scratch, 'coast.csv'),
      join(app.scratch, 'huge.csv'),
      join(app.scratch, 'moor.md'),
    ];
    await writeFile(paths[0]!, Buffer.from('d4;Result\n1-2;Café smugglers\n3-4;=1+1 gulls', 'latin1'));
    await writeFile(paths[1]!, Buffer.alloc(10_000_001, 'a'));
    await writeFile(paths[2]!, '1. <img src=x onerror=alert(1)>Crows\n2. Peat cutters');
    await button(page, 'Import tables…').click();
    await dialog.locator('input[type=file]').setInputFiles(paths);
    await expect(dialog.getByRole('group', { name: 'huge.csv' })).toContainText('too large');
    await expect(dialog).toContainText('coast.csv is not UTF-8');
    await pick(page, dialog.getByRole('button', { name: /Encoding of coast.csv/ }), /Windows-1252/);
    await expect(dialog.getByRole('cell', { name: 'Café smugglers' })).toBeVisible();
    await expect(dialog.getByRole('cell', { name: 'Crows', exact: true })).toBeVisible();
    await button(dialog, 'Import 2 tables').click();

    const saved = await app.savedFile(() => pick(page, button(page, 'More for this table'), 'Export as CSV'));
    expect(saved.name).toBe('coast.csv');
    expect(saved.text).toContain('Café smugglers');
    expect(saved.text).not.toMatch(/[,"]=1\+1/);
  });

  await test.step('the preview lets the GM correct the columns and the die', async () => {
    await button(page, 'Import tables…').click();
    await field(page, 'Paste a table').fill('d4,Day,Night\n1-2,Larks,Owls\n3-4,Hares,Bats');
    await expect(button(dialog, 'Import 2 tables')).toBeVisible();
    await button(dialog, /^Correct the columns/).click();
    await pick(page, button(dialog, /^Result Night$/), 'Leave out');
    await expect(button(dialog, 'Import 1 table')).toBeEnabled();
    await type(dialog, 'Die', 'd6');
    await button(dialog, 'Make 5–6 “No encounter”').click();
    await button(dialog, 'Import 1 table').click();
    await expect(field(page, 'Row 2 result')).toHaveValue('Hares');
    await expect(page.getByRole('group', { name: 'Chance of an encounter' })).toContainText('67% of rolls');
  });

  await test.step('creatures are imported with a preview, and edited', async () => {
    await page.getByRole('tab', { name: /Creatures/ }).click();
    await button(page, 'Import creatures…').click();
    await field(page, 'Paste creatures').fill(
      'Name,HP,AC,Attack\nWrecker,9,12,Boathook +3 (1d6+1)\nWolf,1,1,',
    );
    await expect(button(page, 'Import 1 creature')).toBeVisible();
    await page.getByRole('radiogroup', { name: 'Wolf' }).getByText('Take theirs').click();
    await button(page, 'Import 2 creatures').click();
    await expect(page.getByRole('option', { name: /Wrecker/ })).toBeInViewport();
    await page.getByText('Only mine').click();
    await expect(page.getByRole('option')).toHaveText([/^Wolf/, /^Wrecker/]);
    await expect(field(page, 'Boathook damage')).toHaveValue('1d6+1');
    await type(page, 'Full health', '0');
    await expect(page.getByRole('alert')).toContainText('The least allowed is 1');
    await type(page, 'Full health', '14');
    await expect(page.getByRole('option', { name: /Wrecker/ })).toContainText('Health 14');
  });
});

test('tables are edited and rolled on, and an encounter is begun by hand', async ({ app, page }) => {
  const omens = Array.from({ length: 1000 }, (_, at) => [at + 1, at + 1, `Omen ${at + 1}`] as Line);
  await openTables(
    app,
    tableOf('Reeds', '1d100', [1, 80, 'No encounter', QUIET], [81, 95, 'Eels'], [96, 100, 'Herons']),
    tableOf('Outer', '1d2', [1, 2, 'Rain', { tableIds: ['Inner'] }]),
    tableOf('Inner', '1d2', [1, 2, 'Fog']),
    tableOf('Portents', '1d1000', ...omens),
  );

  await test.step('ranges follow a share or a rarity, but typed ones move only when the GM agrees', async () => {
    await showTable(page, 'Reeds');
    const ranges = () =>
      page
        .getByRole('textbox', { name: /^Row \d+ range/ })
        .evaluateAll((all) => all.map((input) => input.getAttribute('value')));

    await type(page, 'No encounter', '60');
    await button(page, 'Keep my ranges').click();
    await expect.poll(ranges).toEqual(['1–80', '81–95', '96–100']);
    await type(page, 'No encounter', '60');
    await button(page, 'Move the ranges').click();
    await expect.poll(ranges).toEqual(['1–60', '61–90', '91–100']);
    await pick(
      page,
      page.getByRole('row', { name: /Herons/ }).getByRole('button', { name: /common/i }),
      /^Rare/,
    );
    await expect.poll(ranges).toEqual(['1–68', '69–98', '99–100']);

    await field(page, 'Row 3 result').press('Enter');
    await expect(field(page, 'Row 4 result')).toBeFocused();
    await page.keyboard.type('1d4 otters');
    await page.keyboard.press('ArrowUp');
    await expect(field(page, 'Row 3 result')).toBeFocused();
    await expect(field(page, 'Row 4 result')).toHaveValue('1d4 otters');

    await type(page, 'Row 4 range', '99-00');
    await expect(page.getByRole('group', { name: 'Problems' })).toContainText('97–98 on 1d100 has no row');
  });

  await test.step('a row that would roll in a circle is refused by name', async () => {
    await showTable(page, 'Inner');
    await pick(page, button(page, 'More for row 1'), 'What it brings…');
    await pick(page, page.getByRole('button', { name: /Also roll on/ }), 'Outer');
    await expect(page.getByRole('alert')).toContainText('Inner → Outer → Inner');
    await button(page, 'Done').click();
  });

  await test.step('a plain roll asks nothing, and an encounter ends with one key and its outcome', async () => {
    await button(page, 'Roll on this table').click();
    await expect(page.locator('[data-entry=dice]')).toBeVisible();
    await expect(needsYou(page)).toBeHidden();

    await button(page, 'Roll an encounter').click();
    await type(needsYou(page), 'Outcome, which the players may read', 'They sell us salt');
    await page.keyboard.press('l');
    await expect(needsYou(page)).toBeHidden();
    await expect(page.getByRole('log')).toContainText('it was talked out. They sell us salt');
  });

  await test.step('a long table keeps what is typed in a row that scrolls away', async () => {
    await showTable(page, 'Portents');
    await field(page, 'Row 2 result').fill('A red moon');
    await page
      .getByRole('table', { name: 'Rows' })
      .getByRole('rowgroup')
      .evaluate((rows) => rows.scrollTo(0, 1e6));
    await field(page, 'Row 1000 result').click();
    await expect(field(page, 'Row 2 result')).toBeHidden();
    await button(page, 'Type real dice for an encounter').click();
    await type(page, 'Real 1d1000', '2');
    await expect(page.getByRole('group', { name: 'Encounter', exact: true })).toContainText('A red moon');
    await button(needsYou(page), 'Never happened').click();
  });

  await test.step('an encounter started by hand has an ambush and hidden creatures', async () => {
    const dialog = page.getByRole('dialog');
    await page.getByRole('tab', { name: 'Tracker' }).click();
    await button(page, 'Start an encounter').click();
    await dialog.getByRole('combobox').fill('2 Bog lurkers');
    await page.keyboard.press('Enter');
    await dialog.getByText('Keep the creatures hidden').click();
    await button(dialog, 'Start').click();

    await button(page, 'Ambush…').click();
    await type(dialog, "Bog lurker A's d20", '20');
    await type(dialog, "Bog lurker B's d20", '2');
    await expect(page.getByRole('main').getByText('Ambushed')).toHaveCount(1);
    await button(page, 'Roll initiative').click();
    await expect(page.getByRole('heading', { name: /^Bog lurker [AB]’s turn/ })).toBeVisible();

    await expect(page.getByRole('row', { name: /Bog lurker B/ })).toContainText('Hidden');
    await pick(page, button(page, 'More for Bog lurker B'), 'Show to the players');
    const lurker = page.getByRole('row').filter({ has: button(page, 'Bog lurker') });
    await expect(lurker).not.toContainText('Hidden');

    await button(lurker, 'Bog lurker').click();
    await type(page, 'Amount, as dice or a number', '10');
    await expect(lurker).toContainText('Down');
    await pick(page, button(page, 'More for Bog lurker'), 'Remove');
    await expect(lurker).toBeHidden();
  });
});
