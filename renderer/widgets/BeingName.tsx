import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './BeingName.module.css';

/** A name on one line. One that is too long keeps its number or letter, which tells "Wolf 1" from "Wolf 2". */
export function BeingName({ name, className }: { name: string; className?: string }): ReactNode {
  const start = name.replace(/ (?:\d{1,4}|[A-Z]{1,2})$/, '');
  const end = name.slice(start.length);
  return (
    <span className={clsx(styles.name, className)} title={name}>
      <bdi className={styles.start}>{start}</bdi>
      {end && <span className={styles.end}>{end}</span>}
    </span>
  );
}
