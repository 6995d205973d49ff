import type { ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { leftOut } from '#shared/views/forecast';
import { Panel } from '../ui';
import { FightsNote } from '../widgets';
import styles from './Forecast.module.css';

/** What the verdict does not know, and the setting that makes up for some of it. */
export function Limits({ campaign }: { campaign: Campaign }): ReactNode {
  return (
    <Panel title="Not counted">
      <FightsNote />
      <ul className={styles.leftOut}>
        {leftOut(campaign).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Panel>
  );
}
