import type { Page } from '@playwright/test';
import { newCampaign } from '../shared/content';
import { newGame, walker } from '../shared/testing';
import { eveningWith } from '../shared/testing/secrets';
import { expect, test } from './support';
import { axeFaults } from './support/axe';
import { crowdedCampaign } from './support/crowd';
import { button, field, goTo, needsYou, openPlayed, openSample, type } from './support/play';

const TABLE = '| d6 | Shore |\n| - | - |\n| 1–3 | 2d4 wreckers |\n| 5–6 | Fog |';

/** Screen, tab and the button that opens a dialog there. */
const DIALOGS = [
  ['Party', '', 'Quick start…'],
  ['Party', '', 'Print sheets…'],
  ['Travel', 'Journey', 'Montage…'],
  ['Travel', 'Supplies', 'Buy and sell…'],
  ['Travel', 'Supplies', 'Forage…'],
  ['World', '', 'Import a map or list…'],
  ['World', 'Ways', 'New way…'],
  ['World', 'Places', 'Merge…'],
  ['World', 'Places', 'Remove…'],
  ['Encounters', 'Tracker', 'Start an encounter'],
  ['Ailments', '', 'Disease…'],
  ['Ailments', '', 'Poison…'],
  ['Ailments', '', 'Condition…'],
  ['Checks', 'Traps', 'Build a trap'],
  ['Journal', '', 'Write a note'],
  ['Files', '', 'Make a pack…'],
];

/** The rules that only a change of colours can break. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Axe gives no verdict on text over a gradient, so the colour beneath it stands in. */
function flattenBackgrounds() {
  if (document.adoptedStyleSheets.length > 0) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { background-image: none !important }');
  document.adoptedStyleSheets = [sheet];
}

/** Audits what is showing in both themes. A fault fails the test at its end, so that one run lists them all. */
async function audit(page: Page, view: string, within = 'html') {
  await page.evaluate(flattenBackgrounds);
  // A change of theme redraws the window, so the one that is showing goes first.
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const themes = isDark ? (['dark', 'light'] as const) : (['light', 'dark'] as const);
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Not `expect`, which describes the whole page after each try that fails.
    await page.waitForFunction(
      (wanted) => getComputedStyle(document.documentElement).colorScheme === wanted,
      colorScheme,
    );
    const rules = colorScheme === themes[0] ? undefined : COLOUR_RULES;
    const faults = (await axeFaults(page, { within, rules })).filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect.soft(faults, `${view}, ${colorScheme}`).toEqual([]);
  }
}

async function auditDialog(page: Page, view: string) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page, view, '[role=dialog]');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function auditSheet(page: Page, ruleset: string) {
  await page.getByRole('main').getByRole('article').getByRole('button').first().click();
  await expect(field(page, 'Name')).toBeVisible();
  await audit(page, `A ${ruleset} sheet`, 'main');
}

test.describe('axe finds nothing serious in either theme', () => {
  test.slow();

  test('on every tab of every screen @odds', async ({ app, page }) => {
    await expect(button(page, 'New campaign')).toBeVisible();
    await audit(page, 'Welcome');
    await openPlayed(app, { campaign: crowdedCampaign(), journal: [] });
    await audit(page, 'The frame');

    const screens = await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').all();
    expect(screens).toHaveLength(10);
    for (const screen of screens) {
      await screen.click();
      await expect(screen).toHaveAttribute('aria-current', 'page');
      const title = await page.getByRole('heading', { level: 1 }).innerText();
      if (title === 'Will they make it?') await page.locator('main').getByText('Leg by leg').waitFor();
      const tabs = await page.getByRole('tab').all();
      if (tabs.length === 0) await audit(page, title, 'main');
      for (const tab of tabs) {
        await tab.click();
        await audit(page, `${title}, ${await tab.innerText()}`, 'main');
      }
    }
  });

  test('in the dialogs', async ({ page }) => {
    await openSample(page);
    for (const [screen, tab, opener] of DIALOGS) {
      await goTo(page, screen, tab);
      await button(page.getByRole('main'), opener).click();
      await auditDialog(page, opener);
    }
    for (const key of ['?', 'ControlOrMeta+k', 'p']) {
      await page.keyboard.press(key);
      await auditDialog(page, `The dialog of ${key}`);
    }

    await goTo(page, 'Encounters', 'Tables');
    await button(page, 'Import tables…').click();
    await field(page, 'Paste a table').fill(TABLE);
    await expect(page.getByRole('dialog')).toContainText('has no row');
    await audit(page, 'Import tables', '[role=dialog]');
    await button(page, 'Close').click();
    await goTo(page, 'Party');
    await auditSheet(page, 'Proficiency d20');
  });

  test('in a new Willpower d20 campaign', async ({ app, page }) => {
    const campaign = newCampaign({ id: 'cells', name: 'Cells', ruleset: 'willpower', seed: 'cells' });
    await openPlayed(app, { campaign, journal: [] });
    await button(page, 'Import…').waitFor();
    await audit(page, 'An empty party');
    await button(page, 'Import…').click();
    await page.getByRole('dialog').getByRole('textbox').fill('Name\tHP\tWits\nYevgenia\t21\t-1');
    await expect(button(page, 'Import 1 character')).toBeEnabled();
    await audit(page, 'Import a party', '[role=dialog]');
    await button(page, 'Import 1 character').click();
    await auditSheet(page, 'Willpower d20');
  });

  test('at a prompt for an encounter @odds', async ({ page }) => {
    await openSample(page);
    await goTo(page, 'Encounters');
    await button(page, 'Import tables…').click();
    await field(page, 'Paste a table').fill('1-6 2d4 wreckers\n7-8 1d4 wreckers');
    await button(page, 'Import 1 table').click();
    await field(page, 'Checks a day').fill('2');
    await field(page, 'No encounter on').fill('0');
    await audit(page, 'Put on a way', '[role=dialog]');
    await button(page, 'Put it on the way').click();
    await goTo(page, 'Travel');
    await page.keyboard.press('t');
    await expect(needsYou(page)).toContainText('wreckers');
    await audit(page, 'An encounter');
  });

  test('at a prompt for a save', async ({ app, page }) => {
    await openPlayed(app, newGame({ party: [walker('Ash', { rollsOwnDice: true }), walker('Bo')] }));
    await goTo(page, 'Ailments');
    await button(page, 'Freezing water…').click();
    await button(page.getByRole('dialog'), 'Ash').click();
    await audit(page, 'Freezing water…', '[role=dialog]');
    await button(page, 'Into the water').click();
    await expect(needsYou(page)).toContainText('Fortitude');
    await audit(page, 'A save');
  });

  test('in a fight, with its journal and the player window', async ({ app, page }) => {
    await openPlayed(app, eveningWith(true));
    await goTo(page, 'Encounters', 'Tracker');
    await button(page.getByRole('table', { name: 'Initiative order' }), 'Wolf 1').click();
    await type(page, "Wolf A's d20", '20');
    await audit(page, 'The tracker');
    await goTo(page, 'Journal');
    await audit(page, 'A full journal', 'main');
    await button(page, 'Recap…').click();
    await auditDialog(page, 'Recap…');

    const players = await app.newWindow(() => button(page, 'Open the player window').click());
    await expect(players.getByRole('region', { name: 'Turn order' })).toBeVisible();
    await audit(players, 'The player window');
  });
});

test('axe finds faint text, though its like has passed on another ground', async ({ page }) => {
  await expect(button(page, 'New campaign')).toBeVisible();
  await page.evaluate(flattenBackgrounds);
  async function faultsOn(tag: string, ...grounds: string[]) {
    const lines = grounds.map(
      (ground) => `<${tag} style="color: #333; background: ${ground}; padding: 2em">On ${ground}</${tag}>`,
    );
    await page.evaluate((html) => (document.querySelector('#root')!.innerHTML = html), lines.join(''));
    return axeFaults(page, { rules: COLOUR_RULES });
  }
  const faint = [{ impact: 'serious', text: expect.stringContaining('#444') }];
  expect(await faultsOn('p', '#fff', '#444')).toEqual(faint);
  // A later audit skips only what has passed.
  expect(await faultsOn('p', '#fff', '#444')).toEqual(faint);
  expect(await faultsOn('input value="Typed"', '#444')).toEqual(faint);
});
