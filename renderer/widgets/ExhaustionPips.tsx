import { Skull } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { EXHAUSTION_CAUSES, LETHAL_EXHAUSTION, type Level } from '#shared/model';
import { CAUSE_LOOKS } from './looks';
import styles from './Vitals.module.css';

type Levels = readonly Pick<Level, 'cause'>[];

/** "Exhaustion 3 of 6: 2 disease, 1 cold". */
export function describeExhaustion(levels: Levels): string {
  if (levels.length === 0) return 'No exhaustion';
  const causes = EXHAUSTION_CAUSES.flatMap((cause) => {
    const count = levels.filter((level) => level.cause === cause).length;
    return count > 0 ? [`${count} ${CAUSE_LOOKS[cause].label.toLowerCase()}`] : [];
  });
  return `Exhaustion ${levels.length} of ${LETHAL_EXHAUSTION}: ${causes.join(', ')}`;
}

/** Six pips, each level marked with its cause's icon: `<ExhaustionPips levels={character.exhaustion} />`. `size` is a pip's, in pixels. */
export const ExhaustionPips = memo(function ExhaustionPips({
  levels,
  size = 18,
}: {
  levels: Levels;
  size?: number;
}): ReactNode {
  const words = describeExhaustion(levels);
  return (
    <span
      className={styles.pips}
      style={{ fontSize: size }}
      data-small={size < 15 || undefined}
      role="img"
      aria-label={words}
      title={words}
    >
      {Array.from({ length: LETHAL_EXHAUSTION }, (_, index) => {
        const level = levels[index];
        const look = level && CAUSE_LOOKS[level.cause];
        return (
          <span key={index} className={look ? styles.level : styles.pip} style={{ background: look?.colour }}>
            {look ? <look.icon strokeWidth={2.5} /> : index === LETHAL_EXHAUSTION - 1 && <Skull />}
          </span>
        );
      })}
    </span>
  );
});
