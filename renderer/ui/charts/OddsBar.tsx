import type { ReactNode } from 'react';
import { percent } from '../format';
import type { Tone } from '../theme/colours';
import styles from './Chart.module.css';

interface Share {
  label: string;
  /** From 0 to 1. */
  chance: number;
  tone: Tone;
  /** Tells two shares of one colour apart, such as a success and a critical one. */
  hatched?: boolean;
}

function Patch({ share, grow }: { share: Share; grow?: number }): ReactNode {
  return (
    <span
      className={styles.patch}
      data-tone={share.tone}
      data-hatched={share.hatched || undefined}
      style={{ flexGrow: grow }}
    />
  );
}

interface OddsBarProps {
  label: string;
  shares: readonly Share[];
  decimals?: number;
  hideLegend?: boolean;
}

/** Outcomes as shares of one bar, each named with its chance beneath. */
export function OddsBar({ label, shares, decimals, hideLegend }: OddsBarProps): ReactNode {
  const words = shares.map((share) => `${share.label} ${percent(share.chance, decimals)}`).join(', ');
  const rest = 1 - shares.reduce((sum, share) => sum + share.chance, 0);
  return (
    <div
      className={styles.odds}
      role="img"
      aria-label={`${label}: ${words}`}
      title={hideLegend ? words : undefined}
    >
      <div className={styles.shares}>
        {shares.map(
          (share, index) =>
            share.chance > 0 && <Patch key={index} share={share} grow={share.chance * 1000} />,
        )}
        {rest > 0.001 && <span className={styles.rest} style={{ flexGrow: rest * 1000 }} />}
      </div>
      {!hideLegend && (
        <div className={styles.legend}>
          {shares.map((share, index) => (
            <span key={index}>
              <Patch share={share} />
              {share.label} <b>{percent(share.chance, decimals)}</b>
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
