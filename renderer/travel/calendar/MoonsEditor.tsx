import type { ReactNode } from 'react';
import { type ListEdit, timeOn } from '#shared/core';
import type { Calendar, Moon } from '#shared/model';
import { formatDate, nextQuarter } from '#shared/rules/time';
import { dispatch } from '../../store';
import { Checkbox, type CommitResult, Disclosure, newId, NumberField, Row, Text, TextField } from '../../ui';
import { AddButton, ListTable } from '../../widgets';

const editMoons = (edit: ListEdit<Moon>): CommitResult => dispatch({ type: 'editMoons', edit });

export function MoonsEditor({ calendar, today }: { calendar: Calendar; today: number }): ReactNode {
  const { moons } = calendar;
  const nextFull = (moon: Moon): number => nextQuarter(moon, 'full', today - 1);
  const name = moons.length > 0 ? `Moon ${moons.length + 1}` : 'Moon';
  return (
    <Disclosure title="Moons" summary={moons.map(({ name }) => name).join(', ') || 'None'}>
      <ListTable
        label="Moons"
        items={moons}
        onEdit={editMoons}
        movable
        wide={['Moon']}
        columns={{
          Moon: ({ field, index }) => <TextField {...field('name', `Name of moon ${index + 1}`)} />,
          'Cycle in days': ({ field, item, change }) => (
            <NumberField
              {...field('cycle', `Cycle of ${item.name}`)}
              decimal
              width={80}
              onCommit={(cycle) => change({ cycle, fullOn: nextFull(item) })}
            />
          ),
          'Full on day': ({ field, item }) => (
            <Row wrap={false} style={{ paddingInlineEnd: 8, maxWidth: 200 }}>
              <NumberField
                {...field('fullOn', `Day on which ${item.name} is full`)}
                value={nextFull(item)}
                width={60}
              />
              <Text size="small" tone="soft" truncate>
                {formatDate(calendar, timeOn(nextFull(item), 0))}
              </Text>
            </Row>
          ),
          Light: ({ toggle, item }) => <Checkbox {...toggle('givesLight', `${item.name} gives light`)} />,
        }}
      />
      <Text as="p" size="small" tone="faint">
        The header shows the first. One that gives light makes a clear night dim while it is three-quarters
        lit.
      </Text>
      <Row>
        <AddButton
          onEdit={editMoons}
          blank={() => ({ id: newId(), name, cycle: 29.5, fullOn: today, givesLight: true })}
        >
          Add a moon
        </AddButton>
      </Row>
    </Disclosure>
  );
}
