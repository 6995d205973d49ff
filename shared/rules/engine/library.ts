import { byId, refuse } from '../../core';
import type { Campaign, Library, Shelf } from '../../model';

export type RecordOn<On extends Shelf> = Library[On][number];

/** Refuses the command if the record has gone. */
export function fromLibrary<On extends Shelf>({ library }: Campaign, shelf: On, id: string): RecordOn<On> {
  const record = byId<RecordOn<On>>(library[shelf], id);
  return record ?? refuse(`That ${shelf.slice(0, -1)} is no longer in the campaign.`, 'missing');
}
