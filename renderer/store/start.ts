import { createStore, type StoreApi } from 'zustand';
import type { Host } from '#shared/host';
import { openCampaign } from './campaigns';
import { type Context, isStoreError, messageOf, newWriter, notify, Queue } from './context';
import { type Engine, openDatabase, openInMemory } from './database';
import { migrateStore } from './load';
import { INITIAL_STATE, type State } from './state';
import { glanceAtFolder, showCampaigns } from './survey';
import { abandonStore } from './sync';
import { Vault } from './vault';

export function createState(): StoreApi<State> {
  return createStore(() => INITIAL_STATE);
}

export async function createContext(state: StoreApi<State>, host: Host, engine: Engine): Promise<Context> {
  const database = await openDatabase(engine);
  const failed = typeof database === 'string';
  if (failed) state.setState({ storeTrouble: database });
  return {
    state,
    host,
    vault: new Vault(failed ? await openInMemory() : database, !failed),
    writer: newWriter(),
    commits: new Queue(),
    filing: new Queue(),
    generation: 0,
    onStored: () => undefined,
  };
}

async function reopen(context: Context, wanted: string | undefined): Promise<void> {
  await migrateStore(context);
  const listed = glanceAtFolder(context);
  const [listing, id] = await Promise.all([listed, wanted ?? context.vault.lastOpen()]);
  await showCampaigns(context, listing);
  const last = context.state.getState().campaigns.find((campaign) => campaign.id === id);
  if (!last || listing?.deleted.some((gone) => gone.id === id && gone.reason === 'delete')) return;
  await openCampaign(context, last.id, listed).catch((error: unknown) => {
    if (isStoreError(error)) throw error;
    notify(context, { tone: 'bad', title: `“${last.name}” could not be opened`, text: messageOf(error) });
  });
}

/** Returns to the `wanted` campaign, or else to the last that any window opened. Must run in the `filing` queue. */
export async function resume(context: Context, wanted?: string): Promise<void> {
  await reopen(context, wanted).catch(async () => {
    await abandonStore(context);
    await reopen(context, wanted);
  });
  context.state.setState({ started: true });
}
