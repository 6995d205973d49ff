import { type Delta, patch } from '#shared/core';
import { addEdit } from '#shared/io/file';
import type { Entry, WholeCampaign } from '#shared/model';
import type { Applied, Command } from '#shared/play';
import type { Step } from './database';
import type { Sitting } from './state';
import { type Change, stepBodies } from './vault';

const STEPS_KEPT = 300;
/** In characters of JSON. The newest step is kept whatever its size. */
const HISTORY_SIZE = 32 * 1024 * 1024;

interface StepBody {
  undo?: Delta;
  redo?: Delta;
  entries: Entry[];
  amended?: { seq: number; before: Entry; after: Entry };
}

/** What the screen shows next, and what the store must commit for it. */
export interface Transition {
  sitting: Sitting;
  change: Change;
}

type Outcome = Pick<Change, 'campaign' | 'delta' | 'entryCount' | 'written' | 'stepsDone' | 'newStep'>;

/** A new step ends what could be redone, and pushes out the oldest steps that no longer fit. */
function withStep(steps: Step[], step: Step): Step[] {
  const earlier = steps.filter(({ number }) => number < step.number).slice(1 - STEPS_KEPT);
  let size = step.size;
  const lastToGo = earlier.findLastIndex((each) => (size += each.size) > HISTORY_SIZE);
  return [...earlier.slice(lastToGo + 1), step];
}

function transition(sitting: Sitting, writer: string, outcome: Outcome): Transition {
  const { campaign, entryCount, written, stepsDone, newStep } = outcome;
  const first = sitting.entries[0]?.seq ?? sitting.entryCount;
  const entries = sitting.entries.slice(0, Math.max(0, entryCount - first));
  for (const [seq, entry] of written) if (seq >= first) entries[seq - first] = { ...entry, seq };
  const steps = newStep ? withStep(sitting.steps, newStep) : sitting.steps;
  const kept = new Set(steps);
  const edits = addEdit(sitting.edits, writer);
  const mostSize = sitting.mostSize + (JSON.stringify(outcome.delta)?.length ?? 0);
  return {
    sitting: { campaign, mostSize, edits, entryCount, entries, steps, stepsDone, lastStep: null },
    change: {
      ...outcome,
      edits,
      base: sitting.edits,
      dropped: sitting.steps.filter((step) => !kept.has(step)),
    },
  };
}

function forward(sitting: Sitting, { redo, entries, amended }: StepBody): Omit<Outcome, 'campaign'> {
  const written = new Map(entries.map((entry, at) => [sitting.entryCount + at, entry]));
  if (amended) written.set(amended.seq, amended.after);
  return {
    delta: redo,
    written,
    entryCount: sitting.entryCount + entries.length,
    stepsDone: sitting.stepsDone + 1,
  };
}

function nextStep(sitting: Sitting, label: string, body: StepBody): Step {
  const json = JSON.stringify(body);
  const step = { number: sitting.stepsDone + 1, label, size: json.length };
  stepBodies.set(step, json);
  return step;
}

export function stepToUndo(sitting: Sitting): Step | undefined {
  return sitting.steps.find(({ number }) => number === sitting.stepsDone);
}

export function stepToRedo(sitting: Sitting): Step | undefined {
  return sitting.steps.find(({ number }) => number === sitting.stepsDone + 1);
}

/** What the next undo and redo would do, or null where there is nothing to undo or redo. */
export interface HistoryLabels {
  undoLabel: string | null;
  redoLabel: string | null;
}

export function historyLabels(sitting: Sitting | null): HistoryLabels {
  return {
    undoLabel: (sitting && stepToUndo(sitting)?.label) ?? null,
    redoLabel: (sitting && stepToRedo(sitting)?.label) ?? null,
  };
}

/** Undefined for a command that changes nothing, which is not worth a step of undo. */
export function playCommand(
  sitting: Sitting,
  writer: string,
  command: Command,
  { campaign, entries, label, undo, redo }: Applied,
): Transition | undefined {
  if (!redo && entries.length === 0) return undefined;
  const body = { undo, redo, entries };
  const next = transition(sitting, writer, {
    ...forward(sitting, body),
    campaign,
    newStep: nextStep(sitting, label, body),
  });
  const added = next.sitting.entries.slice(next.sitting.entries.length - entries.length);
  return { ...next, sitting: { ...next.sitting, lastStep: { command, label, entries: added } } };
}

export type Amendment = Partial<Pick<Entry, 'secret' | 'text' | 'at' | 'who'>>;

export function playAmendment(
  sitting: Sitting,
  writer: string,
  seq: number,
  amendment: Amendment,
  label: string,
): Transition | undefined {
  const found = sitting.entries.find((entry) => entry.seq === seq);
  if (!found) return undefined;
  const { seq: _seq, ...before } = found;
  const after = { ...before, ...amendment };
  if (JSON.stringify(after) === JSON.stringify(before)) return undefined;
  if (before.secret && !after.secret) after.revealedAfter = sitting.entryCount;
  const body = { entries: [], amended: { seq, before, after } };
  return transition(sitting, writer, {
    ...forward(sitting, body),
    campaign: sitting.campaign,
    newStep: nextStep(sitting, label, body),
  });
}

export function playUndo(sitting: Sitting, writer: string, json: string): Transition {
  const { undo, entries, amended } = JSON.parse(json) as StepBody;
  return transition(sitting, writer, {
    campaign: patch(sitting.campaign, undo),
    delta: undo,
    entryCount: sitting.entryCount - entries.length,
    written: new Map(amended ? [[amended.seq, amended.before]] : []),
    stepsDone: sitting.stepsDone - 1,
  });
}

export function undone(campaign: WholeCampaign, json: string): WholeCampaign {
  return patch(campaign, (JSON.parse(json) as StepBody).undo);
}

export function playRedo(sitting: Sitting, writer: string, json: string): Transition {
  const body = JSON.parse(json) as StepBody;
  return transition(sitting, writer, {
    ...forward(sitting, body),
    campaign: patch(sitting.campaign, body.redo),
  });
}
