import {
  type CampaignCopy,
  checkCampaign,
  FORMAT_VERSION,
  PAGE_SIZE,
  readCampaignFile,
  supersedes,
  writeCampaignFile,
} from '#shared/io/file';
import { type Context, notify } from './context';
import { RECENT_ENTRIES, storedEntries } from './journal';
import type { Sitting } from './state';
import type { Vault } from './vault';

/** Undefined where the store lacks the campaign, or holds something that fails the checks. */
export async function readSitting(vault: Vault, id: string): Promise<Sitting | undefined> {
  const stored = await vault.readForPlay(id, RECENT_ENTRIES);
  if (!stored) return undefined;
  const { edits, entryCount, stepsDone } = stored.head;
  try {
    const checked = checkCampaign(stored.campaign, stored.sound);
    const entries = storedEntries(stored.pages);
    const start = Math.max(0, Math.floor((entryCount - RECENT_ENTRIES) / PAGE_SIZE) * PAGE_SIZE);
    if ('problems' in checked || entries.length !== entryCount - start) return undefined;
    const { steps, mostSize } = stored;
    return {
      campaign: checked.value,
      mostSize,
      edits,
      entryCount,
      entries,
      steps,
      stepsDone,
      lastStep: null,
    };
  } catch {
    return undefined;
  }
}

export async function readCopy(vault: Vault, id: string): Promise<CampaignCopy> {
  const stored = await vault.read(id);
  const checked = checkCampaign(stored?.campaign);
  if (!stored || 'problems' in checked)
    throw new Error('Waybook’s working copy of the campaign is unreadable.');
  const { edits, entryCount } = stored.head;
  return { campaign: checked.value, edits, entryCount, pages: stored.pages.map(({ text }) => text) };
}

/** Shows what another window, or the campaign's file, has put in the store. */
export function showStored(context: Context): Promise<void> {
  const { state } = context;
  return context.commits.run(async () => {
    const { sitting, pending } = state.getState();
    if (!sitting || pending > 0) return;
    const head = await context.vault.head(sitting.campaign.id);
    if (!head || !supersedes(head.edits, sitting.edits)) return;
    const newer = await readSitting(context.vault, sitting.campaign.id);
    // A command given meanwhile clashes when it commits, and then both are kept.
    if (newer && state.getState().sitting?.edits === sitting.edits) state.setState({ sitting: newer });
  });
}

/** Working copies pass through the same migrations as files. Their undo history does not survive that. */
export async function migrateStore(context: Context): Promise<void> {
  const { vault } = context;
  for (const { id, version } of await vault.heads()) {
    const stored = version < FORMAT_VERSION && (await vault.read(id));
    if (!stored) continue;
    const old = { campaign: stored.campaign, pages: stored.pages.map(({ text }) => text) };
    const file = await readCampaignFile([...writeCampaignFile(stored.head, old, version)].join(''));
    if ('fault' in file || !(await vault.put(file, stored.head.edits, undefined, file.savedAt))) continue;
    notify(context, {
      tone: 'info',
      title: 'Your campaigns have moved to this version of Waybook',
      text: 'All your play is here, but Undo starts anew from now. Each campaign’s old file is kept among its backups.',
    });
  }
}
