import { clsx } from 'clsx';
import { type LucideIcon, X } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import * as Aria from 'react-aria-components';
import { addAndEdit, FORM, isHeldBack } from '../fields/typing';
import styles from './Button.module.css';
import { Kbd } from './Kbd';
import { Tooltip } from './Tooltip';

export interface ButtonProps extends Omit<Aria.ButtonProps, 'children' | 'className'> {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  /** The key that does the same. Only shown: the shell listens for keys. */
  keyHint?: string;
  /** Makes a new row or record, whose first field then takes the cursor. */
  adds?: boolean;
  /** Takes both clicks of a double click, as a page turner does. */
  repeats?: boolean;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

/**
 * A button: `<Button variant="primary" icon={Footprints} keyHint="T" onPress={…}>`. One primary to a view.
 * A refused field beside it holds it back, unless it is `quiet` or `danger`, which cancel and remove.
 */
export function Button({
  variant = 'plain',
  size = 'medium',
  icon: Icon,
  keyHint,
  adds,
  repeats,
  onPress,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  function press(event: Aria.PressEvent): void {
    if (variant !== 'quiet' && variant !== 'danger' && isHeldBack(event.target.closest(FORM))) return;
    if (adds) addAndEdit(() => onPress?.(event));
    else onPress?.(event);
  }

  return (
    <Aria.Button
      {...rest}
      onPress={onPress && press}
      data-repeats={repeats || undefined}
      className={clsx(styles.button, styles[variant], styles[size], className)}
    >
      {Icon && <Icon size={size === 'small' ? 14 : 16} aria-hidden />}
      {children}
      {keyHint && <Kbd isDecorative>{keyHint}</Kbd>}
    </Aria.Button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

/** A square, quiet button whose `label` is its name and its tooltip. */
export function IconButton({
  label,
  keyHint,
  variant = 'quiet',
  className,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Tooltip text={label} keyHint={keyHint}>
      <Button {...rest} variant={variant} aria-label={label} className={clsx(styles.square, className)} />
    </Tooltip>
  );
}

/** A name or number in running text or a table that can be pressed. */
export function LinkButton({
  className,
  ...rest
}: Omit<Aria.ButtonProps, 'className'> & { className?: string }): ReactNode {
  return <Aria.Button {...rest} className={clsx(styles.link, className)} />;
}

/** The small cross that puts a message or a dialog away. */
export function DismissButton({
  label = 'Dismiss',
  onPress,
}: {
  label?: string;
  onPress: () => void;
}): ReactNode {
  return <Button variant="quiet" size="small" icon={X} aria-label={label} onPress={() => onPress()} />;
}
