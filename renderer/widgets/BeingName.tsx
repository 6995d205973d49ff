import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './BeingName.module.css';

/** A name on one line. One that is too long is cut before its last word, which tells "Wolf 1" from "Wolf 2". */
export function BeingName({ name, className }: { name: string; className?: string }): ReactNode {
  const end = name.search(/ [\dA-Z]{1,4}$/);
  return (
    <span className={clsx(styles.name, className)} title={name}>
      <bdi className={styles.start}>{end < 0 ? name : name.slice(0, end)}</bdi>
      {end >= 0 && <span className={styles.end}>{name.slice(end)}</span>}
    </span>
  );
}
