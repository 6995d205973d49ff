import { Copy, type LucideIcon, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Command } from '#shared/play';
import { dispatch } from '../../store';
import {
  Button,
  type CommitResult,
  copyName,
  EmptyState,
  goTo,
  IconButton,
  MasterDetail,
  newId,
  Panel,
  request,
  Row,
  TextArea,
  TextField,
  useByName,
  useFocus,
} from '../../ui';
import { act } from '../../widgets';

interface Shelved {
  id: string;
  name: string;
  description: string;
}

interface ShelfEditorProps<Item> {
  shelf: 'diseases' | 'poisons' | 'conditions';
  label: string;
  icon: LucideIcon;
  items: readonly Item[];
  /** A new record, but for its id. */
  blank: Item;
  shelve: (item: Item) => Command;
  summarise: (item: Item) => string;
  /** The dialog that brings the record into play. */
  use: { label: string; what: string };
  /** The fields besides name and description. */
  children: (item: Item, edit: (changes: Partial<Item>) => CommitResult) => ReactNode;
}

/** One shelf of the library: its list, and the chosen record edited in place. */
export function ShelfEditor<Item extends Shelved>({
  shelf,
  label,
  icon,
  items,
  blank,
  shelve,
  summarise,
  use,
  children,
}: ShelfEditorProps<Item>): ReactNode {
  const sorted = useByName(items);
  const item = byId(items, useFocus().id ?? null) ?? sorted[0];
  const select = (id: string): void => goTo('ailments', { tab: shelf, id });

  function add(record: Item): void {
    const id = newId();
    if (act(shelve({ ...record, id }))) select(id);
  }

  function edit(record: Item): CommitResult {
    // A new name may move it in the list, and it must stay the one that is shown.
    select(record.id);
    return dispatch(shelve(record));
  }

  return (
    <MasterDetail
      shelf={shelf}
      label={label}
      items={sorted}
      describe={summarise}
      selectedId={item?.id}
      onSelect={select}
      actions={
        <Button icon={Plus} adds onPress={() => add(blank)}>
          {blank.name}
        </Button>
      }
    >
      {item ? (
        <Panel aria-label={item.name}>
          <Row wrap={false} align="start" gap={1}>
            <TextField
              label="Name"
              hideLabel
              variant="title"
              value={item.name}
              onCommit={(name) => edit({ ...item, name })}
            />
            <Button onPress={() => request(use.what, { recordId: item.id })}>{use.label}</Button>
            <IconButton
              icon={Copy}
              adds
              label="Duplicate"
              onPress={() => add({ ...item, name: copyName(item.name) })}
            />
            <IconButton
              icon={Trash2}
              label="Remove"
              onPress={() => act({ type: 'unshelve', shelf, id: item.id })}
            />
          </Row>
          <TextArea
            label="Description"
            value={item.description}
            onCommit={(description) => edit({ ...item, description })}
          />
          {children(item, (changes) => edit({ ...item, ...changes }))}
        </Panel>
      ) : (
        <EmptyState icon={icon} title={`No ${shelf}`}>
          Press “{blank.name}” to write one.
        </EmptyState>
      )}
    </MasterDetail>
  );
}
