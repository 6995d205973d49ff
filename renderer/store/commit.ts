import type { Refusal } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import type { apply, Command } from '#shared/play';
import { type Context, fallBackToMemory, messageOf, notify } from './context';
import { loadOlder, RECENT_ENTRIES } from './journal';
import { applyIfBrief, applyInWorker } from './long-command';
import { rescue } from './rescue';
import { outgrows } from './room';
import type { Sitting } from './state';
import {
  type Amendment,
  type Transition,
  playAmendment,
  playCommand,
  playRedo,
  playUndo,
  stepToRedo,
  stepToUndo,
  undone,
} from './steps';
import { stepBodies } from './vault';

/** Runs a write of the open campaign in its turn. Until it is done, the screen does not say "Saved". */
export function store(context: Context, write: () => Promise<void>): Promise<void> {
  const { state } = context;
  const stored = context.commits.run(async () => {
    try {
      await write().catch(async () => {
        const failed = context.vault;
        await fallBackToMemory(context);
        await rescue(context, 'inPlace', failed);
      });
    } catch (error) {
      notify(context, { tone: 'bad', title: 'Your last change could not be kept', text: messageOf(error) });
    }
    state.setState(({ pending }) => ({ pending: pending - 1 }));
    context.onStored();
  });
  state.setState(({ pending }) => ({ pending: pending + 1 }));
  return stored;
}

function commit(context: Context, transition: Transition | undefined): void {
  if (!transition) return;
  const [{ generation }, { change }] = [context, transition];
  async function write(): Promise<void> {
    if (generation !== context.generation) return;
    const outcome = await context.vault.commit(change);
    if (outcome !== 'done') await rescue(context, outcome === 'clash' ? 'apart' : 'inPlace');
  }
  // The write begins first, so that the worker commits while React draws the screen.
  void store(context, write);
  context.state.setState({ sitting: transition.sitting });
}

function take(
  context: Context,
  sitting: Sitting,
  command: Command,
  result: ReturnType<typeof apply>,
): Refusal | undefined {
  if ('refusal' in result) return result.refusal;
  const transition = playCommand(sitting, context.writer, command, result);
  const refusal = transition && outgrows(sitting.campaign, transition.sitting);
  if (!refusal) commit(context, transition);
  return refusal;
}

async function dispatchLong(context: Context, campaign: WholeCampaign, command: Command): Promise<void> {
  const result = await applyInWorker(context, { campaign, command });
  if (!result) return;
  const { sitting } = context.state.getState();
  if (sitting?.campaign !== campaign) throw new Error('The campaign changed in the meantime.');
  const refusal = take(context, sitting, command, result);
  if (refusal) throw new Error(refusal.message);
}

export function dispatch(context: Context, command: Command): Refusal | undefined {
  const { sitting, work } = context.state.getState();
  if (!sitting) return { code: 'invalid', message: 'No campaign is open.' };
  if (work?.isPlay) return { code: 'waiting', message: 'Time is still passing. Wait for it, or cancel it.' };
  const result = applyIfBrief(sitting.campaign, command);
  if (result === 'long') {
    dispatchLong(context, sitting.campaign, command).catch((error: unknown) =>
      notify(context, { tone: 'bad', title: 'No time has passed', text: messageOf(error) }),
    );
    return undefined;
  }
  return take(context, sitting, command, result);
}

export function amendEntry(context: Context, seq: number, amendment: Amendment, label: string): void {
  const { sitting } = context.state.getState();
  if (sitting) commit(context, playAmendment(sitting, context.writer, seq, amendment, label));
}

const stepBeingRead = new WeakMap<Context, Promise<unknown>>();

/** Undoes or redoes at once if the step's body is at hand, and otherwise as soon as it has been read. */
async function retrace(context: Context, find: typeof stepToUndo, playStep: typeof playUndo): Promise<void> {
  const steps = context.state.getState().sitting?.steps;
  // Or a quick Redo would come before its Undo.
  while (stepBeingRead.has(context)) await stepBeingRead.get(context);
  const { sitting } = context.state.getState();
  const step = sitting && sitting.steps === steps && find(sitting);
  if (!step) return;
  const json = stepBodies.get(step);
  if (json) return commit(context, playStep(sitting, context.writer, json));
  const reading = context.commits.run(() => context.vault.stepBody(sitting, step)).catch(() => undefined);
  stepBeingRead.set(context, reading);
  const read = await reading;
  stepBeingRead.delete(context);
  // After a newer command, it is no longer the step that the GM meant.
  if (context.state.getState().sitting?.steps !== steps) return;
  if (!read)
    return notify(context, {
      tone: 'bad',
      title: 'That step could not be read',
      text: 'The campaign is as it was.',
    });
  stepBodies.set(step, read);
  return retrace(context, find, playStep);
}

/** The campaign as it was before the clock last ran, if the history goes back so far. Nothing is undone. */
export async function beforeClockRan(context: Context): Promise<WholeCampaign | undefined> {
  const { sitting } = context.state.getState();
  if (!sitting) return undefined;
  let { campaign } = sitting;
  for (const step of sitting.steps.filter(({ number }) => number <= sitting.stepsDone).reverse()) {
    const json =
      stepBodies.get(step) ?? (await context.commits.run(() => context.vault.stepBody(sitting, step)));
    if (!json) break;
    campaign = undone(campaign, json);
    if (campaign.clock < sitting.campaign.clock) return campaign;
  }
  return undefined;
}

export async function undo(context: Context): Promise<void> {
  await retrace(context, stepToUndo, playUndo);
  void loadOlder(context, () => RECENT_ENTRIES);
}

export function redo(context: Context): Promise<void> {
  return retrace(context, stepToRedo, playRedo);
}
