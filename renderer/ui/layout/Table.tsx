import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Table.module.css';

/** A column's heading. Null is for one that needs none, such as a column of buttons. */
type Column = string | null | { name: ReactNode; numeric?: true; fit?: true; span?: number };

function heading(column: Column, key: number): ReactNode {
  if (column === null) return <td key={key} aria-hidden />;
  const { name, numeric, fit, span } = typeof column === 'string' ? { name: column } : column;
  return (
    <th key={key} data-numeric={numeric} data-fit={fit} colSpan={span}>
      {name}
    </th>
  );
}

type TableProps = ComponentProps<'table'> & { label: string; columns?: readonly Column[] };

/**
 * Takes `columns` and rows, or your own `<thead>` and `<tbody>`; fields in its cells turn compact. Mark a cell
 * `data-numeric` (right aligned) or `data-fit` (as narrow as its content), and a row `data-current` or `data-muted`.
 */
export function Table({ label, columns, className, children, ...rest }: TableProps): ReactNode {
  return (
    <div className={styles.scroller}>
      <table {...rest} aria-label={label} className={clsx(styles.table, className)}>
        {columns && (
          <thead>
            <tr>{columns.map(heading)}</tr>
          </thead>
        )}
        {columns ? <tbody>{children}</tbody> : children}
      </table>
    </div>
  );
}
