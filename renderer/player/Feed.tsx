import type { ReactNode } from 'react';
import type { PlayerView } from '#shared/views/player';
import { Markdown } from '../ui';
import { OUTCOME_LOOKS } from '../widgets';
import styles from './Feed.module.css';
import { useFit } from './useFit';

type Roll = NonNullable<PlayerView['feed'][number]['roll']>;

function Total({ roll: { dice, natural, total, outcome = 'rolled' } }: { roll: Roll }): ReactNode {
  return (
    <div className={styles.total} data-tone={OUTCOME_LOOKS[outcome].tone}>
      <b>{total}</b> {natural === undefined ? dice : `rolled ${natural}`}
    </div>
  );
}

export function Feed({ feed }: Pick<PlayerView, 'feed'>): ReactNode {
  const newest = useFit<HTMLDivElement>();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <section className={styles.feed} aria-label="Latest" tabIndex={0}>
      <h2>Latest</h2>
      <div role="log" aria-label="What has happened">
        {feed.map(({ kind, text, roll, consequences }, index) => (
          <div key={feed.length - index} ref={index === 0 ? newest : undefined} className={styles.item}>
            <div>
              {kind === 'note' ? <Markdown>{text}</Markdown> : <p>{text}</p>}
              {consequences.length > 0 && <p className={styles.consequences}>{consequences.join(' · ')}</p>}
            </div>
            {/* A roll that failed by itself threw no die. */}
            {roll && roll.natural !== 0 && <Total roll={roll} />}
          </div>
        ))}
        {feed.length === 0 && <p className={styles.nothing}>The story is about to begin.</p>}
      </div>
    </section>
  );
}
