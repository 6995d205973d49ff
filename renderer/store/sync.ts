import { compareEdits, type Edits, type Failure, type Repair, revisionOf } from '#shared';
import { store } from './commit';
import {
  type Context,
  fallBackToMemory,
  formatSavedAt,
  isStoreError,
  messageOf,
  must,
  notify,
} from './context';
import { follow, readCopy } from './load';
import { keptApart, rescue } from './rescue';

const MOST_ATTEMPTS = 6;

export function openId({ state }: Context): string | undefined {
  return state.getState().play?.campaign.id;
}

export function reportRepairs(context: Context, repairs: Repair[]): void {
  for (const { fileName, cause, setAsideAs, backupSavedAt } of repairs) {
    const backup = backupSavedAt
      ? `the backup of ${formatSavedAt(backupSavedAt)}`
      : 'nothing, as there is no backup';
    notify(context, {
      tone: 'warn',
      title: `${fileName} was damaged, and has been set aside`,
      text: `It is now ${setAsideAs} in your campaign folder. In its place goes Waybook’s own working copy if it has one, or else ${backup}.\n${cause}`,
    });
  }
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
  if (answer.backupFailure) {
    notify(context, {
      tone: 'warn',
      title: 'A backup could not be made',
      text: `${answer.backupFailure} The campaign itself was saved.`,
    });
  }
  return answer.saved ? edits : undefined;
}

async function takeIn(context: Context, id: string, held: Edits | null): Promise<void> {
  const file = await must(context.host.readCampaign({ id }));
  if (held && compareEdits(file.edits, held) !== 'ahead') return;
  if (!(await context.vault.put(file, held, undefined, file.savedAt))) return;
  if (held && openId(context) === id) {
    await follow(context);
    const text = 'Its file had newer play, from another window or computer.';
    notify(context, { tone: 'info', title: `“${file.campaign.name}” was brought up to date`, text });
  }
}

/** The file keeps the campaign's identity, so that whoever wrote it is not disturbed. */
async function keepBoth(context: Context, id: string, held: Edits): Promise<void> {
  if (openId(context) === id) {
    await follow(context);
    await store(context, () => rescue(context, 'apart'));
  } else {
    await context.vault.put(keptApart(context, await readCopy(context.vault, id)), null);
  }
  await context.vault.remove(id, held);
  context.onStored();
}

/** Resolves with the edits that the store and the file then share, or null if neither has the campaign. */
async function settle(context: Context, id: string): Promise<Edits | null> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { edits: filed, repairs } = await must(context.host.checkCampaign({ id }));
    reportRepairs(context, repairs);
    const held = (await context.vault.head(id))?.edits;
    if (!held && !filed) return null;
    const standing = held && filed ? compareEdits(held, filed) : held ? 'ahead' : 'behind';
    if (standing === 'same') return filed;
    if (standing === 'behind') await takeIn(context, id, held ?? null);
    else if (standing === 'diverged' && held) await keepBoth(context, id, held);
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
    const filed = await settle(context, id);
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
