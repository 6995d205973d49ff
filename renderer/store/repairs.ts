import type { Repair } from '#shared/host';
import { type CampaignHead, holdsAll } from '#shared/io/file';
import { type Context, formatSavedAt, notify } from './context';

function moment({ savedAt, date }: CampaignHead): string {
  return `${formatSavedAt(savedAt)} (${date})`;
}

function missingFrom(used: CampaignHead, damaged: CampaignHead): string {
  const entries = damaged.entryCount - used.entryCount;
  const journal = entries > 0 ? `, with ${entries} journal ${entries === 1 ? 'entry' : 'entries'}` : '';
  return `What was played from then until ${moment(damaged)} is missing${journal}.`;
}

function outcomeOf(
  { damaged, backup }: Repair,
  held: CampaignHead | undefined,
): { headline: string; text: string } {
  const used = held && (!backup || holdsAll(held.edits, backup.edits)) ? held : backup;
  if (!used) return { headline: 'has been set aside', text: 'Waybook found no backup to put in its place.' };
  const source = `Waybook used ${used === held ? 'its own working copy' : 'the backup'} of ${moment(used)}.`;
  if (damaged && !holdsAll(used.edits, damaged.edits))
    return { headline: 'some play is missing', text: `${source} ${missingFrom(used, damaged)}` };
  if (damaged)
    return { headline: 'has been set aside', text: `${source} Nothing that you played is missing.` };
  return used === held
    ? {
        headline: 'has been set aside',
        text: `${source} Nothing is missing, unless it was played elsewhere since.`,
      }
    : { headline: 'play may be missing', text: `${source} Anything played since then is missing.` };
}

/** Tells the GM of each damaged file which copy serves in its place, and what that copy lacks. */
export async function reportRepairs(context: Context, repairs: Repair[]): Promise<void> {
  for (const repair of repairs) {
    const { fileName, cause, setAsideAs, damaged, backup } = repair;
    const id = (backup ?? damaged)?.id;
    const held = id === undefined ? undefined : await context.vault.head(id).catch(() => undefined);
    const { headline, text } = outcomeOf(repair, held);
    notify(context, {
      tone: 'warn',
      title: `${fileName} was damaged, and ${headline}`,
      text: `${text}\nThe damaged file is now ${setAsideAs} in your campaign folder. ${cause}`,
    });
  }
}
