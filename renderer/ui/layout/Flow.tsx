import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Layout.module.css';

interface FlowProps extends ComponentProps<'div'> {
  /** A step of the spacing scale: 0, 4, 8, 12, 16, 24 or 32 px. */
  gap?: 0 | 1 | 2 | 3 | 4 | 5 | 6;
  align?: 'start' | 'center' | 'end' | 'baseline' | 'stretch';
}

function space(gap: number): string {
  return gap === 0 ? '0' : `var(--space-${gap})`;
}

/** Children one above another. */
export function Stack({ gap = 3, align, className, style, ...rest }: FlowProps): ReactNode {
  return (
    <div
      {...rest}
      className={clsx(styles.stack, className)}
      style={{ gap: space(gap), alignItems: align, ...style }}
    />
  );
}

interface RowProps extends FlowProps {
  justify?: 'start' | 'center' | 'end' | 'between';
  wrap?: boolean;
}

/** Children side by side, wrapping when they must. Use `align="end"` to line buttons up with labelled fields. */
export function Row({
  gap = 2,
  align = 'center',
  justify,
  wrap = true,
  className,
  style,
  ...rest
}: RowProps): ReactNode {
  return (
    <div
      {...rest}
      className={clsx(styles.row, className)}
      style={{
        gap: space(gap),
        alignItems: align,
        justifyContent: justify === 'between' ? 'space-between' : justify,
        flexWrap: wrap ? 'wrap' : 'nowrap',
        ...style,
      }}
    />
  );
}

interface GridProps extends FlowProps {
  /** The narrowest a column may be, in pixels. */
  min?: number;
  /** Lets a few children share the whole width, where they would leave empty columns. */
  fit?: boolean;
}

/** As many equal columns as there is room for. */
export function Grid({ min = 200, fit, gap = 3, align, className, style, ...rest }: GridProps): ReactNode {
  const gridTemplateColumns = `repeat(${fit ? 'auto-fit' : 'auto-fill'}, minmax(min(${min}px, 100%), 1fr))`;
  return (
    <div
      {...rest}
      className={clsx(styles.grid, className)}
      style={{ gap: space(gap), alignItems: align, gridTemplateColumns, ...style }}
    />
  );
}

/** For an answer that comes late: it takes the room of its `longest` words from the start, so that no control moves. */
export function Reserved({ longest, children }: { longest: string; children: ReactNode }): ReactNode {
  return (
    <span className={styles.reserved} data-longest={longest}>
      <span>{children}</span>
    </span>
  );
}

/** Pushes what follows it in a Row to the far end. */
export function Spacer(): ReactNode {
  return <span className={styles.spacer} />;
}
