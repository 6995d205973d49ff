import { revisionOf } from '#shared/io/file';
import type { State } from './state';

type SaveState = 'saving' | 'saved' | 'notInFolder' | 'unsaved';

export function saveStateOf({
  sitting,
  pending,
  storeTrouble,
  fileTrouble,
  filedRevision,
}: State): SaveState {
  if (!sitting) return 'saved';
  const filed = filedRevision === revisionOf(sitting.edits);
  const troubled = Object.hasOwn(fileTrouble, sitting.campaign.id) || Object.hasOwn(fileTrouble, '');
  if (storeTrouble && !filed) return troubled ? 'unsaved' : 'saving';
  if (pending > 0) return 'saving';
  return troubled ? 'notInFolder' : 'saved';
}

/**
 * A step on its way to the store ends with the window. Without a lasting store, play in any campaign, open or not,
 * is safe only once it is in its file.
 */
export function closingWouldLosePlay(state: State): boolean {
  if (state.pending > 0) return true;
  const troubled = Object.keys(state.fileTrouble).length > 0;
  return state.storeTrouble !== null && (troubled || saveStateOf(state) !== 'saved');
}
