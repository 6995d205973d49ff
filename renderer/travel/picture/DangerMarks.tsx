import { type ReactNode, use } from 'react';
import { percent } from '../../ui';
import { DANGER_LOOKS, Dangers, describeDanger } from '../dangers';
import type { Layout } from './layout';
import styles from './Picture.module.css';

/** A bar along each stretch on which someone may well die, with the chance. */
export function DangerMarks({ layout: { xOf } }: { layout: Layout }): ReactNode {
  return use(Dangers).map((danger) => {
    const { tone, Icon } = DANGER_LOOKS[danger.grade];
    const [left, words] = [xOf(danger.from), `${danger.name}: ${describeDanger(danger)}`];
    return (
      <span
        key={danger.index}
        className={styles.harm}
        data-tone={tone}
        style={{ left, width: xOf(danger.to) - left }}
      >
        <span role="img" aria-label={words} title={words}>
          <Icon size={11} aria-hidden />
          {percent(danger.danger)}
        </span>
      </span>
    );
  });
}
