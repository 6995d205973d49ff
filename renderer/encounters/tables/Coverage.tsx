import type { ReactNode } from 'react';
import { coverageOf } from '#shared/rules/tables';
import { percent } from '../../ui';
import styles from './Tables.module.css';

const KINDS = [
  ['quiet', 'No encounter'],
  ['encounter', 'A result'],
  ['overlap', 'Several results'],
  ['gap', 'A gap'],
] as const;
/** Past this many, the lines between rows would hide the rows. */
const MOST_DIVIDED = 110;

/** The die from its lowest total to its highest, each stretch as wide as its chance. */
export function Coverage({ table }: { table: Parameters<typeof coverageOf>[0] }): ReactNode {
  const stretches = coverageOf(table);
  if (stretches.length === 0) return null;
  const shares = KINDS.map(([kind, label]) => ({
    kind,
    label,
    chance: stretches.reduce((sum, each) => sum + (each.kind === kind ? each.chance : 0), 0),
  })).filter(({ chance }) => chance > 0);
  const drawn: typeof stretches = [];
  for (const { kind, chance } of stretches) {
    const last = drawn.at(-1);
    if (last?.kind === kind && stretches.length > MOST_DIVIDED) last.chance += chance;
    else drawn.push({ kind, chance });
  }
  return (
    <div className={styles.coverage} role="group" aria-label="Coverage of the die">
      <div className={styles.bar} aria-hidden>
        {drawn.map(({ kind, chance }, index) => (
          <span key={index} data-kind={kind} style={{ flexGrow: chance * 1000 }} />
        ))}
      </div>
      <div className={styles.legend}>
        {shares.map(({ kind, label, chance }) => (
          <span key={kind}>
            <i data-kind={kind} />
            {label} {percent(chance)}
          </span>
        ))}
      </div>
    </div>
  );
}
