import { ChevronDown, Ellipsis, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as Aria from 'react-aria-components';
import { addAndEdit } from '../fields/typing';
import { useKeys } from '../useKeys';
import { Button, IconButton, type ButtonProps } from './Button';
import { Kbd } from './Kbd';
import styles from './Overlay.module.css';

export interface MenuItem {
  label: string;
  description?: string;
  icon?: LucideIcon;
  keyHint?: string;
  isDanger?: boolean;
  isDisabled?: boolean;
  /** As for a `Button`. */
  adds?: boolean;
  onAction: () => void;
}

interface MenuButtonProps extends Pick<ButtonProps, 'variant' | 'size' | 'icon' | 'isDisabled'> {
  label: string;
  /** Show only the icon, which is "…" unless given. */
  hideLabel?: boolean;
  /** A letter that opens it. */
  shortcut?: string;
  items: readonly MenuItem[];
}

/** A button that opens a menu of acts. */
export function MenuButton({ label, hideLabel, shortcut, items, ...button }: MenuButtonProps): ReactNode {
  const [opener, setOpener] = useState<'press' | 'key'>();
  useKeys(shortcut && !button.isDisabled ? { [shortcut]: () => setOpener('key') } : {});
  return (
    <Aria.MenuTrigger
      isOpen={opener !== undefined}
      onOpenChange={(isOpen) => setOpener(isOpen ? 'press' : undefined)}
    >
      {hideLabel ? (
        <IconButton {...button} icon={button.icon ?? Ellipsis} label={label} />
      ) : (
        <Button {...button} keyHint={shortcut}>
          {label}
          <ChevronDown size={14} aria-hidden />
        </Button>
      )}
      <Aria.Popover className={styles.popover} offset={4}>
        <Aria.Menu className={styles.list} autoFocus={opener === 'key' ? 'first' : undefined}>
          {items.map((item, index) => (
            <Item key={index} item={item} />
          ))}
        </Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}

function Item({ item }: { item: MenuItem }): ReactNode {
  return (
    <Aria.MenuItem
      className={styles.item}
      textValue={item.label}
      isDisabled={item.isDisabled}
      data-danger={item.isDanger || undefined}
      onAction={() => (item.adds ? addAndEdit(item.onAction) : item.onAction())}
    >
      <ItemText {...item} />
      {item.keyHint && <Kbd isDecorative>{item.keyHint}</Kbd>}
    </Aria.MenuItem>
  );
}

export function ItemText({
  icon: Icon,
  label,
  description,
}: Pick<MenuItem, 'icon' | 'label' | 'description'>): ReactNode {
  return (
    <>
      {Icon && <Icon size={15} aria-hidden />}
      <span className={styles.itemText}>
        <Aria.Text slot="label">{label}</Aria.Text>
        {description && <Aria.Text slot="description">{description}</Aria.Text>}
      </span>
    </>
  );
}
