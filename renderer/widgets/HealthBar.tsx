import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Being } from '#shared/model';
import { Meter, type Tone } from '../ui';
import styles from './Vitals.module.css';

type Health = Pick<Being, 'name' | 'health' | 'maxHealth'>;

export function healthTone({ health, maxHealth }: Health): Tone {
  if (health <= maxHealth / 4) return 'bad';
  return health <= maxHealth / 2 ? 'warn' : 'good';
}

/** A character's or a foe's health, as a bar and in figures. */
export function HealthBar({ being }: { being: Health }): ReactNode {
  const { name, health, maxHealth } = being;
  const tone = healthTone(being);
  return (
    <div className={styles.health} data-tone={tone}>
      <Heart size={13} aria-hidden />
      <Meter
        hideLabel
        label={`${name}'s health`}
        value={health}
        max={maxHealth}
        valueText={`${health} of ${maxHealth}`}
        tone={tone}
      />
      <span aria-hidden>
        <b>{health}</b>/{maxHealth}
      </span>
    </div>
  );
}
