import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Kbd } from './Kbd';
import styles from './Overlay.module.css';

interface TooltipProps {
  text: ReactNode;
  keyHint?: string;
  children: ReactNode;
}

/** Shows `text`, and the key that does the same, when the button inside is hovered or focused. */
export function Tooltip({ text, keyHint, children }: TooltipProps): ReactNode {
  return (
    <Aria.TooltipTrigger delay={400} closeDelay={0}>
      {children}
      <Aria.Tooltip className={styles.tooltip} offset={6}>
        {text} {keyHint && <Kbd>{keyHint}</Kbd>}
      </Aria.Tooltip>
    </Aria.TooltipTrigger>
  );
}
