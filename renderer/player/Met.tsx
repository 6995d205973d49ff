import type { ReactNode } from 'react';
import type { PlayerView } from '#shared/views/player';
import styles from './Met.module.css';

export function Met({ met }: Pick<PlayerView, 'met'>): ReactNode {
  if (met.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <section className={styles.met} aria-label="People met" tabIndex={0}>
      <h2>Met</h2>
      {met.map(({ name, line }, index) => (
        <p key={index}>
          <b dir="auto">{name}</b> <span dir="auto">{line}</span>
        </p>
      ))}
    </section>
  );
}
