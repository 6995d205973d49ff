import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ListEdit, nameOfItem } from '#shared/core';
import { Button, type CommitResult, IconButton, Row, Table } from '../ui';
import { type Controls, controlsOf, sayRefusal } from './controls';

type Named = string | { name: string };
type OnEdit<Item> = (edit: ListEdit<Item>) => CommitResult;

/** What the controls of one item are made from. */
export interface ListRow<Item> extends Controls<Item> {
  item: Item;
  index: number;
  change: (changes: Partial<Item>) => CommitResult;
}

interface ListProps<Item> {
  items: readonly Item[];
  onEdit: OnEdit<Item>;
  /** The last item cannot be removed. */
  keepsOne?: boolean;
  movable?: boolean;
  /** Of the button that removes an item. */
  size?: 'small';
}

function rowOf<Item>(item: Item, at: number, onEdit: OnEdit<Item>): ListRow<Item> {
  const change = (changes: Partial<Item>): CommitResult => onEdit({ verb: 'change', at, changes });
  return { item, index: at, change, ...controlsOf(item, change, true) };
}

/** A key that stays with an item, so that half-typed text does not pass to its neighbour. */
function keyOf(item: Named, index: number): string | number {
  return typeof item === 'object' && 'id' in item ? String(item.id) : index;
}

function buttonsOf<Item extends Named>(
  item: Item,
  at: number,
  { items, onEdit, keepsOne, movable, size }: ListProps<Item>,
): ReactNode {
  return (
    <>
      {movable && (
        <IconButton
          icon={ArrowUp}
          label={`Move ${nameOfItem(item)} earlier`}
          isDisabled={at === 0}
          onPress={() => sayRefusal(onEdit({ verb: 'move', at, to: at - 1 }))}
        />
      )}
      <IconButton
        size={size}
        icon={Trash2}
        label={`Remove ${nameOfItem(item)}`}
        isDisabled={keepsOne && items.length === 1}
        onPress={() => sayRefusal(onEdit({ verb: 'remove', at }))}
      />
    </>
  );
}

/** A list edited in place, as a table with these `columns` by heading. Only the `wide` ones stretch. */
export function ListTable<Item extends Named>({
  label,
  columns,
  wide,
  ...list
}: ListProps<Item> & {
  label: string;
  columns: Record<string, (row: ListRow<Item>) => ReactNode>;
  wide: readonly string[];
}): ReactNode {
  if (list.items.length === 0) return null;
  const fit = (heading: string): true | undefined => !wide.includes(heading) || undefined;
  return (
    <Table label={label} columns={[...Object.keys(columns).map((name) => ({ name, fit: fit(name) })), null]}>
      {list.items.map((item, index) => (
        <tr key={keyOf(item, index)}>
          {Object.entries(columns).map(([heading, cell], column) => (
            <td key={column} data-fit={fit(heading)}>
              {cell(rowOf(item, index, list.onEdit))}
            </td>
          ))}
          <td data-fit>{buttonsOf(item, index, list)}</td>
        </tr>
      ))}
    </Table>
  );
}

/** A list edited in place, as rows with no headings. */
export function ListRows<Item extends Named>({
  children,
  align,
  ...list
}: ListProps<Item> & { align?: 'start'; children: (row: ListRow<Item>) => ReactNode }): ReactNode {
  return list.items.map((item, index) => (
    <Row key={keyOf(item, index)} wrap={false} align={align}>
      {children(rowOf(item, index, list.onEdit))}
      {buttonsOf(item, index, list)}
    </Row>
  ));
}

/** Adds a `blank` item at the end of a list. */
export function AddButton<Item>({
  onEdit,
  blank,
  ...rest
}: {
  onEdit: OnEdit<Item>;
  blank: () => NoInfer<Item>;
  size?: 'small';
  children: ReactNode;
}): ReactNode {
  return (
    <Button
      {...rest}
      icon={Plus}
      adds
      onPress={() => sayRefusal(onEdit({ verb: 'add', items: [blank()] }))}
    />
  );
}
