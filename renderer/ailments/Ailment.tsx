import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Text } from '../ui';
import styles from './Ailments.module.css';

interface Props {
  icon: LucideIcon;
  colour: string;
  name: string;
  state: string;
  /** The badges and buttons that end its first line. */
  beside: ReactNode;
  children: ReactNode;
}

/** One thing that is wrong with someone, as their card lays it out. */
export function Ailment({ icon: Icon, colour, name, state, beside, children }: Props): ReactNode {
  return (
    <div className={styles.complaint} role="group" aria-label={name} style={{ color: colour }}>
      <Icon size={16} aria-hidden />
      <div className={styles.account}>
        <div className={styles.headline}>
          <b>{name}</b>
          <Text tone="soft" size="small">
            {state}
          </Text>
          {beside}
        </div>
        {children}
      </div>
    </div>
  );
}
