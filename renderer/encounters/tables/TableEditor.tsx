import { Copy, Dices, Swords, Trash2 } from 'lucide-react';
import { Fragment, useMemo, type ReactNode } from 'react';
import { someNames } from '#shared/core';
import { checkTable, exportTables, TABLE_FORMATS, type TableFormat } from '#shared/io/import';
import type { Table } from '#shared/model';
import { quietChanceOf } from '#shared/rules/tables';
import { usersOf } from '#shared/world';
import { currentCampaign } from '../../store';
import {
  Button,
  DiceField,
  MenuButton,
  type MenuItem,
  NumberField,
  Row,
  Stack,
  TextField,
  toast,
} from '../../ui';
import { act, type Chosen, saveFile } from '../../widgets';
import { Problems } from '../../intake';
import { RealDice } from '../RealDice';
import { Coverage } from './Coverage';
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

function save(name: string, tables: readonly Table[], format: TableFormat): void {
  const text = exportTables(tables, format, currentCampaign().library.tables);
  void saveFile(`${name}.${TABLE_FORMATS[format].extension}`, text);
  if (tables.some(({ rows }) => rows.some((row) => row.creatures.length > 0 || row.exposure || row.trap)))
    toast('This format holds no creatures, diseases, poisons or traps. A pack, on the Files screen, does.');
}

function saveAll(format: TableFormat): void {
  const { name, library } = currentCampaign();
  save(`${name} tables`, library.tables, format);
}

function exportItems(what: string, onAction: (format: TableFormat) => void): MenuItem[] {
  return Object.entries(TABLE_FORMATS).map(([format, { label }]) => ({
    label: `${what} as ${label}`,
    onAction: () => onAction(format as TableFormat),
  }));
}

function Heading({ record: table, edit, duplicate }: Chosen<'tables'>): ReactNode {
  const { id, name } = table;

  function remove(): void {
    const campaign = currentCampaign();
    const users = [
      ...usersOf(campaign, ['dayTableId', 'nightTableId'], id),
      ...campaign.world.places.filter(({ tableId }) => tableId === id),
    ];
    if (act({ type: 'unshelve', shelf: 'tables', id }) && users.length > 0)
      toast(`${name} is no longer rolled in ${someNames(users)}.`, { tone: 'warn' });
  }

  return (
    <Row gap={1} align="center">
      <div style={{ flex: '1 1 280px' }}>
        <TextField
          hideLabel
          variant="title"
          label="Table name"
          value={name}
          onCommit={(name) => edit({ name })}
        />
      </div>
      <Row gap={1} wrap={false}>
        {ROLLS.map(({ type, icon, word, label, typed }) => (
          <Fragment key={type}>
            <Button icon={icon} aria-label={label} onPress={() => act({ type, tableId: id })}>
              {word}
            </Button>
            <RealDice
              label={typed}
              die={table.die}
              commandFor={(totals) => ({ type, tableId: id, totals })}
            />
          </Fragment>
        ))}
        <MenuButton
          hideLabel
          variant="plain"
          label="More for this table"
          items={[
            { label: 'Duplicate', icon: Copy, adds: true, onAction: duplicate },
            ...exportItems('Export', (format) => save(name, [table], format)),
            ...exportItems('Export all tables', saveAll),
            { label: 'Delete', icon: Trash2, isDanger: true, onAction: remove },
          ]}
        />
      </Row>
    </Row>
  );
}

export function TableEditor(chosen: Chosen<'tables'>): ReactNode {
  const { record: table, edit } = chosen;
  const tableId = table.id;
  const relayout = useRelayout(table);
  const faults = useMemo(() => checkTable(table), [table]);

  return (
    <Stack gap={2} role="region" aria-label={table.name}>
      <Heading {...chosen} />
      <Row align="start" gap={3}>
        <DiceField label="Die" width={76} value={table.die} onCommit={(die) => edit({ die })} />
        <NumberField
          label="No encounter"
          width={86}
          unit="%"
          min={0}
          max={99}
          step={5}
          value={Math.round(quietChanceOf(table) * 100)}
          onCommit={(percent) => relayout.propose({ type: 'setQuietShare', tableId, percent })}
        />
        <TableOdds table={table} />
      </Row>
      <Coverage table={table} />
      <Problems problems={faults} onMend={(mend) => act({ type: 'mendTable', tableId, mend })} most={1} />
      <RowGrid table={table} faults={faults} relayout={relayout} />
      {relayout.question}
    </Stack>
  );
}
