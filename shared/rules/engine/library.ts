import { byId, refuse } from '../../core';
import { type Campaign, type Library, recordNoun, type Shelf } from '../../model';

export type RecordOn<On extends Shelf> = Library[On][number];

/** Refuses the command if the record has gone. */
export function fromLibrary<On extends Shelf>(
  { library }: Pick<Campaign, 'library'>,
  shelf: On,
  id: string,
): RecordOn<On> {
  const record = byId<RecordOn<On>>(library[shelf], id);
  return record ?? refuse(`That ${recordNoun(shelf)} is no longer in the campaign.`, 'missing');
}
