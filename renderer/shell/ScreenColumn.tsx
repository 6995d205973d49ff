import { type ReactNode, useEffect, useRef } from 'react';
import { onLag } from '../store';
import styles from './Frame.module.css';

/** The room beneath the questions. A question that stops the clock pushes it down at once, and it is fitted `Later`. */
export function ScreenColumn({ children }: { children: ReactNode }): ReactNode {
  const column = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      onLag((isLagging) => {
        const { current } = column;
        if (current) current.style.flex = isLagging ? `0 0 ${current.getBoundingClientRect().height}px` : '';
      }),
    [],
  );
  return (
    <div ref={column} className={styles.screen}>
      {children}
    </div>
  );
}
