import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useCampaign, useLastStep } from '../store';
import { CheckResult } from './CheckResult';
import styles from './Checks.module.css';

interface LatestResultProps extends ComponentProps<typeof CheckResult> {
  /** What matters more than the dice, shown above them. */
  lead?: ReactNode;
}

/** The latest check, scrolled into view when a roll is made: in a small window it lies below the form. */
export function LatestResult({ lead, ...props }: LatestResultProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const check = useCampaign(({ scene }) => scene.lastCheck);
  const isFresh = useLastStep()?.command.type === 'check';
  const seen = useRef(check);
  useEffect(() => {
    if (isFresh && check !== seen.current) frame.current?.scrollIntoView({ block: 'nearest' });
    seen.current = check;
  }, [check, isFresh]);
  return (
    <div ref={frame} className={styles.result} aria-live="polite">
      {lead}
      <CheckResult {...props} />
    </div>
  );
}
