import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '../theme/colours';
import styles from './Text.module.css';

interface TextProps {
  as?: 'span' | 'p' | 'div';
  tone?: Tone | 'soft' | 'faint';
  size?: 'small' | 'large';
  strong?: boolean;
  /** Keeps to one line, ending in "…". */
  truncate?: boolean;
  title?: string;
  /** For the GM's own words, which may run from right to left. */
  dir?: 'auto';
  className?: string;
  children: ReactNode;
}

/** Words in another colour, size or weight: `<Text tone="soft" size="small">`. */
export function Text({
  as: Tag = 'span',
  tone,
  size,
  strong,
  truncate,
  className,
  ...rest
}: TextProps): ReactNode {
  return (
    <Tag
      {...rest}
      data-tone={tone}
      className={clsx(
        tone && styles.toned,
        size && styles[size],
        strong && styles.strong,
        truncate && styles.truncate,
        className,
      )}
    />
  );
}

/** A small capitalised caption above a group. */
export function Eyebrow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.eyebrow}>{children}</div>;
}

interface BadgeProps {
  tone?: Tone;
  /** A token in place of the tone, such as `var(--terrain-swamp)`. */
  colour?: string;
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}

/** A word or two of state. */
export function Badge({ tone = 'neutral', colour, icon: Icon, title, children }: BadgeProps): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone} title={title} style={{ color: colour }}>
      {Icon && <Icon size={12} strokeWidth={2.25} aria-hidden />}
      <span className={styles.truncate}>{children}</span>
    </span>
  );
}

interface StatProps {
  label: string;
  value: ReactNode;
  /** A line beneath the figure. */
  detail?: ReactNode;
}

/** A big figure under its label. */
export function Stat({ label, value, detail }: StatProps): ReactNode {
  return (
    <div className={styles.stat} role="group" aria-label={label}>
      <Eyebrow>{label}</Eyebrow>
      <div className={styles.figure}>{value}</div>
      {detail && (
        <Text tone="soft" size="small">
          {detail}
        </Text>
      )}
    </div>
  );
}
