import { FileUp, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId, titled } from '#shared/core';
import { recordNoun, type Shelf } from '#shared/model';
import type { ShelfWithBlank } from '#shared/play';
import type { RecordOn } from '#shared/rules/engine';
import { dispatch, useCampaign } from '../store';
import { Button, type CommitResult, goTo, MasterDetail, newId, useByName, useFocus, useScreen } from '../ui';
import { act } from './act';

/** The record that is shown, and what can be done to it. */
export interface Chosen<On extends Shelf> {
  record: RecordOn<On>;
  edit: (changes: Partial<RecordOn<On>>) => CommitResult;
  duplicate: () => void;
}

interface ShelfViewProps<On extends Shelf> {
  /** Also the id of its tab. */
  shelf: On;
  describe: (record: RecordOn<On>) => string;
  onImport?: () => void;
  empty: ReactNode;
  children: (chosen: Chosen<On>) => ReactNode;
}

/** One shelf of the library: its list, and the chosen record edited in place. */
export function ShelfView<On extends ShelfWithBlank>({
  shelf,
  describe,
  onImport,
  empty,
  children,
}: ShelfViewProps<On>): ReactNode {
  const screen = useScreen();
  const records = useCampaign<readonly RecordOn<On>[]>(({ library }) => library[shelf]);
  const sorted = useByName(records);
  // A new name may move the first record down the list, and it must stay the one that is shown.
  const [editedId, setEditedId] = useState<string | null>(null);
  const record = byId(records, useFocus().id ?? null) ?? byId(records, editedId) ?? sorted[0];
  const show = (id: string): void => goTo(screen, { tab: shelf, id });
  const newName = `New ${recordNoun(shelf)}`;

  function add(original?: string): void {
    const id = newId();
    if (
      act(
        original
          ? { type: 'duplicateRecord', shelf, id: original, copyId: id }
          : { type: 'addRecord', shelf, id },
      )
    )
      show(id);
  }

  function edit(id: string, changes: Record<string, unknown>): CommitResult {
    setEditedId(id);
    return dispatch({ type: 'editRecord', shelf, id, changes });
  }

  const actions = (
    <>
      {onImport && (
        <Button size="small" icon={FileUp} aria-label={`Import ${shelf}…`} onPress={onImport}>
          Import…
        </Button>
      )}
      <Button size={onImport && 'small'} icon={Plus} adds aria-label={newName} onPress={() => add()}>
        {onImport ? 'New' : newName}
      </Button>
    </>
  );
  return (
    <MasterDetail
      shelf={shelf}
      label={titled(shelf)}
      items={sorted}
      describe={describe}
      selectedId={record?.id}
      onSelect={show}
      actions={actions}
    >
      {record
        ? children({ record, edit: (changes) => edit(record.id, changes), duplicate: () => add(record.id) })
        : empty}
    </MasterDetail>
  );
}
