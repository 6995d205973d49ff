import type { ReactNode } from 'react';
import type { ListEdit } from '#shared/core';
import { GEAR_USES, type Ware } from '#shared/model';
import { USUAL_GEAR } from '#shared/rules/gear';
import { dispatch } from '../store';
import { type CommitResult, newId, NumberField, Row, Select, TextField } from '../ui';
import { AddButton, ListTable } from '../widgets';

const USES = [
  { value: null, label: 'Nothing' },
  ...GEAR_USES.map((value) => ({ value, label: USUAL_GEAR[value].name })),
];

/** Edits the gear on the campaign's price list, or that which one place alone sells. */
export function Wares({ wares, placeId }: { wares: readonly Ware[]; placeId?: string }): ReactNode {
  const onEdit = (edit: ListEdit<Ware>): CommitResult => dispatch({ type: 'editWares', placeId, edit });
  return (
    <>
      <ListTable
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
          'Counts as': ({ change, item }) => (
            <Select
              hideLabel
              label={`${item.name} counts as`}
              width={130}
              options={USES}
              value={item.use ?? null}
              onChange={(use) => change({ use: use ?? undefined })}
            />
          ),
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
