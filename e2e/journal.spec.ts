import { eveningOfMarkup, eveningWith, MARKER, MARKUP } from '../shared/testing/secrets';
import { expect, test } from './support';
import { axeFaults } from './support/axe';
import { button, choose, field, goTo, openPlayed } from './support/play';

const entries = (page) => page.getByRole('log').locator('[data-entry]');
const preview = (page) => page.getByRole('document', { name: 'Preview' }).locator('article');
const search = (page, text) => page.getByRole('searchbox', { name: 'Search the journal' }).fill(text);

test('an evening is read, annotated and retold', async ({ app, page }) => {
  await openPlayed(app, eveningWith(true));
  const log = page.getByRole('log');
  const show = (view) => page.getByRole('dialog').getByText(view, { exact: true }).click();

  await test.step('a fold in the rail opens', async () => {
    await expect(log).not.toContainText('Ash, initiative');
    await button(log, /^The fight, blow by blow/).click();
    await expect(log).toContainText('Ash, initiative: 15');
  });

  await test.step('a note on a day is written and edited', async () => {
    await goTo(page, 'Journal');
    await page.keyboard.press('n');
    await button(page, 'Save the note').click();
    await expect(page.getByRole('dialog')).toContainText('Write something first.');
    await field(page, 'Note').fill('A **red** moon');
    await field(page, 'Day').fill('1');
    await button(page, 'Save the note').click();
    await search(page, 'moon');
    await expect(log).toContainText(/Day 1.*A red moon/);
    await button(page, 'Edit the note').click();
    await field(page, 'Note').fill('A **blue** moon');
    await page.keyboard.press('Control+Enter');
    await expect(log.locator('strong')).toHaveText('blue');
  });

  await test.step('the CSV has every secret but no deleted note, which undo brings back', async () => {
    await button(page, 'Edit the note').click();
    await button(page, 'Delete the note').click();
    await expect(entries(page)).toHaveCount(0);
    await search(page, '');
    const { text } = await app.savedFile(() => button(page, 'Save as CSV…').click());
    expect(text).toContain(`Bea is incubating ${MARKER} rot`);
    expect(text).not.toContain('moon');
    // The evening came with one.
    expect(text.match(/,note,/g)).toHaveLength(1);
    await button(page, 'Undo: Delete a note').click();
  });

  await test.step('the players’ recap is shown, saved and printed without a note or a secret', async () => {
    await page.getByRole('tab', { name: 'Notes on characters and places' }).click();
    await page.getByRole('region', { name: 'Places' }).getByRole('textbox').last().fill('The well is cursed');
    await button(page, 'Recap…').click();
    await expect(preview(page)).toContainText('Ash falls ill');
    await expect(preview(page)).not.toContainText(/moon|cursed/);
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
    await page.emulateMedia({ media: 'screen' });
  });

  await test.step('an edited recap is kept, and is what is copied and saved', async () => {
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
    await show('Read');
    await expect(preview(page)).toContainText(/A blue moon.*The well is cursed/s);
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

const [HEBREW, ARABIC, ENGLISH] = ['הגשר קרס!', 'ذئاب في الليل', 'They went on.'];

async function expectDirections(scope) {
  await expect(scope.getByText(HEBREW)).toHaveCSS('direction', 'rtl');
  await expect(scope.getByRole('list').filter({ hasText: ARABIC }).last()).toHaveCSS('direction', 'rtl');
  await expect(scope.getByText(ENGLISH)).toHaveCSS('direction', 'ltr');
}

async function expectText(part) {
  await expect(part).toContainText(`Ash ${MARKUP}`);
  await expect(part.locator('img, script, a')).toHaveCount(0);
}

test('wherever they are shown, markup is text and each script runs in its own direction', async ({
  app,
  page,
}) => {
  await openPlayed(app, eveningOfMarkup());
  await page.keyboard.press('n');
  await field(page, 'Note').fill(`${HEBREW}\n\n- ${ARABIC}\n\n${ENGLISH}`);
  await expect(field(page, 'Note')).toHaveCSS('direction', 'rtl');
  await page.keyboard.press('Control+Enter');
  await expectText(page.getByRole('log'));
  await expectDirections(page.getByRole('log'));
  await button(entries(page).filter({ hasText: HEBREW }), /Reveal/).click();

  const main = (await app.newWindow(() => button(page, 'Open the player window').click())).getByRole('main');
  for (const name of ['Tale', 'Fog', 'Inn']) await expect(main).toContainText(`${name} ${MARKUP}`);
  await expect(main).toContainText('<script>alert(1)</script>');
  await expectText(main);
  await expectDirections(main);

  await goTo(page, 'Journal');
  await expectText(page.getByRole('log'));
  await button(page, 'Recap…').click();
  await expectText(preview(page));
  await expectDirections(preview(page));
  await page.keyboard.press('Escape');
  await goTo(page, 'Party');
  await button(page, 'Print sheets…').click();
  await expectText(preview(page));
});
