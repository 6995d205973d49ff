import { CornerDownRight, PawPrint, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { byId, counted } from '#shared/core';
import { rangeText } from '#shared/core/text';
import type { Problem as ImportProblem, ReadTable } from '#shared/io/import';
import { tableSchema } from '#shared/model';
import { creatureMatcher, type Mend } from '#shared/rules/tables';
import { useCampaign } from '../../store';
import {
  Badge,
  Card,
  Checkbox,
  DiceField,
  LinkButton,
  Row,
  Table,
  Text,
  TextField,
  type CommitResult,
} from '../../ui';
import { Problems } from '../../intake';
import { Coverage } from '../tables/Coverage';
import { GivingBadges } from '../tables/GivingBadges';
import styles from './Import.module.css';

const FIRST_ROWS = 8;
const MORE_ROWS = 200;

interface TablePreviewProps {
  table: ReadTable;
  problems: ImportProblem[];
  isChosen: boolean;
  onChoose: (isChosen: boolean) => void;
  replaces: boolean;
  onReplace: (replaces: boolean) => void;
  onRename: (name: string) => void;
  onMend: (mend: Mend) => void;
  children: ReactNode;
}

function Rows({ table, problems }: Pick<TablePreviewProps, 'table' | 'problems'>): ReactNode {
  const [shown, setShown] = useState(FIRST_ROWS);
  const creatures = useCampaign(({ library }) => library.creatures);
  const creaturesIn = creatureMatcher(creatures);
  const troubled = new Set(problems.map(({ row }) => row));
  const rows = [...table.rows.entries()].filter(([index]) => index < shown || troubled.has(index));
  return (
    <>
      <Table
        label={`Rows of ${table.name}`}
        className={styles.rows}
        columns={[{ name: 'Row', fit: true }, { name: table.die, fit: true }, 'Result']}
      >
        {rows.map(([index, row]) => (
          <tr key={index}>
            <td data-fit>
              <Text tone={troubled.has(index) ? 'warn' : 'faint'}>
                {index + 1} {troubled.has(index) && <TriangleAlert size={12} aria-label="Has a problem" />}
              </Text>
            </td>
            <th scope="row" data-fit>
              {rangeText(row)}
            </th>
            <td dir="auto">
              {row.text} {row.quiet && <Badge>No encounter</Badge>}
              <GivingBadges row={row} />
              {row.links.map((link, at) => (
                <Badge key={at} tone="info" icon={CornerDownRight}>
                  {link}
                </Badge>
              ))}
              {(row.quiet ? [] : creaturesIn(row.text)).map(({ creatureId, count }, at) => (
                <Badge key={at} icon={PawPrint}>
                  {count} × {byId(creatures, creatureId)?.name}
                </Badge>
              ))}
            </td>
          </tr>
        ))}
      </Table>
      {rows.length < table.rows.length && (
        <div>
          <LinkButton onPress={() => setShown(shown + MORE_ROWS)}>
            Show {counted(Math.min(MORE_ROWS, table.rows.length - rows.length), 'more row')}
          </LinkButton>
        </div>
      )}
    </>
  );
}

export function TablePreview({
  table,
  problems,
  isChosen,
  onChoose,
  replaces,
  onReplace,
  onRename,
  onMend,
  children,
}: TablePreviewProps): ReactNode {
  const isTaken = useCampaign(({ library }) => library.tables.some(({ name }) => name === table.name));
  // The card already says which table it is.
  const own = problems.map((problem) => ({ ...problem, message: problem.brief ?? problem.message }));

  function rename(typed: string): CommitResult {
    const parsed = tableSchema.shape.name.safeParse(typed);
    return parsed.success ? onRename(parsed.data) : parsed.error.issues[0];
  }

  return (
    <Card aria-label={table.name}>
      <Row align="start" className={styles.head}>
        <Checkbox hideLabel label={`Import ${table.name}`} isSelected={isChosen} onChange={onChoose} />
        <TextField hideLabel label="Table name" value={table.name} onCommit={rename} />
        <DiceField
          hideLabel
          label="Die"
          width={96}
          value={table.die}
          onCommit={(die) => onMend({ label: '', die })}
        />
        <Text tone="soft">{counted(table.rows.length, 'row')}</Text>
      </Row>
      {isChosen && (
        <>
          {isTaken && (
            <Checkbox
              label="Replace my table of this name"
              description={
                replaces
                  ? 'Countries, ways and tables that use it will use this one.'
                  : 'Otherwise both are kept.'
              }
              isSelected={replaces}
              onChange={onReplace}
            />
          )}
          <Coverage table={table} />
          <Problems problems={own} onMend={onMend} />
          <Rows table={table} problems={problems} />
          {children}
        </>
      )}
    </Card>
  );
}
