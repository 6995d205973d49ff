import { addEdit, type Applied, type Command, type Delta, type Entry, patch } from '#shared';
import type { Step } from './database';
import type { Play } from './state';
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
export interface Move {
  play: Play;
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

function move(play: Play, writer: string, outcome: Outcome): Move {
  const { campaign, entryCount, written, stepsDone, newStep } = outcome;
  const first = play.entries[0]?.seq ?? play.entryCount;
  const entries = play.entries.slice(0, Math.max(0, entryCount - first));
  for (const [seq, entry] of written) if (seq >= first) entries[seq - first] = { ...entry, seq };
  const steps = newStep ? withStep(play.steps, newStep) : play.steps;
  const kept = new Set(steps);
  const edits = addEdit(play.edits, writer);
  return {
    play: { campaign, edits, entryCount, entries, steps, stepsDone, lastStep: null },
    change: { ...outcome, edits, base: play.edits, dropped: play.steps.filter((step) => !kept.has(step)) },
  };
}

function forward(play: Play, { redo, entries, amended }: StepBody): Omit<Outcome, 'campaign'> {
  const written = new Map(entries.map((entry, at) => [play.entryCount + at, entry]));
  if (amended) written.set(amended.seq, amended.after);
  return {
    delta: redo,
    written,
    entryCount: play.entryCount + entries.length,
    stepsDone: play.stepsDone + 1,
  };
}

function nextStep(play: Play, label: string, body: StepBody): Step {
  const json = JSON.stringify(body);
  const step = { number: play.stepsDone + 1, label, size: json.length };
  stepBodies.set(step, json);
  return step;
}

export function stepToUndo(play: Play): Step | undefined {
  return play.steps.find(({ number }) => number === play.stepsDone);
}

export function stepToRedo(play: Play): Step | undefined {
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
  { campaign, entries, label, undo, redo }: Applied,
): Move | undefined {
  if (!redo && entries.length === 0) return undefined;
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
  const body = { entries: [], amended: { seq, before, after } };
  return move(play, writer, {
    ...forward(play, body),
    campaign: play.campaign,
    newStep: nextStep(play, label, body),
  });
}

export function playUndo(play: Play, writer: string, json: string): Move {
  const { undo, entries, amended } = JSON.parse(json) as StepBody;
  return move(play, writer, {
    campaign: patch(play.campaign, undo),
    delta: undo,
    entryCount: play.entryCount - entries.length,
    written: new Map(amended ? [[amended.seq, amended.before]] : []),
    stepsDone: play.stepsDone - 1,
  });
}

export function playRedo(play: Play, writer: string, json: string): Move {
  const body = JSON.parse(json) as StepBody;
  return move(play, writer, { ...forward(play, body), campaign: patch(play.campaign, body.redo) });
}
