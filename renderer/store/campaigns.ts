import { copyName } from '#shared/core';
import type { Backup } from '#shared/host';
import { addEdit, type CampaignCopy, compareEdits, type Edits, freeName } from '#shared/io/file';
import type { WholeCampaign } from '#shared/model';
import { type Context, formatSavedAt, isStoreError, must, newWriter, notify } from './context';
import { readCopy, readSitting } from './load';
import { asNewCampaign } from './rescue';
import type { Sitting } from './state';
import { announceArrivals, glanceAtFolder, showCampaigns } from './survey';
import { abandonStore, openId, sync } from './sync';

// Everything here runs in the `filing` queue, and throws an error whose message is fit for the GM.

/** Changes the campaign on screen, once every command given to the old one has been committed. */
async function show(context: Context, sitting: Sitting | null): Promise<void> {
  const { state } = context;
  while (state.getState().pending > 0) await context.commits.drained();
  // The campaign being opened may lack this window's earlier edits, so new ones are counted under a new name.
  context.writer = newWriter();
  state.setState({ sitting, filedRevision: 0 });
  await context.vault.setLastOpen(sitting?.campaign.id ?? null).catch(() => abandonStore(context));
}

/** Resolves with the edits that the file is then known to hold, or null where there is no such campaign. */
async function safelyFiled(context: Context, id: string): Promise<Edits | null> {
  await context.commits.drained();
  const outcome = await sync(context, id);
  if ('failure' in outcome) throw new Error(outcome.failure);
  return outcome.filed;
}

async function replaceUnreadable(context: Context, id: string): Promise<Sitting | undefined> {
  const file = await must(context.host.readCampaign({ id }));
  await context.vault.put(file, (await context.vault.head(id))?.edits ?? null);
  notify(context, {
    tone: 'warn',
    title: `“${file.campaign.name}” came back from your campaign folder`,
    text: `Waybook’s working copy could not be read, so it opened the file saved ${formatSavedAt(file.savedAt)}.`,
  });
  return readSitting(context.vault, id);
}

/** Opens from the store, without waiting on the file unless that is known to have something newer. */
export async function openCampaign(
  context: Context,
  id: string,
  listed = glanceAtFolder(context),
): Promise<void> {
  await context.commits.drained();
  const listing = await listed;
  const filed = listing?.campaigns.find((campaign) => campaign.id === id);
  const held = await context.vault.head(id);
  if (filed && !held) {
    await safelyFiled(context, id);
    announceArrivals(context, [filed]);
  } else if (filed && held && ['behind', 'diverged'].includes(compareEdits(held.edits, filed.edits))) {
    await sync(context, id);
  }
  const sitting = (await readSitting(context.vault, id)) ?? (await replaceUnreadable(context, id));
  if (!sitting) throw new Error('It could not be read.');
  await show(context, sitting);
  await showCampaigns(context, listing);
  context.onStored();
}

export async function closeCampaign(context: Context): Promise<void> {
  const id = openId(context);
  await showCampaigns(context, undefined);
  await show(context, null);
  if (id !== undefined) await sync(context, id);
}

async function keep(context: Context, copy: CampaignCopy): Promise<void> {
  const { id, name } = copy.campaign;
  // The list on screen can be a few seconds behind a renaming. A store that fails is dealt with below.
  await showCampaigns(context, undefined).catch(() => undefined);
  const others = context.state.getState().campaigns.filter((other) => other.id !== id);
  const campaign = { ...copy.campaign, name: freeName(name, others) };
  // Counted under a new writer, so that it cannot be mistaken for an earlier edit of the same campaign.
  const fresh = { ...copy, campaign, edits: addEdit(copy.edits, newWriter()) };
  const stored = await context.vault.put(fresh, null).catch(async (error: unknown) => {
    if (!isStoreError(error)) throw error;
    await abandonStore(context);
    return context.vault.put(fresh, null);
  });
  if (!stored) throw new Error('It is already in your list of campaigns.');
}

/** Adds a campaign that is not here, and opens it. */
export async function addCampaign(context: Context, copy: CampaignCopy): Promise<void> {
  await keep(context, copy);
  await openCampaign(context, copy.campaign.id);
  await sync(context, copy.campaign.id);
}

export function createCampaign(context: Context, campaign: WholeCampaign): Promise<void> {
  return addCampaign(
    context,
    asNewCampaign({ campaign, edits: {}, entryCount: 0, pages: [] }, campaign.name),
  );
}

export async function duplicateCampaign(context: Context, id: string): Promise<void> {
  await context.commits.drained();
  await sync(context, id);
  const original = await readCopy(context.vault, id);
  const copy = asNewCampaign(original, copyName(original.campaign.name, 'copy'));
  await keep(context, copy);
  await sync(context, copy.campaign.id);
}

/** Puts `copy` in place of the campaign with its id, and only once a backup of that is on the disk. */
export async function replaceCampaign(
  context: Context,
  copy: CampaignCopy,
  reason: 'restore' | 'import',
): Promise<void> {
  const { id } = copy.campaign;
  const held = await safelyFiled(context, id);
  if (!held) return addCampaign(context, copy);
  await must(context.host.backUp({ id, reason }));
  if (!(await context.vault.put({ ...copy, edits: addEdit(held, newWriter()) }, held))) {
    throw new Error('The campaign changed in the meantime. Please try again.');
  }
  await openCampaign(context, id);
  await sync(context, id);
}

async function readBackup({ host }: Context, { id, backup }: Backup): Promise<CampaignCopy> {
  const copy = await must(host.readBackup({ id, backup }));
  return { ...copy, campaign: { ...copy.campaign, id } };
}

/** Also brings back a deleted campaign. It keeps its present name, unless the backup was made before an import. */
export async function restoreBackup(context: Context, backup: Backup): Promise<void> {
  const copy = await readBackup(context, backup);
  await safelyFiled(context, backup.id);
  const deleted = context.state.getState().deleted.find(({ id }) => id === backup.id);
  const present = (await context.vault.head(backup.id)) ?? deleted;
  const { name } = present && backup.reason !== 'import' ? present : copy.campaign;
  await replaceCampaign(context, { ...copy, campaign: { ...copy.campaign, name } }, 'restore');
}

export async function openBackupAsCopy(context: Context, backup: Backup): Promise<void> {
  const name = copyName(backup.name, `backup of ${formatSavedAt(backup.savedAt)}`);
  await addCampaign(context, asNewCampaign(await readBackup(context, backup), name));
}

export async function deleteCampaign(context: Context, id: string): Promise<void> {
  if (openId(context) === id) await show(context, null);
  const held = await safelyFiled(context, id);
  if (!held) return;
  await must(context.host.deleteCampaign({ id }));
  await context.vault.remove(id, held);
  context.onStored();
}
