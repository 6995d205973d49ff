import { newCampaign, sampleCampaign } from '#shared/content';
import type { Failure, PickedFile } from '#shared/host';
import type { Newcomer, RulesetId } from '#shared/model';
import { apply } from '#shared/play';
import { startAutosave } from './autosave';
import * as campaigns from './campaigns';
import { type Context, messageOf, must, notify } from './context';
import { host } from './host';
import { setContext, state, theContext } from './instance';
import { forgetDrafts } from './kept';
import { keepViewedGroup } from './last-viewed';
import { scribeIn } from './scribe';
import ScribeWorker from './scribe.worker?worker&inline';
import { createContext, resume } from './start';
import type { StorageNotice } from './state';
import { listFolder, showCampaigns, survey } from './survey';
import * as transfer from './transfer';

// What the GM can ask of the store. None of these rejects: a failure becomes a notice.

/** Resolves with whether `work` went through. */
export async function attempt(failure: string, work: () => Promise<unknown>): Promise<boolean> {
  state.setState(({ notices }) => ({ notices: notices.filter(({ tone }) => tone !== 'bad') }));
  try {
    return (await work()) !== false;
  } catch (error) {
    notify({ state }, { tone: 'bad', title: failure, text: messageOf(error) });
    return false;
  }
}

/** Makes an action that shows `label` while it works, and afterwards brings the list of campaigns up to date. */
function listAction<Args extends unknown[]>(
  label: string,
  failure: string,
  work: (context: Context, ...args: Args) => Promise<void>,
): (...args: Args) => Promise<boolean> {
  return (...args) => {
    const context = theContext();
    return attempt(failure, () =>
      transfer.withProgress(context, label, async () => {
        await work(context, ...args);
        await showCampaigns(context, await listFolder(context));
      }),
    );
  };
}

/** The campaign that this tab returns to on a reload, or '' for none. It is not in the store, which tabs share. */
const OPEN_IN_TAB = 'waybook.open';

function rememberOpenCampaign(): void {
  sessionStorage.setItem(OPEN_IN_TAB, state.getState().sitting?.campaign.id ?? '');
}

export async function startStore(): Promise<void> {
  const context = await createContext(state, host, { indexedDB, IDBKeyRange });
  setContext(context);
  keepViewedGroup();
  // This hears of a campaign that was deleted in another window, or on another computer, too.
  state.subscribe(({ deleted }, before) => {
    for (const { id, reason } of deleted)
      if (reason === 'delete' && !before.deleted.some((known) => known.id === id)) forgetDrafts(id);
  });
  await context.filing.run(() => resume(context, sessionStorage.getItem(OPEN_IN_TAB) ?? undefined));
  rememberOpenCampaign();
  state.subscribe(({ sitting }, before) => {
    if (sitting?.campaign.id !== before.sitting?.campaign.id) rememberOpenCampaign();
  });
  startAutosave(context);
  const { vault } = context;
  if (vault.durable) vault.scribe = scribeIn(new ScribeWorker(), vault.scribe);
  // Asks the browser not to clear the store when it is short of room. If it declines, the files still serve.
  navigator.storage.persist().catch(() => undefined);
  host.onOpenFile((file) => void importFile(file, { openIfSame: true }));
}

export function dismissNotice(notice: StorageNotice): void {
  state.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }));
}

export const createCampaign = listAction(
  'Making the campaign',
  'The campaign could not be made',
  (context, name: string, ruleset: RulesetId, profiles: Newcomer[]) => {
    const campaign = newCampaign({ id: crypto.randomUUID(), name, ruleset, seed: crypto.randomUUID() });
    const peopled = profiles.length > 0 ? apply(campaign, { type: 'addCharacters', profiles }) : { campaign };
    if ('refusal' in peopled) throw new Error(peopled.refusal.message);
    return campaigns.createCampaign(context, peopled.campaign);
  },
);
export const openSample = listAction('Opening the sample', 'The sample could not be opened', (context) =>
  campaigns.createCampaign(context, sampleCampaign(crypto.randomUUID())),
);
export const openCampaign = listAction('Opening', 'The campaign could not be opened', campaigns.openCampaign);
export const closeCampaign = listAction(
  'Closing',
  'The campaign could not be closed',
  campaigns.closeCampaign,
);
export const duplicateCampaign = listAction('Duplicating', 'No copy was made', campaigns.duplicateCampaign);
export const deleteCampaign = listAction(
  'Deleting',
  'The campaign was not deleted, as it could not be backed up first',
  campaigns.deleteCampaign,
);
export const restoreBackup = listAction('Restoring', 'Nothing was restored', campaigns.restoreBackup);
export const openBackupAsCopy = listAction(
  'Opening the backup',
  'The backup could not be opened',
  campaigns.openBackupAsCopy,
);

export function exportCampaign(id = state.getState().sitting?.campaign.id): Promise<boolean> {
  return attempt(
    'The campaign was not exported',
    async () => id !== undefined && transfer.exportCampaign(theContext(), id),
  );
}

export function importFile(file: PickedFile | Failure, options?: { openIfSame: boolean }): Promise<boolean> {
  const context = theContext();
  return attempt(
    `${'name' in file ? file.name : 'The file'} was not imported, and nothing has changed`,
    async () => {
      if ('failure' in file) throw new Error(file.failure);
      const incoming = await transfer.readInWorker(context, file);
      if (incoming) await transfer.importCopy(context, incoming, options);
    },
  );
}

export async function importCampaign(): Promise<void> {
  const picked = await host.pickFile({ title: 'Import a campaign', extensions: ['waybook'] });
  const file = 'failure' in picked ? picked : picked.file;
  if (file) await importFile(file);
}

export function showFolder(): Promise<boolean> {
  return attempt('The folder could not be shown', () => must(host.showFolder({})));
}

/** Every campaign is written to the new folder from its working copy, so those are brought up to date first. */
export function chooseFolder(): Promise<boolean> {
  const context = theContext();
  const level = (): Promise<void> =>
    transfer.withProgress(context, 'Saving your campaigns', () => survey(context, { thorough: true }));
  return attempt('The folder was not changed', async () => {
    await level();
    const { chosen } = await must(host.chooseFolder({}));
    if (chosen) await level();
    return chosen;
  });
}
