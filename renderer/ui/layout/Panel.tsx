import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Tone } from '../theme/colours';
import styles from './Layout.module.css';

interface HeadProps {
  title?: ReactNode;
  subtitle?: ReactNode;
  icon?: LucideIcon;
  actions?: ReactNode;
}

function Head({ as: Heading, id, ...head }: HeadProps & { as: 'h1' | 'h2' | 'h3'; id?: string }): ReactNode {
  const { title, subtitle, icon: Icon, actions } = head;
  if (!title && !actions) return null;
  return (
    <div className={styles.head}>
      {title && (
        <Heading id={id}>
          {Icon && <Icon size={16} aria-hidden />}
          {title}
        </Heading>
      )}
      {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

interface ScreenProps extends HeadProps {
  title: string;
  /** Makes the screen exactly as tall as the column, for a child that scrolls by itself (`flex: 1; min-height: 0`). */
  fill?: boolean;
  /** In a short window, the heading gives up its room. */
  tight?: boolean;
  children: ReactNode;
}

/** A whole screen: its heading and actions, then its children in a stack. The shell scrolls it. */
export function Screen({ fill, tight, children, ...head }: ScreenProps): ReactNode {
  return (
    <div className={clsx(styles.screen, fill && styles.fill, tight && styles.tight)}>
      <Head {...head} as="h1" />
      {children}
    </div>
  );
}

interface PanelProps extends HeadProps {
  /** Colours the edge, for something that wants attention. */
  tone?: Tone;
  /** Names it for screen readers when the title does not. */
  'aria-label'?: string;
  className?: string;
  children?: ReactNode;
}

function Titled({ as: Tag, ...props }: PanelProps & { as: 'section' | 'article' }): ReactNode {
  const id = useId();
  const label = props['aria-label'];
  return (
    <Tag
      className={clsx(styles.section, props.className)}
      data-tone={props.tone}
      aria-label={label}
      aria-labelledby={props.title && !label ? id : undefined}
    >
      <Head {...props} as={Tag === 'section' ? 'h2' : 'h3'} id={id} />
      {props.children}
    </Tag>
  );
}

/** A titled part of a screen (role `region`), its children in a stack. `bare` drops the box. */
export function Panel({ bare, className, ...props }: PanelProps & { bare?: boolean }): ReactNode {
  return <Titled {...props} as="section" className={clsx(!bare && styles.panel, className)} />;
}

/** One of several like things (role `article`), tighter than a Panel. */
export function Card({ className, ...props }: PanelProps): ReactNode {
  return <Titled {...props} as="article" className={clsx(styles.panel, styles.card, className)} />;
}
