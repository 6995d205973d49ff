import { Backpack } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListEdit } from '#shared/core';
import type { Supplies } from '#shared/model';
import { dispatch, useCampaign } from '../../store';
import { newId, NumberField, Panel, TextField, type CommitResult } from '../../ui';
import { AddButton, ListTable } from '../../widgets';

const editGear = (edit: ListEdit<Supplies['gear'][number]>): CommitResult =>
  dispatch({ type: 'editGear', edit });

export function Gear(): ReactNode {
  const gear = useCampaign(({ supplies }) => supplies.gear);
  return (
    <Panel
      title="Gear"
      icon={Backpack}
      subtitle="A ration or a day’s water has a load of 1."
      actions={
        <AddButton
          onEdit={editGear}
          blank={() => ({ id: newId(), name: 'Gear', count: 1, load: 1, value: 0 })}
        >
          Add gear
        </AddButton>
      }
    >
      <ListTable
        label="Gear"
        items={gear}
        onEdit={editGear}
        wide={['Name']}
        columns={{
          Name: ({ field, index }) => <TextField {...field('name', `Name of gear ${index + 1}`)} />,
          Load: ({ field, item }) => (
            <NumberField {...field('load', `Load of ${item.name}`)} width={72} decimal />
          ),
        }}
      />
    </Panel>
  );
}
