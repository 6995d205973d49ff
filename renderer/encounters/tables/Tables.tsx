import { Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Imported } from '#shared/io/import';
import type { Table } from '#shared/model';
import { currentCampaign } from '../../store';
import { EmptyState, goTo, toast } from '../../ui';
import { ShelfView } from '../../widgets';
import { ImportTables } from '../import/ImportTables';
import { type Brought, Problems, useCatch } from '../../intake';
import { PutTable } from './PutTable';
import { TableEditor } from './TableEditor';

const describe = ({ die, rows }: Table): string =>
  `${die.replace(/^1d/, 'd')} · ${counted(rows.length, 'row')}`;

export function Tables(): ReactNode {
  const [brought, setBrought] = useState<Brought>();
  const [imported, setImported] = useState<Imported>();
  useCatch(setBrought);

  function onImported(result: Imported, isAnyNew: boolean): void {
    setBrought(undefined);
    const mayGoOnAWay = isAnyNew && currentCampaign().world.ways.length > 0;
    if (mayGoOnAWay || result.problems.length > 0) setImported(result);
    else toast(`Imported ${counted(result.tables.length, 'table')}.`, { tone: 'good' });
    goTo('encounters', { tab: 'tables', id: result.tables[0]?.id });
  }

  const empty = (
    <EmptyState icon={Table2} title="No tables yet">
      Paste or drop one that you already have, or start a new one.
    </EmptyState>
  );
  return (
    <>
      <ShelfView shelf="tables" describe={describe} onImport={() => setBrought({})} empty={empty}>
        {(chosen) => <TableEditor {...chosen} />}
      </ShelfView>
      {brought && (
        <ImportTables brought={brought} onClose={() => setBrought(undefined)} onImported={onImported} />
      )}
      {imported && (
        <PutTable
          title={`Imported ${counted(imported.tables.length, 'table')}`}
          tables={imported.tables}
          onClose={() => setImported(undefined)}
        >
          <Problems problems={imported.problems} />
        </PutTable>
      )}
    </>
  );
}
