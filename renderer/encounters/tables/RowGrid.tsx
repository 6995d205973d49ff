import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import { Plus } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { TableFault } from '#shared/io/import';
import type { Table } from '#shared/model';
import { rangeOdds } from '#shared/rules/tables';
import { Button, Row, Text, VisuallyHidden } from '../../ui';
import { RowDialog } from './RowDialog';
import { RowLine } from './RowLine';
import styles from './Tables.module.css';
import type { Relayout } from './useRelayout';

const ROW_HEIGHT = 44;

type Cell = HTMLInputElement | HTMLTextAreaElement;

/** How many rows a key moves by. In text of several lines, an arrow first runs to the end of the text. */
function stepOf({ key, shiftKey, altKey, nativeEvent }: KeyboardEvent, cell: Cell): number {
  if (shiftKey || altKey || nativeEvent.isComposing) return 0;
  const isOneLine = cell.clientHeight < 2 * parseFloat(getComputedStyle(cell).fontSize) + 8;
  if (key === 'ArrowUp') return isOneLine || cell.selectionStart === 0 ? -1 : 0;
  if (key === 'ArrowDown') return isOneLine || cell.selectionEnd === cell.value.length ? 1 : 0;
  return key === 'Enter' ? 1 : 0;
}

interface RowGridProps {
  table: Table;
  faults: readonly TableFault[];
  relayout: Relayout;
}

/** The rows, of which only those in view are drawn. Enter and the arrows move between them. */
export function RowGrid({ table, faults, relayout }: RowGridProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const wanted = useRef<string>(null);
  const [opened, setOpened] = useState<number>();
  const within = useMemo(() => rangeOdds(table.die), [table.die]);
  const troubled = new Set(faults.filter(({ kind }) => kind !== 'shared').map(({ row }) => row));
  const [focused, setFocused] = useState(0);
  // The row being typed in stays drawn when it scrolls away, or its typing would go with it.
  const rangeExtractor = useCallback(
    (range: Range) =>
      [...new Set([...defaultRangeExtractor(range), focused])]
        .filter((index) => index < range.count)
        .sort((a, b) => a - b),
    [focused],
  );
  // oxlint-disable-next-line react/incompatible-library -- The build does not use React Compiler.
  const virtualizer = useVirtualizer({
    count: table.rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 5,
    rangeExtractor,
  });

  /** A row that is not drawn yet gets the focus after the render that draws it. */
  function focusWanted(): void {
    const cell = wanted.current && scroller.current?.querySelector<Cell>(wanted.current);
    if (!cell) return;
    wanted.current = null;
    cell.focus();
    cell.select();
  }
  useEffect(focusWanted);

  function focusCell(index: number, tag: string): void {
    wanted.current = `[data-index="${index}"] ${tag}`;
    virtualizer.scrollToIndex(index);
    focusWanted();
  }

  function addRow(): void {
    relayout.propose({ type: 'addRow', tableId: table.id }, () => focusCell(table.rows.length, 'textarea'));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const cell = event.target;
    if (!(cell instanceof HTMLInputElement || cell instanceof HTMLTextAreaElement)) return;
    const step = stepOf(event, cell);
    if (step === 0) return;
    event.preventDefault();
    const next = Number(cell.closest<HTMLElement>('[data-index]')?.dataset.index) + step;
    if (table.rows[next]) return focusCell(next, cell.localName);
    if (event.key !== 'Enter' || cell.localName !== 'textarea') return;
    cell.blur();
    addRow();
  }

  return (
    <>
      <div role="table" aria-label="Rows" aria-rowcount={table.rows.length + 1} className={styles.grid}>
        <div role="row" aria-rowindex={1} className={styles.head}>
          <span role="columnheader">Row</span>
          <span role="columnheader">Range</span>
          <span role="columnheader">Result</span>
          <span role="columnheader">Chance</span>
          <span role="columnheader">
            <VisuallyHidden elementType="span">More</VisuallyHidden>
          </span>
        </div>
        <div ref={scroller} role="rowgroup" className={styles.scroller} onKeyDownCapture={onKeyDown}>
          <div style={{ height: virtualizer.getTotalSize() }}>
            {virtualizer.getVirtualItems().map(({ index, start }) => {
              const row = table.rows[index];
              return (
                row && (
                  <div
                    key={index}
                    ref={virtualizer.measureElement}
                    role="row"
                    aria-rowindex={index + 2}
                    data-index={index}
                    data-quiet={row.quiet || undefined}
                    className={styles.line}
                    style={{ top: start }}
                    onFocus={() => setFocused(index)}
                  >
                    <RowLine
                      table={table}
                      row={row}
                      index={index}
                      chance={within?.(row)}
                      isTroubled={troubled.has(index)}
                      relayout={relayout}
                      onOpen={() => setOpened(index)}
                    />
                  </div>
                )
              );
            })}
          </div>
        </div>
      </div>
      <Row>
        <Button size="small" icon={Plus} onPress={addRow}>
          Add a row
        </Button>
        <Text tone="faint" size="small">
          Enter and the arrows move between rows.
        </Text>
      </Row>
      {opened !== undefined && (
        <RowDialog table={table} index={opened} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
