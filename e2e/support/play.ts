import type { Locator, Page } from '@playwright/test';
import { addEdit, headOf, toPages, writeCampaignFile } from '#shared/io/file';
import type { Campaign, WholeCampaign, Entry } from '#shared/model';
import { firstSample } from '#shared/testing';
import { wholeOf } from '#shared/world';
import { App } from './app';

type Scope = Page | Locator;

export function button(scope: Scope, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true }).first();
}

export function field(scope: Scope, name: string): Locator {
  return scope.getByRole('textbox', { name, exact: true });
}

/** Types into a field that edits in place, and commits it. */
export async function type(scope: Scope, name: string, text: string): Promise<void> {
  await field(scope, name).fill(text);
  await field(scope, name).press('Enter');
}

export async function choose(page: Page, select: string, option: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`${select}$`) }).click();
  await page.getByRole('option', { name: option }).first().click();
}

export async function goTo(page: Page, screen: string, tab?: string): Promise<void> {
  await page.getByRole('navigation').getByText(screen, { exact: true }).click();
  if (tab) await page.getByRole('tab', { name: tab }).click();
}

export function saveStatus(page: Page): Locator {
  return page.getByRole('status', { name: 'Save status' });
}

export function needsYou(page: Page): Locator {
  return page.getByRole('region', { name: 'Needs you' });
}

/** Opens the first release's sample, which is one road and no map, on the Travel screen. */
export async function openSample(page: Page): Promise<void> {
  await openPlayed(App.of(page), { campaign: firstSample(crypto.randomUUID()), journal: [] });
  await button(page, 'Travel a day').waitFor();
}

/** Opens the sample that Waybook comes with. */
export async function trySample(page: Page): Promise<void> {
  await button(page, 'Try the sample campaign').click();
  await button(page, 'Travel a day').waitFor();
}

/** Makes an empty campaign, and shows its Party screen. */
export async function newCampaign(page: Page, name: string, ruleset = 'Proficiency d20'): Promise<void> {
  await button(page, 'New campaign').click();
  await field(page, 'Campaign name').fill(name);
  await page.getByRole('dialog').getByText(ruleset, { exact: true }).click();
  await page.getByText('I will add or import the party later').click();
  await button(page, 'Create campaign').click();
  await field(page, 'Paste a map or a list').press('Escape');
  await goTo(page, 'Party');
  await page.getByRole('heading', { name: 'Party', level: 1 }).waitFor();
}

/** Opens a campaign that a test has played without the app, with its journal. */
export async function openPlayed(
  app: App,
  { campaign: played, journal }: { campaign: WholeCampaign | Campaign; journal: Entry[] },
): Promise<void> {
  const campaign = 'groups' in played ? played : wholeOf(played);
  const pages = toPages(journal.map((entry) => JSON.stringify(entry)));
  const head = headOf(
    { campaign, edits: addEdit({}, 'test'), entryCount: journal.length },
    '2020-01-01T00:00:00.000Z',
  );
  const text = [...writeCampaignFile(head, { campaign, pages })].join('');
  await app.openFile({ name: 'played.waybook', text }, () => button(app.page, 'Import a campaign…').click());
  await app.page.getByRole('navigation', { name: 'Screens' }).waitFor();
}
