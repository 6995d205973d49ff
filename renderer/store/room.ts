import type { Refusal } from '#shared/core';
import { inMegabytes, MAX_CAMPAIGN_SIZE, MAX_FILE_BYTES, sizeOf } from '#shared/io/file';
import type { WholeCampaign } from '#shared/model';
import { type Context, notify } from './context';
import type { Sitting } from './state';

/** A campaign of `MAX_CAMPAIGN_SIZE` is known to fit in a heap of this size. */
const SMALL_HEAP = 2 ** 30;
const NEARLY = 0.9;

/** Only Chromium says how large its heap may grow. */
function heapLimit(): number {
  return (performance as { memory?: { jsHeapSizeLimit: number } }).memory?.jsHeapSizeLimit ?? SMALL_HEAP;
}

/**
 * Throws for a campaign that would crash this window. Play never makes one, but another program or an earlier
 * Waybook may have, so a window with more memory takes more.
 */
export function mustFit(campaign: WholeCampaign): void {
  const room = MAX_CAMPAIGN_SIZE * Math.max(1, Math.floor(heapLimit() / SMALL_HEAP + 0.5));
  const size = sizeOf(campaign);
  if (size <= room) return;
  throw new Error(
    `It holds ${inMegabytes(size)} besides its journal, and this computer has the memory for ${inMegabytes(room)}.`,
  );
}

/** A step may always make a campaign smaller, and play goes on in one that was already past the limit. */
export function outgrows(before: WholeCampaign, after: Sitting): Refusal | undefined {
  if (after.mostSize <= MAX_CAMPAIGN_SIZE) return undefined;
  const size = sizeOf(after.campaign);
  if (size <= MAX_CAMPAIGN_SIZE) return undefined;
  const old = sizeOf(before);
  if (old > MAX_CAMPAIGN_SIZE && size <= old * 1.001) return undefined;
  const message = `The campaign has room for ${inMegabytes(MAX_CAMPAIGN_SIZE)} besides its journal, and this would make it ${inMegabytes(size)}. Delete creatures or tables that you do not use.`;
  return { code: 'notAllowed', message };
}

const warned = new Set<string>();

/** Warns once in a window's life, while there is still room to finish the story and start a new campaign. */
export function warnIfNearlyFull(
  context: Context,
  { id, name }: { id: string; name: string },
  bytes: number,
): void {
  if (bytes < NEARLY * MAX_FILE_BYTES || warned.has(id)) return;
  warned.add(id);
  notify(context, {
    tone: 'warn',
    title: `“${name}” is nearly full`,
    text: `Its file is ${inMegabytes(bytes)}, and cannot be saved or exported past ${inMegabytes(MAX_FILE_BYTES)}. Go on in a new campaign soon. A pack will carry your library there.`,
  });
}
