import { Copy, Dices, Swords, Trash2 } from 'lucide-react';
import { Fragment, useMemo, type ReactNode } from 'react';
import { checkTable, type Mend, mendTable } from '#shared/io/import';
import type { Table } from '#shared/model';
import { blankRow, quietChanceOf, withQuietShare } from '#shared/rules/tables';
import { useCampaign } from '../../store';
import {
  Button,
  copyName,
  DiceField,
  MenuButton,
  newId,
  NumberField,
  Row,
  Stack,
  TextField,
  toast,
} from '../../ui';
import { act } from '../../widgets';
import { Problems } from '../../intake';
import { RealDice } from '../RealDice';
import { Coverage } from './Coverage';
import { addTable, editTable, exportItems } from './edit';
import { RowGrid } from './RowGrid';
import { TableOdds } from './TableOdds';
import { useRelayout } from './useRelayout';

const ROLLS = [
  { type: 'rollTable', icon: Dices, word: 'Roll', label: 'Roll on this table', typed: 'Type real dice' },
  {
    type: 'rollEncounter',
    icon: Swords,
    word: 'Encounter',
    label: 'Roll an encounter',
    typed: 'Type real dice for an encounter',
  },
] as const;

function Heading({ table }: { table: Table }): ReactNode {
  const { name: campaignName, library, journey } = useCampaign();
  const { id, name } = table;

  function remove(): void {
    const isInUse = journey.legs.some((leg) => leg.dayTableId === id || leg.nightTableId === id);
    if (act({ type: 'unshelve', shelf: 'tables', id }) && isInUse)
      toast(`${name} was on the route, which is now without it.`, { tone: 'warn' });
  }

  return (
    <Row gap={1} wrap={false} align="center">
      <TextField
        hideLabel
        variant="title"
        label="Table name"
        value={name}
        onCommit={(typed) => editTable(table, { name: typed })}
      />
      {ROLLS.map(({ type, icon, word, label, typed }) => (
        <Fragment key={type}>
          <Button icon={icon} aria-label={label} onPress={() => act({ type, tableId: id })}>
            {word}
          </Button>
          <RealDice label={typed} die={table.die} commandFor={(totals) => ({ type, tableId: id, totals })} />
        </Fragment>
      ))}
      <MenuButton
        hideLabel
        variant="plain"
        label="More for this table"
        items={[
          {
            label: 'Duplicate',
            icon: Copy,
            adds: true,
            onAction: () => addTable({ ...table, id: newId(), name: copyName(name) }),
          },
          ...exportItems('Export', name, [table]),
          ...exportItems('Export all tables', `${campaignName} tables`, library.tables),
          { label: 'Delete', icon: Trash2, isDanger: true, onAction: remove },
        ]}
      />
    </Row>
  );
}

export function TableEditor({ table }: { table: Table }): ReactNode {
  const relayout = useRelayout(table);
  const faults = useMemo(() => checkTable(table), [table]);

  function mend(how: Mend): void {
    act({ type: 'shelve', tables: [mendTable(table, how, blankRow(0, 0))] });
  }

  return (
    <Stack gap={2} role="region" aria-label={table.name}>
      <Heading table={table} />
      <Row align="start" gap={3}>
        <DiceField label="Die" width={76} value={table.die} onCommit={(die) => editTable(table, { die })} />
        <NumberField
          label="No encounter"
          width={86}
          unit="%"
          min={0}
          max={99}
          step={5}
          value={Math.round(quietChanceOf(table) * 100)}
          onCommit={(share) => relayout.propose((now) => withQuietShare(now, share))}
        />
        <TableOdds table={table} />
      </Row>
      <Coverage table={table} />
      <Problems problems={faults} onMend={mend} most={1} />
      <RowGrid table={table} faults={faults} relayout={relayout} />
      {relayout.question}
    </Stack>
  );
}
