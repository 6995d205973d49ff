import { type ReactNode, useState } from 'react';
import { counted } from '#shared/core';
import type { Account } from '#shared/io/import';
import { Checkbox, Disclosure, Table, Text, useShowMore } from '../ui';
import styles from './Intake.module.css';

const AT_A_TIME = 100;

type Part = Account['columns'][number] & { line?: number };

const isLeftOut = ({ usedFor }: Pick<Part, 'usedFor'>): boolean => usedFor === null;

function tally(parts: Pick<Part, 'usedFor'>[], noun: string): string[] {
  const out = parts.filter(isLeftOut).length;
  return parts.length === 0 ? [] : [`${counted(parts.length - out, noun)} used, ${out || 'none'} left out.`];
}

function Parts({ noun, parts }: { noun: 'Line' | 'Column'; parts: Part[] }): ReactNode {
  const [shown, more] = useShowMore(parts, AT_A_TIME);
  if (parts.length === 0) return null;
  return (
    <>
      <Table
        label={`${noun}s of the source`}
        className={styles.lines}
        columns={[{ name: noun, span: noun === 'Line' ? 2 : 1 }, 'Used for']}
      >
        {shown.map(({ line, name, usedFor }, index) => (
          <tr key={index}>
            {line !== undefined && (
              <td data-fit data-numeric>
                <Text tone="faint">{line}</Text>
              </td>
            )}
            <td dir="auto">{name}</td>
            <td>
              {usedFor ?? (
                <Text tone="warn" strong>
                  Left out
                </Text>
              )}
            </td>
          </tr>
        ))}
      </Table>
      {more}
    </>
  );
}

/** Every line and column of a source, as used or left out. */
export function SourceAccount({ account: { lines, columns } }: { account: Account }): ReactNode {
  const [onlyLeftOut, setOnlyLeftOut] = useState(false);
  if (lines.length + columns.length === 0) return null;
  const isShown = (part: Pick<Part, 'usedFor'>): boolean => !onlyLeftOut || isLeftOut(part);
  return (
    <Disclosure
      title="What was read"
      summary={[...tally(lines, 'line'), ...tally(columns, 'column')].join(' ')}
    >
      {(onlyLeftOut || lines.some(isLeftOut) || columns.some(isLeftOut)) && (
        <Checkbox label="Show only what was left out" isSelected={onlyLeftOut} onChange={setOnlyLeftOut} />
      )}
      <Parts noun="Column" parts={columns.filter(isShown)} />
      <Parts
        noun="Line"
        parts={lines.filter(isShown).map(({ text, ...rest }) => ({ ...rest, name: text }))}
      />
    </Disclosure>
  );
}
