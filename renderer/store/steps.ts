import { applyPatches, enablePatches, type Patch } from 'immer';
import { addEdit, apply, type Command, type Entry, type Refusal } from '#shared';
import type { Step } from './database';
import type { Play } from './state';
import { type Change, STEPS_KEPT } from './vault';

enablePatches();

interface StepBody {
  undo: Patch[];
  redo: Patch[];
  entries: Entry[];
  amended?: { seq: number; before: Entry; after: Entry };
}

/** What the screen shows next, and what the store must commit for it. */
export interface Move {
  play: Play;
  change: Change;
}

type Outcome = Pick<Change, 'campaign' | 'entryCount' | 'written' | 'stepsDone' | 'newStep'>;

function move(play: Play, writer: string, outcome: Outcome): Move {
  const { campaign, entryCount, written, stepsDone, newStep } = outcome;
  const first = play.entries[0]?.seq ?? play.entryCount;
  const entries = play.entries.slice(0, Math.max(0, entryCount - first));
  for (const [seq, entry] of written) if (seq >= first) entries[seq - first] = { ...entry, seq };
  const steps = newStep
    ? [...play.steps.filter(({ number }) => number < newStep.number), newStep].slice(-STEPS_KEPT)
    : play.steps;
  const edits = addEdit(play.edits, writer);
  return {
    play: { campaign, edits, entryCount, entries, steps, stepsDone, lastStep: null },
    change: { ...outcome, edits, base: play.edits },
  };
}

function forward(play: Play, { entries, amended }: StepBody): Omit<Outcome, 'campaign'> {
  const written = new Map(entries.map((entry, at) => [play.entryCount + at, entry]));
  if (amended) written.set(amended.seq, amended.after);
  return { written, entryCount: play.entryCount + entries.length, stepsDone: play.stepsDone + 1 };
}

function nextStep(play: Play, label: string, body: StepBody): Step {
  return { number: play.stepsDone + 1, label, body: JSON.stringify(body) };
}

function stepToUndo(play: Play): Step | undefined {
  return play.steps.find(({ number }) => number === play.stepsDone);
}

function stepToRedo(play: Play): Step | undefined {
  return play.steps.find(({ number }) => number === play.stepsDone + 1);
}

/** What the next undo and redo would do, or null where there is nothing to undo or redo. */
export interface HistoryLabels {
  undoLabel: string | null;
  redoLabel: string | null;
}

export function historyLabels(play: Play | null): HistoryLabels {
  return {
    undoLabel: (play && stepToUndo(play)?.label) ?? null,
    redoLabel: (play && stepToRedo(play)?.label) ?? null,
  };
}

/** Undefined for a command that changes nothing, which is not worth a step of undo. */
export function playCommand(
  play: Play,
  writer: string,
  command: Command,
): Move | { refusal: Refusal } | undefined {
  const result = apply(play.campaign, command);
  if ('refusal' in result) return result;
  const { campaign, entries, label, undo, redo } = result;
  if (redo.length === 0 && entries.length === 0) return undefined;
  const body = { undo, redo, entries };
  const next = move(play, writer, { ...forward(play, body), campaign, newStep: nextStep(play, label, body) });
  const added = next.play.entries.slice(next.play.entries.length - entries.length);
  return { ...next, play: { ...next.play, lastStep: { command, label, entries: added } } };
}

export type Amendment = Partial<Pick<Entry, 'secret' | 'text' | 'at' | 'who'>>;

export function playAmendment(
  play: Play,
  writer: string,
  seq: number,
  amendment: Amendment,
  label: string,
): Move | undefined {
  const found = play.entries.find((entry) => entry.seq === seq);
  if (!found) return undefined;
  const { seq: _seq, ...before } = found;
  const after = { ...before, ...amendment };
  if (JSON.stringify(after) === JSON.stringify(before)) return undefined;
  if (before.secret && !after.secret) after.revealedAfter = play.entryCount;
  const body = { undo: [], redo: [], entries: [], amended: { seq, before, after } };
  return move(play, writer, {
    ...forward(play, body),
    campaign: play.campaign,
    newStep: nextStep(play, label, body),
  });
}

export function playUndo(play: Play, writer: string): Move | undefined {
  const step = stepToUndo(play);
  if (!step) return undefined;
  const { undo, entries, amended } = JSON.parse(step.body) as StepBody;
  return move(play, writer, {
    campaign: applyPatches(play.campaign, undo),
    entryCount: play.entryCount - entries.length,
    written: new Map(amended ? [[amended.seq, amended.before]] : []),
    stepsDone: play.stepsDone - 1,
  });
}

export function playRedo(play: Play, writer: string): Move | undefined {
  const step = stepToRedo(play);
  if (!step) return undefined;
  const body = JSON.parse(step.body) as StepBody;
  return move(play, writer, { ...forward(play, body), campaign: applyPatches(play.campaign, body.redo) });
}
