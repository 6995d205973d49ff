import { newGame, walker } from '../shared/testing';
import { eveningOfMarkup, eveningWith, MARKER, MARKUP } from '../shared/testing/secrets';
import { expect, test } from './support';
import { axeFaults } from './support/axe';
import { button, choose, field, goTo, openPlayed } from './support/play';

const entries = (page) => page.getByRole('log').locator('[data-entry]');
const preview = (page) => page.getByRole('document', { name: 'Preview' }).locator('article');
const search = (page, text) => page.getByRole('searchbox', { name: 'Search the journal' }).fill(text);

test('an evening is read, annotated and retold', async ({ app, page }) => {
  await openPlayed(app, eveningWith(false));

  await test.step('the rail has each roll with its working, newest first, and folds the routine', async () => {
    const log = page.getByRole('log');
    await expect(log.getByRole('heading')).toHaveText([/^Day 2/, /^Day 1/]);
    await expect(entries(page).first()).toContainText('Wolf 2 takes 4 damage');
    await expect(log.locator('[data-entry=check]')).toContainText(/1d20 12.*= 12 vs DC 30 Failure/);
    await expect(log).not.toContainText('Ash, initiative');
    await log.getByRole('button', { name: 'The fight, blow by blow (4 entries)' }).click();
    await expect(log).toContainText('Ash, initiative: 15');
  });

  await test.step('a deleted note leaves the journal and its CSV, and undo brings it back', async () => {
    await goTo(page, 'Journal');
    await page.keyboard.press('n');
    await field(page, 'Note').fill('A red moon');
    await button(page, 'Save the note').click();
    await button(page, 'Edit the note').click();
    await button(page, 'Delete the note').click();
    await expect(page.locator('[data-entry=note]')).toHaveCount(0);
    const { text } = await app.savedFile(() => button(page, 'Save as CSV…').click());
    expect(text).not.toMatch(/moon|,note,/);
    await button(page, 'Undo: Delete a note').click();
    await expect(page.locator('[data-entry=note]')).toContainText('A red moon');
  });

  await test.step('an edited recap is kept, and is what is copied and saved', async () => {
    await goTo(page, 'Journal');
    const show = (view) => page.getByRole('dialog').getByText(view, { exact: true }).click();
    await button(page, 'Recap…').click();
    await show('Edit');
    await field(page, 'The recap, in Markdown').fill('We **won**.');
    await button(page, 'Close').click();

    await button(page, 'Recap…').click();
    await expect(preview(page)).toHaveText('We won.');
    expect((await app.savedFile(() => button(page, 'Save as Markdown…').click())).text).toBe('We **won**.\n');
    await show('Copy for chat');
    await button(page, 'Copy 1 of 1').click();
    await expect(button(page, 'Copied 1 of 1')).toBeVisible();
    await show('The GM');
    await show('Edit');
    await expect(field(page, 'The recap, in Markdown')).toHaveValue(/Ash falls ill/);
    await field(page, 'The recap, in Markdown').clear();
    await page.keyboard.press('ControlOrMeta+v');
    await expect(field(page, 'The recap, in Markdown')).toHaveValue('We **won**.');
  });
});

test('search and filters reach the first of 50,000 entries @own-browser', async ({ app, page }) => {
  test.slow();
  const { campaign, journal } = eveningWith(false);
  const filler = Array.from({ length: 50_000 - journal.length }, (_, n) => ({
    ...journal.at(-1),
    text: `Blow ${n}`,
  }));
  await openPlayed(app, { campaign, journal: [...journal, ...filler] });
  await goTo(page, 'Journal');
  await expect(page.getByRole('status', { name: 'Entries found' })).toHaveText('50,000 entries', {
    timeout: 60_000,
  });
  expect(await entries(page).count()).toBeLessThan(100);
  await search(page, 'FEVER ash');
  await expect(entries(page)).toHaveText([/Ash falls ill with Fever/]);
  await search(page, '');
  await choose(page, 'Character', 'Bea');
  await choose(page, 'Kind', 'Fights');
  await expect(entries(page)).toHaveText([/Bea, initiative: 5/]);
  await search(page, 'dragon');
  await button(page, 'Show everything').click();
  await expect(entries(page).first()).toContainText(filler.at(-1).text);
});

test('notes on a day and a place are written, edited and kept for the GM’s recap', async ({ app, page }) => {
  await openPlayed(app, eveningWith(false));
  await goTo(page, 'Journal');
  await page.keyboard.press('n');
  await button(page, 'Save the note').click();
  await expect(page.getByRole('dialog')).toContainText('Write something first.');
  await field(page, 'Note').fill('A **red** moon');
  await field(page, 'Day').fill('1');
  await button(page, 'Save the note').click();
  await expect(page.getByRole('log')).toContainText(/Day 1.*A red moon/);
  await button(page, 'Edit the note').click();
  await field(page, 'Note').fill('A **blue** moon');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('log').locator('strong')).toHaveText('blue');

  await page.getByRole('tab', { name: 'Notes on characters and places' }).click();
  await page.getByRole('region', { name: 'Places' }).getByRole('textbox').last().fill('The well is cursed');
  await button(page, 'Recap…').click();
  await expect(preview(page)).toContainText('Ash falls ill');
  await expect(preview(page)).not.toContainText(/moon|cursed/);
  await page.getByRole('dialog').getByText('The GM', { exact: true }).click();
  await expect(preview(page)).toContainText(/A blue moon.*The well is cursed/s);
});

test('a hungry party is one line in the rail, which opens', async ({ app, page }) => {
  const party = ['Ash', 'Bo', 'Cy'].map((name) => walker(name));
  const { campaign } = newGame({ party, legs: [{ miles: 500 }] });
  await openPlayed(app, {
    campaign: { ...campaign, supplies: { ...campaign.supplies, rations: 0 } },
    journal: [],
  });
  await page.keyboard.press('t');
  await button(page, 'Go without').click();
  const hungry = entries(page).filter({ hasText: 'without food' });
  const fold = button(page.getByRole('log'), 'Ash, Bo and Cy have gone 1 day without food');
  await expect(fold).toBeVisible();
  await expect(hungry).toHaveCount(0);
  await fold.click();
  await expect(hungry).toHaveCount(3);
});

test('the players’ recap is saved and printed without a secret; the CSV has everything', async ({
  app,
  page,
}) => {
  await openPlayed(app, eveningWith(true));
  await goTo(page, 'Journal');
  const csv = await app.savedFile(() => button(page, 'Save as CSV…').click());
  expect(csv.text).toContain(`Bea is incubating ${MARKER} rot`);

  await button(page, 'Recap…').click();
  for (const [act, ending] of [
    ['Save as Markdown…', 'md'],
    ['Save the page…', 'html'],
  ]) {
    const { name, text } = await app.savedFile(() => button(page, act).click());
    expect(name).toBe(`For players, journey 1, Test.${ending}`);
    expect(text).toContain('Ash falls ill with Fever.');
    expect(text).not.toContain(MARKER);
  }
  expect(await axeFaults(page, { within: '[role=dialog]' })).toEqual([]);

  await page.evaluate(() => (window.print = () => (document.title = 'Printed')));
  await button(page, 'Print…').click();
  await expect(page).toHaveTitle('Printed');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Ash falls ill with Fever.').filter({ visible: true })).toHaveCount(1);
  await expect(page.getByText(MARKER).filter({ visible: true })).toHaveCount(0);
});

test('markup shows as text in the players’ window, the journal, the recap and the sheets', async ({
  app,
  page,
}) => {
  await openPlayed(app, eveningOfMarkup());
  const main = (await app.newWindow(() => button(page, 'Open the player window').click())).getByRole('main');
  for (const name of ['Tale', 'Fog', 'Inn', 'Ash']) await expect(main).toContainText(`${name} ${MARKUP}`);
  await expect(main).toContainText('<script>alert(1)</script>');
  await expect(main.locator('img, script, a')).toHaveCount(0);

  async function expectText(part) {
    await expect(part).toContainText(`Ash ${MARKUP}`);
    await expect(part.locator('img, script, a')).toHaveCount(0);
  }
  await expectText(page.getByRole('log'));
  await goTo(page, 'Journal');
  await expectText(page.getByRole('log'));
  await button(page, 'Recap…').click();
  await expectText(preview(page));
  await page.keyboard.press('Escape');
  await goTo(page, 'Party');
  await button(page, 'Print sheets…').click();
  await expectText(preview(page));
});
