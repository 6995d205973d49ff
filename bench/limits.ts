import type { Page } from '@playwright/test';
import { inMegabytes, MAX_CAMPAIGN_SIZE, MAX_FILE_BYTES, sizeOf } from '#shared/io/file';
import type { WholeCampaign } from '#shared/model';
import { campaignFiles, campaignWithJournal } from '../e2e/storage/helpers';
import { App } from '../e2e/support/app';
import { button, goTo, openSample, saveStatus } from '../e2e/support/play';
import { withBestiary } from '../shared/testing/large';
import { heapOf, travelButton } from './clicks';
import type { Row } from './measure';

const PATIENCE_MS = 600_000;
/** Leaves room to play a day. */
const NEARLY = 0.99;

/** Mostly table rows, which take the most memory for their size. */
function campaignOfSize(size: number): WholeCampaign {
  const campaign = withBestiary(3000, 5000);
  const { tables } = campaign.library;
  const [sample, added] = [tables.slice(0, -5000), tables.slice(-5000)];
  const rowSize = sizeOf(added.map(({ rows }) => rows)) / (5000 * 50);
  const count = Math.floor(50 + (size - sizeOf(campaign)) / rowSize / 5000);
  const filled = added.map((table) => ({
    ...table,
    rows: Array.from({ length: 5 }, () => table.rows)
      .flat()
      .slice(0, count),
  }));
  return { ...campaign, library: { ...campaign.library, tables: [...sample, ...filled] } };
}

/** The campaign with a journal that fills its file. */
function fullFile(campaign: WholeCampaign): string {
  const [empty = 0, some = 0] = [0, 5000].map((count) =>
    Buffer.byteLength(campaignWithJournal(count, campaign)),
  );
  return campaignWithJournal(
    Math.floor(((NEARLY * MAX_FILE_BYTES - empty) / (some - empty)) * 5000),
    campaign,
  );
}

function packOf({ library }: WholeCampaign): string {
  return JSON.stringify({ format: 'waybook-pack', version: 2, library });
}

async function start(app: App): Promise<Page> {
  const page = await app.start();
  page.context().setDefaultTimeout(PATIENCE_MS);
  return page;
}

function importFile(app: App, text: string): Promise<void> {
  return app.openFile({ name: 'full.waybook', text }, () => button(app.page, 'Import a campaign…').click());
}

async function addPack(app: App, text: string): Promise<void> {
  await openSample(app.page);
  await goTo(app.page, 'Files');
  await app.openFile({ name: 'full.waypack', text }, () => button(app.page, 'Add a pack…').click());
}

async function playADay(page: Page): Promise<void> {
  await goTo(page, 'Travel');
  await travelButton(page).click();
  await saveStatus(page).getByText('Saved', { exact: true }).waitFor();
  await page.reload();
  await button(page, /^Undo/).click();
}

async function playFile(app: App, text: string): Promise<void> {
  const { page } = app;
  await importFile(app, text);
  await travelButton(page).waitFor();
  while (campaignFiles(app.home).length === 0) await page.waitForTimeout(1000);
  await playADay(page);
  await goTo(page, 'Journal');
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  await app.savedFile(() => button(page, 'Save as CSV…').click());
  await goTo(page, 'Files');
  await app.savedFile(() => button(page, 'Export…').click());
  await app.wipeStore();
  await button(await start(app), /The Salt Road/).click();
  await travelButton(app.page).waitFor();
}

async function playPack(app: App, text: string): Promise<void> {
  await addPack(app, text);
  await button(app.page.getByRole('dialog'), /^Add/).click();
  await playADay(app.page);
}

function refused(open: typeof importFile): typeof importFile {
  return async (app, text) => {
    await open(app, text);
    await app.page.getByText(/It holds/).waitFor();
  };
}

const FULL = NEARLY * MAX_CAMPAIGN_SIZE;
const OVERFULL = NEARLY * MAX_FILE_BYTES;

const TRIALS: [work: string, target: string, make: () => string, attempt: typeof importFile][] = [
  ['A file that is all journal', 'works', () => fullFile(withBestiary(1, 0)), playFile],
  ['A file with the largest library, and journal', 'works', () => fullFile(campaignOfSize(FULL)), playFile],
  // Its records get longer ids as they are added.
  ['A pack that fills the campaign', 'works', () => packOf(campaignOfSize(0.83 * FULL)), playPack],
  [
    'A file that is all library',
    'is refused',
    () => campaignWithJournal(0, campaignOfSize(OVERFULL)),
    refused(importFile),
  ],
  ['A pack past the limit', 'is refused', () => packOf(campaignOfSize(OVERFULL)), refused(addPack)],
];

/** The browser that `App` starts has a heap of 1 GB. */
export async function benchLimits(): Promise<Row[]> {
  const rows = [];
  for (const [name, target, make, attempt] of TRIALS) {
    const [app, text] = [new App(), make()];
    const work = `${name}, ${inMegabytes(Buffer.byteLength(text))}, in a 1 GB heap`;
    try {
      await start(app);
      await attempt(app, text);
      rows.push({
        work,
        measured: `${Math.round(await heapOf(app.page))} MB of heap after`,
        target,
        met: true,
      });
    } catch (error) {
      console.error(error);
      rows.push({ work, measured: 'it failed', target, met: false });
    } finally {
      await app.dispose();
    }
  }
  return rows;
}
