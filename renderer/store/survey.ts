import { listed } from '#shared/core';
import type { FiledCampaign, FolderListing } from '#shared/host';
import { type CampaignHead, compareEdits, type Descent } from '#shared/io/file';
import { store } from './commit';
import { type Context, isStoreError, messageOf, must, notify } from './context';
import { showStored } from './load';
import { levelAllPictures } from './pictures';
import { reportRepairs } from './repairs';
import { rescue } from './rescue';
import { abandonStore, openId, setFileTrouble, sync } from './sync';

/** The key of trouble with the folder as a whole. No campaign has an empty id. */
const FOLDER = '';

const GLANCE_MS = 1500;

export async function listFolder(context: Context): Promise<FolderListing | undefined> {
  try {
    const listing = await must(context.host.listCampaigns({}));
    await reportRepairs(context, listing.repairs);
    setFileTrouble(context, FOLDER, undefined);
    return listing;
  } catch (error) {
    setFileTrouble(context, FOLDER, messageOf(error));
    return undefined;
  }
}

/** The listing if it comes soon. The store serves without it, and the next survey makes up the difference. */
export function glanceAtFolder(context: Context): Promise<FolderListing | undefined> {
  const tooLong = new Promise<undefined>((resolve) => setTimeout(resolve, GLANCE_MS));
  return Promise.race([listFolder(context), tooLong]);
}

export async function showCampaigns(context: Context, listing: FolderListing | undefined): Promise<void> {
  const heads = new Map<string, CampaignHead>((await context.vault.heads()).map((head) => [head.id, head]));
  for (const filed of listing?.campaigns ?? []) {
    const held = heads.get(filed.id);
    if (!held || compareEdits(held.edits, filed.edits) === 'behind') heads.set(filed.id, filed);
  }
  const latestFirst = (a: CampaignHead, b: CampaignHead): number =>
    Date.parse(b.savedAt) - Date.parse(a.savedAt);
  context.state.setState({ campaigns: [...heads.values()].sort(latestFirst) });
  if (!listing) return;
  const deleted = listing.deleted.filter(({ id }) => !heads.has(id)).sort(latestFirst);
  context.state.setState({ folder: listing.folder, deleted, refused: listing.refused });
}

/** Whether the store has lost the campaign on screen, to a wipe or to a deletion in another window. */
export async function openCampaignIsLost(context: Context): Promise<boolean> {
  const id = openId(context);
  return id !== undefined && !(await context.vault.head(id));
}

async function keepOpenCampaignStored(context: Context, listing: FolderListing | undefined): Promise<void> {
  const deleted = listing?.deleted.find(({ id, reason }) => id === openId(context) && reason === 'delete');
  if (deleted) await sync(context, deleted.id);
  if (!(await openCampaignIsLost(context))) return showStored(context);
  await store(context, async () => {
    if (await openCampaignIsLost(context)) await rescue(context, 'inPlace');
  });
}

export function announceArrivals(context: Context, arrivals: FiledCampaign[]): void {
  for (const { name, fileName } of arrivals.filter(({ copyOf }) => copyOf)) {
    const text = `${fileName} may have been left by a program that syncs the folder. It is in your list of campaigns as “${name}”.`;
    notify(context, { tone: 'warn', title: 'A campaign has two files, so both were kept', text });
  }
  const names = arrivals.filter(({ copyOf }) => !copyOf).map(({ name }) => `“${name}”`);
  // Without a store every campaign is read from its file, and one warning says so already.
  if (names.length === 0 || !context.vault.durable) return;
  notify(context, {
    tone: 'info',
    title: `${names.length === 1 ? 'A campaign' : `${names.length} campaigns`} came back from your campaign folder`,
    text: `Waybook had no working copy of ${listed(names)} here, so it read the saved ${names.length === 1 ? 'file' : 'files'}.`,
  });
}

async function levelAll(context: Context, listing: FolderListing, thorough: boolean): Promise<FolderListing> {
  const filed = new Map(listing.campaigns.map(({ id, edits }) => [id, edits]));
  const held = new Map((await context.vault.heads()).map(({ id, edits }) => [id, edits]));
  const troubled = Object.keys(context.state.getState().fileTrouble);
  const descentOf = (id: string): Descent | undefined => {
    const [ours, theirs] = [held.get(id), filed.get(id)];
    return ours && theirs && compareEdits(ours, theirs);
  };
  // Damage must be found while there is a working copy to mend it. Each survey checks one file, so as not to delay saves.
  const unchecked = listing.campaigns.find(
    ({ id, checkedWhole }) => !checkedWhole && descentOf(id) === 'same' && !troubled.includes(id),
  );
  const due = [openId(context), unchecked?.id, ...troubled];
  const gone = new Set<string>();
  for (const id of new Set([...held.keys(), ...filed.keys(), ...troubled])) {
    // A closed campaign that is being played elsewhere can wait until it is opened.
    const canWait = descentOf(id) === 'same' || descentOf(id) === 'behind';
    if (canWait && !thorough && !due.includes(id)) continue;
    const outcome = await sync(context, id);
    if ('filed' in outcome && !outcome.filed) gone.add(id);
  }
  // A file whose first line was sound may have proved damaged, and been set aside.
  const campaigns = listing.campaigns.filter(({ id }) => !gone.has(id));
  const { fileTrouble } = context.state.getState();
  announceArrivals(
    context,
    campaigns.filter(({ id }) => !held.has(id) && !Object.hasOwn(fileTrouble, id)),
  );
  return { ...listing, campaigns };
}

/** Brings the store and the campaign folder level. Must run in the `filing` queue. */
export async function survey(context: Context, { thorough = false } = {}): Promise<void> {
  try {
    const listing = await listFolder(context);
    await keepOpenCampaignStored(context, listing);
    await showCampaigns(context, listing && (await levelAll(context, listing, thorough)));
    // The next survey tries again, and `sync` reports a picture that a campaign in play cannot save.
    if (listing) await levelAllPictures(context).catch(() => undefined);
  } catch (error) {
    if (!isStoreError(error) || !context.vault.durable) throw error;
    await abandonStore(context);
    await survey(context, { thorough });
  }
}
