import { copyName } from '#shared/core';
import type { PickedFile } from '#shared/host';
import { type CampaignCopy, compareEdits, headOf, writeCampaignFile } from '#shared/io/file';
import { addCampaign, openCampaign, replaceCampaign } from './campaigns';
import { keepCarried, saveCarrying } from './carrying';
import type { Context } from './context';
import { runInWorker } from './in-worker';
import { readCopy } from './load';
import type { Checked, Incoming } from './reader.worker';
import ReaderWorker from './reader.worker?worker&inline';
import { asNewCampaign } from './rescue';
import { mustFit } from './room';
import type { Clash } from './state';
import { sync } from './sync';

const PIECES_PER_SLICE = 25;

/** Checks a file in a worker, showing progress. Resolves with undefined if the GM cancels. */
export async function readInWorker(context: Context, file: PickedFile): Promise<Incoming | undefined> {
  const result = await runInWorker<Checked>(
    context,
    { worker: new ReaderWorker(), job: file, work: { label: `Checking ${file.name}` } },
    () => 'Waybook could not finish checking it. Please try again.',
  );
  if (result && 'message' in result) throw new Error(result.message);
  if (result) mustFit(result.campaign);
  return result;
}

type Choice = Parameters<Clash['answer']>[0];

async function ask({ state }: Context, { held, incoming }: Omit<Clash, 'answer'>): Promise<Choice> {
  state.getState().clash?.answer('cancel');
  return new Promise((resolve) => {
    const answer = (choice: Choice): void => {
      state.setState({ clash: null });
      resolve(choice);
    };
    state.setState({ clash: { held, incoming, answer } });
  });
}

/** Runs work with the folder in its turn, saying what it is if it takes long enough to notice. */
export function withProgress<T>(context: Context, label: string, work: () => Promise<T>): Promise<T> {
  return context.filing.run(async () => {
    context.state.setState({ work: { label } });
    return work().finally(() => context.state.setState({ work: null }));
  });
}

/** `openIfSame` suits a double-click on the campaign's own file, which needs no question. */
export async function importCopy(
  context: Context,
  { picture, ...incoming }: Incoming,
  { openIfSame = false } = {},
): Promise<void> {
  const { id, name } = incoming.campaign;
  const run = <T>(work: () => Promise<T>): Promise<T> => withProgress(context, `Importing ${name}`, work);
  const held = await run(async () => {
    await keepCarried(context, incoming.campaign.world.map, picture);
    await sync(context, id);
    return context.vault.head(id);
  });
  if (!held) return run(() => addCampaign(context, incoming));
  if (openIfSame && compareEdits(held.edits, incoming.edits) === 'same')
    return run(() => openCampaign(context, id));

  const choice = await ask(context, { held, incoming: headOf(incoming, incoming.savedAt) });
  if (choice === 'replace') await run(() => replaceCampaign(context, incoming, 'import'));
  if (choice === 'keepBoth')
    await run(() => addCampaign(context, asNewCampaign(incoming, copyName(name, 'imported'))));
}

function nextTask(): Promise<void> {
  // Unlike a timer, a message is not slowed in a window that is out of sight.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function jsonForExport({ state }: Context, copy: CampaignCopy): Promise<Blob | undefined> {
  const label = `Exporting ${copy.campaign.name}`;
  const stop = new AbortController();
  // Blobs, and the text that they give, are kept outside the heap.
  const pieces: Blob[] = [];
  for (const piece of writeCampaignFile(headOf(copy, new Date().toISOString()), copy)) {
    if (pieces.push(new Blob([piece])) % PIECES_PER_SLICE > 0) continue;
    state.setState({
      work: { label, done: Math.min(1, pieces.length / (copy.pages.length + 5)), cancel: () => stop.abort() },
    });
    await nextTask();
    if (stop.signal.aborted) return undefined;
  }
  return new Blob(pieces);
}

/** Works from the working copy, so it serves even when the campaign folder does not. Resolves with whether it saved. */
export async function exportCampaign(context: Context, id: string): Promise<boolean> {
  await context.commits.drained();
  const { copy, json } = await withProgress(context, 'Exporting', async () => {
    await sync(context, id);
    const held = await readCopy(context.vault, id);
    return { copy: held, json: await jsonForExport(context, held) };
  });
  const { name, world } = copy.campaign;
  return json !== undefined && saveCarrying(context, `${name}.waybook`, json, world.map);
}
