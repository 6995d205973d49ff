import type { Locator, Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstSample } from '#shared/testing';
import { headOf, toPages, writeCampaignFile } from '#shared/io/file';
import type { WholeCampaign, Entry } from '#shared/model';
import { apply } from '#shared/play';
import { expect } from '../support';
import { field, goTo, trySample, type } from '../support/play';

export function nameField(page: Page): Locator {
  return field(page, 'Campaign name');
}

export async function openSampleFiles(page: Page): Promise<void> {
  await trySample(page);
  await goTo(page, 'Files');
}

export function rename(page: Page, name: string): Promise<void> {
  return type(page, 'Campaign name', name);
}

export async function expectName(page: Page, name: string | RegExp): Promise<void> {
  // Another campaign may be on its way, and it opens on the Travel screen.
  await expect(async () => {
    await goTo(page, 'Files');
    await expect(nameField(page)).toHaveValue(name, { timeout: 500 });
  }).toPass({ timeout: 15_000 });
}

export function campaignFiles(home: string): string[] {
  return readdirSync(home)
    .filter((name) => name.endsWith('.waybook'))
    .map((name) => join(home, name));
}

/** The names inside the campaign files. Empty while a file is being renamed or is not yet whole. */
export function namesOnDisk(home: string): string[] {
  try {
    return campaignFiles(home)
      .map((path) => (JSON.parse(readFileSync(path, 'utf8')) as { campaign: WholeCampaign }).campaign.name)
      .sort();
  } catch {
    return [];
  }
}

export async function expectOnDisk(home: string, ...names: unknown[]): Promise<void> {
  await expect.poll(() => namesOnDisk(home), { intervals: [100] }).toEqual(names);
}

/** The sample about to set out, with a journal of real entries repeated to any length. */
export function campaignWithJournal(entryCount: number, campaign = firstSample('long')): string {
  const played = apply(campaign, { type: 'advance', hours: 240, activity: 'travel', montage: true });
  const entries: Entry[] = 'entries' in played ? played.entries : [];
  const lines = Array.from({ length: entryCount }, (_, at) =>
    JSON.stringify({ ...entries[at % entries.length], at: Math.floor((campaign.clock * at) / entryCount) }),
  );
  const copy = { campaign, edits: { test: 1 }, entryCount, pages: toPages(lines) };
  return [...writeCampaignFile(headOf(copy, new Date().toISOString()), copy)].join('');
}
