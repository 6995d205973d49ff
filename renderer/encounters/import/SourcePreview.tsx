import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import {
  type Account,
  COLUMN_ROLES,
  type ColumnRole,
  type GridPreview,
  mendRead,
  type Preview,
} from '#shared/io/import';
import { Disclosure, LinkButton, Row, Text, useShowMore } from '../../ui';
import { Columns, Problems, SourceAccount } from '../../intake';
import { TablePreview } from './TablePreview';

const TABLES_AT_A_TIME = 25;
const ROLES = Object.entries(COLUMN_ROLES).map(([value, label]) => ({ value: value as ColumnRole, label }));

interface SourcePreviewProps {
  preview: Preview;
  account: Account;
  onChange: (preview: Preview) => void;
  onRoles: (grid: number, roles: ColumnRole[]) => void;
}

function marked(keys: string[], key: string, isMarked: boolean): string[] {
  return isMarked ? [...keys, key] : keys.filter((other) => other !== key);
}

export function SourcePreview({ preview, account, onChange, onRoles }: SourcePreviewProps): ReactNode {
  const { read, leftOut, replacing } = preview;
  const [shown, more] = useShowMore(read.tables, TABLES_AT_A_TIME);
  const skipped = [...read.grids.entries()].filter(([, grid]) => grid.skipped);
  const keys = read.tables.map(({ key }) => key);
  const change = (changes: Partial<Preview>): void => onChange({ ...preview, ...changes });

  function columnsOf({ columns }: GridPreview, at: number): ReactNode {
    const roles = columns.map(({ role }) => role);
    return (
      <Columns
        columns={columns}
        options={ROLES}
        onChange={(index, role) => onRoles(at, roles.with(index, role))}
      />
    );
  }

  return (
    <>
      <Problems problems={read.problems.filter(({ table }) => table === undefined)} />
      <SourceAccount account={account} />
      {keys.length > 1 && (
        <Row>
          <Text tone="soft">
            {keys.length - leftOut.length} of {counted(keys.length, 'table')} chosen.
          </Text>
          <LinkButton onPress={() => change({ leftOut: leftOut.length > 0 ? [] : keys })}>
            {leftOut.length > 0 ? 'Choose all' : 'Choose none'}
          </LinkButton>
        </Row>
      )}
      {shown.map((table, index) => {
        const { key, grid: at = -1 } = table;
        const grid = read.grids[at];
        return (
          <TablePreview
            key={key}
            table={table}
            problems={read.problems.filter((problem) => problem.table === index)}
            isChosen={!leftOut.includes(key)}
            onChoose={(chosen) => change({ leftOut: marked(leftOut, key, !chosen) })}
            replaces={replacing.includes(key)}
            onReplace={(replaces) => change({ replacing: marked(replacing, key, replaces) })}
            onRename={(name) =>
              change({ read: { ...read, tables: read.tables.with(index, { ...table, name }) } })
            }
            onMend={(mend) => change({ read: mendRead(read, index, mend) })}
          >
            {grid && (
              <Disclosure title="Correct the columns" summary={counted(grid.columns.length, 'column')}>
                {columnsOf(grid, at)}
              </Disclosure>
            )}
          </TablePreview>
        );
      })}
      {more}
      {skipped.length > 0 && (
        <Disclosure
          defaultExpanded={keys.length === 0}
          title={`Not read as a table: ${skipped.length}`}
          summary="To bring one in, mark its column of results."
        >
          {skipped.map(([at, grid]) => (
            <Disclosure
              key={at}
              defaultExpanded={skipped.length === 1}
              title={grid.name}
              summary={counted(grid.rowCount, 'row')}
            >
              {columnsOf(grid, at)}
            </Disclosure>
          ))}
        </Disclosure>
      )}
    </>
  );
}
