import type { ReactNode } from 'react';
import type { ListEdit } from '#shared/core';
import type { Ware } from '#shared/model';
import { dispatch } from '../store';
import { KIND_COLUMNS } from '../things';
import { type CommitResult, newId, NumberField, Row, TextField } from '../ui';
import { AddButton, ListTable } from '../widgets';

/** Edits the gear on the campaign's price list, or that which one place alone sells. */
export function Wares({ wares, placeId }: { wares: readonly Ware[]; placeId?: string }): ReactNode {
  const onEdit = (edit: ListEdit<Ware>): CommitResult => dispatch({ type: 'editWares', placeId, edit });
  return (
    <>
      <ListTable<Ware>
        label={placeId ? 'Sold only here' : 'Gear for sale'}
        items={wares}
        onEdit={onEdit}
        wide={['Name']}
        columns={{
          Name: ({ field, index }) => <TextField {...field('name', `Name of ware ${index + 1}`)} />,
          Price: ({ field, item }) => (
            <NumberField {...field('value', `Price of ${item.name}`)} width={80} decimal />
          ),
          Load: ({ field, item }) => (
            <NumberField {...field('load', `Load of ${item.name}`)} width={64} decimal />
          ),
          'Counts as': KIND_COLUMNS['Counts as'],
        }}
      />
      <Row>
        <AddButton
          size="small"
          onEdit={onEdit}
          blank={() => ({ id: newId(), name: 'Gear', load: 1, value: 1 })}
        >
          {placeId ? 'Add something sold only here' : 'Add to the list'}
        </AddButton>
      </Row>
    </>
  );
}
