import { create } from 'zustand';

/** Whether a new note is being written. It opens over any screen, so that the GM keeps their place. */
export const useWriting = create(() => false);

export function writeNote(): void {
  useWriting.setState(true, true);
}

export function stopWriting(): void {
  useWriting.setState(false, true);
}
