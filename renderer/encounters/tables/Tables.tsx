import { FileUp, Plus, Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { byId, counted } from '#shared/core';
import type { Imported } from '#shared/io/import';
import { blankTable } from '#shared/rules/tables';
import { useCampaign } from '../../store';
import { Button, EmptyState, MasterDetail, newId, toast, useByName, useFocus } from '../../ui';
import { ImportTables } from '../import/ImportTables';
import { type Brought, Problems, useCatch } from '../../intake';
import { addTable, showTable } from './edit';
import { PutOnLeg } from './PutOnLeg';
import { TableEditor } from './TableEditor';

export function Tables(): ReactNode {
  const { library, journey } = useCampaign();
  const tables = useByName(library.tables);
  const table = byId(library.tables, useFocus().id ?? null) ?? tables[0];
  const [brought, setBrought] = useState<Brought>();
  const [imported, setImported] = useState<Imported>();
  useCatch(setBrought);

  function onImported(result: Imported): void {
    setBrought(undefined);
    const isNew = result.tables.some(({ id }) => !byId(tables, id));
    const mayGoOnALeg = isNew && journey.leg < journey.legs.length;
    if (mayGoOnALeg || result.problems.length > 0) setImported(result);
    else toast(`Imported ${counted(result.tables.length, 'table')}.`, { tone: 'good' });
    if (result.tables[0]) showTable(result.tables[0].id);
  }

  return (
    <>
      <MasterDetail
        shelf="tables"
        label="Tables"
        items={tables}
        describe={({ die, rows }) => `${die} · ${counted(rows.length, 'row')}`}
        selectedId={table?.id}
        onSelect={showTable}
        actions={
          <>
            <Button size="small" icon={FileUp} aria-label="Import tables…" onPress={() => setBrought({})}>
              Import…
            </Button>
            <Button
              size="small"
              icon={Plus}
              adds
              aria-label="New table"
              onPress={() => addTable(blankTable(newId(), 'New table'))}
            >
              New
            </Button>
          </>
        }
      >
        {table ? (
          <TableEditor table={table} />
        ) : (
          <EmptyState icon={Table2} title="No tables yet">
            Paste or drop one that you already have, or start a new one.
          </EmptyState>
        )}
      </MasterDetail>
      {brought && (
        <ImportTables brought={brought} onClose={() => setBrought(undefined)} onImported={onImported} />
      )}
      {imported && (
        <PutOnLeg
          title={`Imported ${counted(imported.tables.length, 'table')}`}
          tables={imported.tables}
          onClose={() => setImported(undefined)}
        >
          <Problems problems={imported.problems} />
        </PutOnLeg>
      )}
    </>
  );
}
