import type { Context } from './context';
import { showStored } from './load';
import { tidyPictures } from './pictures';
import { closingWouldLosePlay } from './save-state';
import { openCampaignIsLost, survey } from './survey';
import { openId, sync } from './sync';

/** Soon, since a browser gives a closing tab no time to save, but after the step has been painted. */
const SAVE_AFTER_MS = 200;
/** Gathers a burst of commands into one write, well inside the five seconds promised. */
const BETWEEN_SAVES_MS = 1500;
/** A survey also retries a failed save, and notices what other programs have done to the folder. */
const SURVEY_EVERY_MS = 3000;
const TIDY_AFTER_MS = 20_000;

async function saveOpenCampaign(context: Context): Promise<void> {
  const id = openId(context);
  if (id !== undefined) await sync(context, id);
}

/** Gives a function that asks for a save. However often it is called, one save is waiting at most. */
function saveScheduler(context: Context): () => void {
  let scheduled = false;
  let lastSave = 0;
  function save(): Promise<void> {
    scheduled = false;
    lastSave = performance.now();
    return saveOpenCampaign(context);
  }
  return () => {
    if (scheduled) return;
    scheduled = true;
    const delay = Math.max(SAVE_AFTER_MS, lastSave + BETWEEN_SAVES_MS - performance.now());
    // Without a lasting store, "Saved" has to wait for the file.
    setTimeout(() => void context.filing.run(save), context.vault.durable ? delay : 0);
  };
}

function keepSurveying(context: Context): void {
  context.filing
    .run(() => survey(context))
    .catch(reportError)
    .finally(() => setTimeout(() => keepSurveying(context), SURVEY_EVERY_MS));
}

async function followOtherWindow(context: Context): Promise<void> {
  if (await openCampaignIsLost(context)) await context.filing.run(() => survey(context));
  else await showStored(context);
}

function guardClosing(context: Context): void {
  const { host, state } = context;
  host.onClosing(async () => {
    await context.commits.drained();
    await context.filing.run(() => saveOpenCampaign(context));
  });
  window.addEventListener('beforeunload', (event) => {
    if (closingWouldLosePlay(state.getState())) event.preventDefault();
  });
}

/** Keeps files and other windows in step with the store for as long as the window lives. */
export function startAutosave(context: Context): void {
  const otherWindows = new BroadcastChannel('waybook-store');
  otherWindows.addEventListener('message', () => void followOtherWindow(context).catch(reportError));
  const scheduleSave = saveScheduler(context);
  context.onStored = () => {
    otherWindows.postMessage(null);
    scheduleSave();
  };
  // The first survey checks the whole file, which can wait until an open campaign is on screen.
  setTimeout(() => keepSurveying(context), openId(context) === undefined ? 0 : BETWEEN_SAVES_MS);
  // On any fault the pictures stay, which does no harm.
  setTimeout(
    () => void context.filing.run(() => tidyPictures(context)).catch(() => undefined),
    TIDY_AFTER_MS,
  );
  guardClosing(context);
}
