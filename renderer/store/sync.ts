import type { Failure } from '#shared/host';
import { compareEdits, type Edits, holdsAll, revisionOf, supersedes } from '#shared/io/file';
import { store } from './commit';
import { type Context, fallBackToMemory, isStoreError, messageOf, must, notify } from './context';
import { showStored, readCopy } from './load';
import { levelPictures } from './pictures';
import { reportRepairs } from './repairs';
import { keptApart, rescue } from './rescue';
import { mustFit, warnIfNearlyFull } from './room';

const MOST_ATTEMPTS = 6;

export function openId({ state }: Context): string | undefined {
  return state.getState().sitting?.campaign.id;
}

export function setFileTrouble({ state }: Context, id: string, trouble: string | undefined): void {
  const { [id]: old, ...others } = state.getState().fileTrouble;
  if (old !== trouble) state.setState({ fileTrouble: trouble ? { ...others, [id]: trouble } : others });
}

/** Sends only the deltas and the journal pages that the file lacks. */
async function send(context: Context, id: string, base: Edits | null): Promise<Edits | undefined> {
  const stored = await context.vault.changesSince(id, base ? revisionOf(base) : -1);
  if (!stored) return undefined;
  const { edits, entryCount } = stored.head;
  const pages = stored.pages.map(({ index, text }) => ({ index, text }));
  const { deltas } = stored;
  const answer = await must(context.host.saveCampaign({ id, base, edits, deltas, entryCount, pages }));
  if (!answer.saved) return undefined;
  warnIfNearlyFull(context, stored.head, answer.bytes);
  if (answer.backupFailure) {
    notify(context, {
      tone: 'warn',
      title: 'A backup could not be made',
      text: `${answer.backupFailure} The campaign itself was saved.`,
    });
  }
  return edits;
}

async function takeIn(context: Context, id: string, held: Edits | null): Promise<void> {
  const file = await must(context.host.readCampaign({ id }));
  if (held && !supersedes(file.edits, held)) return;
  mustFit(file.campaign);
  if (!(await context.vault.put(file, held, undefined, file.savedAt))) return;
  if (held && openId(context) === id) {
    await showStored(context);
    const text = 'Its file was changed in another window or program, or on another computer.';
    notify(context, { tone: 'info', title: `“${file.campaign.name}” was brought up to date`, text });
  }
}

/** Our copy becomes a new campaign. The file keeps its id, so that whoever else is playing it is not disturbed. */
async function keepBoth(context: Context, id: string, held: Edits): Promise<void> {
  if (openId(context) === id) {
    await showStored(context);
    await store(context, () => rescue(context, 'apart'));
  } else {
    await context.vault.put(keptApart(context, await readCopy(context.vault, id)), null);
  }
  await context.vault.remove(id, held);
  context.onStored();
}

/** Follows a deletion made in another window or on another computer, unless there has been play since. */
async function followDeletion(context: Context, id: string, deleted: Edits): Promise<boolean> {
  const { state, vault } = context;
  await context.commits.drained();
  const head = await vault.head(id);
  const { sitting } = state.getState();
  const open =
    sitting?.campaign.id === id ? { name: sitting.campaign.name, edits: sitting.edits } : undefined;
  const newer = [open, head].find((copy) => copy && !holdsAll(deleted, copy.edits));
  // Warns only of play in this window, and so not of a campaign that the GM is bringing back on purpose.
  if (newer && Object.hasOwn(newer.edits, context.writer)) {
    const title = `“${newer.name}” was deleted elsewhere, but has been kept`;
    notify(context, { tone: 'warn', title, text: 'It had play here that the other side had not seen.' });
  }
  if (newer) return false;
  if (open) {
    state.setState({ sitting: null });
    const text = 'You can bring it back from the deleted campaigns below.';
    notify(context, { tone: 'info', title: `“${open.name}” was deleted in another window`, text });
  }
  return !head || vault.remove(id, head.edits);
}

/** Resolves with the edits that the store and the file then share, or null if neither has the campaign. */
async function reconcile(context: Context, id: string): Promise<Edits | null> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { edits: filed, deleted, repairs } = await must(context.host.checkCampaign({ id }));
    await reportRepairs(context, repairs);
    if (deleted && (await followDeletion(context, id, deleted))) return null;
    const held = (await context.vault.head(id))?.edits;
    if (!held && !filed) return null;
    const descent = held && filed && compareEdits(held, filed);
    if (descent === 'same') return filed;
    if (!held || (filed && supersedes(filed, held))) await takeIn(context, id, held ?? null);
    else if (descent === 'diverged') await keepBoth(context, id, held);
    else {
      const sent = await send(context, id, filed);
      if (sent) return sent;
    }
  }
  throw new Error('Something else keeps changing the campaign’s file.');
}

/** Brings a campaign's working copy and its file level, whichever is ahead. Must run in the `filing` queue. */
export async function sync(context: Context, id: string): Promise<{ filed: Edits | null } | Failure> {
  try {
    const filed = await reconcile(context, id);
    const picture = (await context.vault.head(id))?.picture;
    if (picture) await levelPictures(context, [picture]);
    if (filed && openId(context) === id) context.state.setState({ filedRevision: revisionOf(filed) });
    setFileTrouble(context, id, undefined);
    return { filed };
  } catch (error) {
    if (isStoreError(error) && context.vault.durable) {
      await abandonStore(context);
      return sync(context, id);
    }
    setFileTrouble(context, id, messageOf(error));
    return { failure: messageOf(error) };
  }
}

/** Goes on from memory and the campaign files, when the store fails. */
export function abandonStore(context: Context): Promise<void> {
  return store(context, async () => {
    const failed = context.vault;
    if (!failed.durable) return;
    await fallBackToMemory(context);
    await rescue(context, 'inPlace', failed);
  });
}
