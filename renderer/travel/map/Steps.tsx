import type { ReactNode } from 'react';
import type { Grid } from '#shared/model';
import { SIDE_NAMES, SIDES } from '#shared/world';
import { Button, Tooltip, useKeys } from '../../ui';
import { act } from '../../widgets';
import { STEP_KEYS } from './keys';
import styles from './TravelMap.module.css';

/** Six buttons that lie as the sides of a hex do, each with its key. */
export function Steps({ shape }: Pick<Grid, 'shape'>): ReactNode {
  const sides = SIDES.map((side) => {
    const label = `Step ${SIDE_NAMES[shape][side]}`;
    return {
      label,
      letter: STEP_KEYS[shape][side],
      degrees: side * 60 + (shape === 'flat' ? 0 : 30),
      step: () =>
        act({ type: 'batch', label, commands: [{ type: 'stepTo', side }, { type: 'travelUntilEvent' }] }),
    };
  });
  useKeys(Object.fromEntries(sides.map(({ letter, step }) => [`Shift+${letter}`, step])));
  return (
    <div className={styles.steps} role="group" aria-label="Step to the next hex">
      <span aria-hidden>Shift</span>
      {sides.map(({ label, letter, degrees, step }) => (
        <Tooltip key={label} text={label} keyHint={`Shift+${letter}`}>
          <Button
            size="small"
            aria-label={label}
            style={{ transform: `rotate(${degrees}deg) translateY(-28px) rotate(${-degrees}deg)` }}
            onPress={step}
          >
            {letter}
          </Button>
        </Tooltip>
      ))}
    </div>
  );
}
