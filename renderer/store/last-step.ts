import { compareEdits, type Edits } from '#shared/io/file';
import type { Command } from '#shared/play';
import { dispatch, state } from './instance';

// A page that is being closed or reloaded gets no time to commit to the store, but can write to localStorage.

const KEY = 'waybook.lastStep';

interface Kept {
  id: string;
  before: Edits;
  command: Command;
}

/** Runs `leave`, and keeps the command that it gives, if any, for the next start. */
export function keepLastStep(leave: () => boolean): boolean {
  const before = state.getState().sitting;
  const didAnything = leave();
  const step = state.getState().sitting?.lastStep;
  if (before && step && step !== before.lastStep) {
    const kept: Kept = { id: before.campaign.id, before: before.edits, command: step.command };
    localStorage.setItem(KEY, JSON.stringify(kept));
  }
  return didAnything;
}

/** Plays that command, unless the store got it after all. */
export function replayLastStep(): void {
  const kept = JSON.parse(localStorage.getItem(KEY) ?? 'null') as Kept | null;
  const { sitting } = state.getState();
  if (!kept || sitting?.campaign.id !== kept.id) return;
  localStorage.removeItem(KEY);
  if (compareEdits(sitting.edits, kept.before) === 'same') dispatch(kept.command);
}
