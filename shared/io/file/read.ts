import { z } from 'zod';
import { addToChecksum, changedParts, diff, EMPTY_CHECKSUM } from '../../core';
import { type WholeCampaign, campaignSchema, entrySchema } from '../../model';
import { brokenInvariants } from '../../play';
import { addEdit, OUTSIDE_EDIT } from './edits';
import { type CampaignCopy, campaignFileSchema, type CampaignHead, CHECKSUM_KEY, headSchema } from './format';
import { type Migration, openDocument, unexpected, type Unreadable } from './migrations';
import { linesOf, PAGE_SIZE, toPages } from './pages';
import { check, type Problem } from './problems';

export interface CampaignFile extends CampaignCopy {
  savedAt: string;
  /** The version that it was written in. */
  version: number;
}

interface ReadOptions {
  /** Called between slices of the work with the share that is done, and awaited. */
  onProgress?: (done: number) => void | Promise<void>;
  migrations?: readonly Migration[];
}

const ENTRIES_PER_SLICE = 10 * PAGE_SIZE;

/** The campaign and the entries are checked apart: one for its references, the others a slice at a time. */
const outlineSchema = campaignFileSchema.extend({
  version: z.int(),
  campaign: z.unknown(),
  journal: z.array(z.unknown()).transform(() => null),
});

function checkChanges(
  value: unknown,
  before: WholeCampaign,
): { value: WholeCampaign } | { problems: Problem[] } {
  for (const part of changedParts(campaignSchema, value, diff(before, value), ['campaign'])) {
    const checked = check(part.schema, part.value, part.path);
    if ('problems' in checked) return checked;
  }
  return { value: value as WholeCampaign };
}

/** Given the sound campaign that it was changed from, this checks only what differs. */
export function checkCampaign(
  value: unknown,
  before?: WholeCampaign,
): { value: WholeCampaign } | { problems: Problem[] } {
  const checked = before ? checkChanges(value, before) : check(campaignSchema, value, ['campaign']);
  if ('problems' in checked) return checked;
  const problems = brokenInvariants(checked.value, before).map(({ path, message }) => ({
    path: `campaign.${path}`,
    message,
  }));
  return problems.length > 0 ? { problems } : checked;
}

function checkEntries(values: unknown[], first: number): { lines: string[]; problems: Problem[] } {
  const lines = [];
  const problems = [];
  for (const [offset, value] of values.entries()) {
    const checked = check(entrySchema, value, ['journal', first + offset]);
    if ('problems' in checked) problems.push(...checked.problems.slice(0, 100));
    else lines.push(JSON.stringify(checked.value));
  }
  return { lines, problems };
}

/** What is wrong with one page of a journal that should hold `entryCount` entries. */
export function checkPage(page: string | undefined, index: number, entryCount: number): Problem[] {
  const first = index * PAGE_SIZE;
  const lines = linesOf(page);
  const path = ['journal', first];
  if (lines.length !== Math.min(PAGE_SIZE, entryCount - first)) {
    return [{ path, message: 'The number of entries is wrong.' }];
  }
  try {
    return checkEntries(
      lines.map((line): unknown => JSON.parse(line)),
      first,
    ).problems;
  } catch {
    return [{ path, message: 'These entries are damaged.' }];
  }
}

/** Checks everything in a campaign file. */
export async function readCampaignFile(
  text: string,
  { onProgress, migrations }: ReadOptions = {},
): Promise<CampaignFile | Unreadable> {
  const opened = openDocument(text, 'waybook', migrations);
  if ('fault' in opened) return opened;
  const outline = check(outlineSchema, opened.document);
  if ('problems' in outline) return unexpected(outline.problems);
  const { savedAt, edits, checksum } = outline.value;
  const journal = opened.document.journal as unknown[];
  const campaign = checkCampaign(outline.value.campaign);
  if ('problems' in campaign) return unexpected(campaign.problems);

  const pages = [];
  for (let first = 0; first < journal.length; first += ENTRIES_PER_SLICE) {
    await onProgress?.(first / journal.length);
    const { lines, problems } = checkEntries(journal.slice(first, first + ENTRIES_PER_SLICE), first);
    if (problems.length > 0) return unexpected(problems);
    pages.push(...toPages(lines));
    // The longest journal does not fit in memory both as entries and as pages.
    journal.fill(null, first, first + ENTRIES_PER_SLICE);
  }

  // An edit made in another program counts as a change, so that the working copy never overwrites it.
  const sum = checksumOf(text);
  return {
    campaign: campaign.value,
    edits: sum === checksum ? edits : addEdit(edits, OUTSIDE_EDIT + sum),
    entryCount: journal.length,
    pages,
    savedAt,
    version: opened.version,
  };
}

function checksumOf(text: string): string {
  const end = text.lastIndexOf(CHECKSUM_KEY);
  const intact = end >= 0 && text.length - end < 30;
  return addToChecksum(EMPTY_CHECKSUM, intact ? text.slice(0, end) : text).toString(16);
}

/** The head of a file as this version writes it. Any other file has to be read whole. */
export function readHeadLine(line: string): CampaignHead | undefined {
  const opened = openDocument(line.replace(/,$/, '}'), 'waybook');
  if ('fault' in opened || !line.endsWith(',')) return undefined;
  const head = headSchema.safeParse({ ...opened.document, version: opened.version }).data;
  return head && { ...head.about, savedAt: head.savedAt, edits: head.edits };
}
