import { useVirtualizer } from '@tanstack/react-virtual';
import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useFilter } from 'react-aria-components';
import styles from './MasterDetail.module.css';

export interface Listed {
  id: string;
  name: string;
}

export interface LongListProps<Item> {
  /** What the list holds: "Diseases". */
  label: string;
  items: readonly Item[];
  /** The line under an item's name. Like `badgeOf`, it is called only for the rows that are drawn. */
  describe: (item: Item) => ReactNode;
  /** Shown at the row's end. */
  badgeOf?: (item: Item) => ReactNode;
  selectedId: string | null | undefined;
  onSelect: (id: string) => void;
}

const ROW_HEIGHT = 42;
const ROWS_IN_A_PAGE = 10;
/** Letters typed within this time of each other spell one name. */
const TYPING_MS = 1000;

/**
 * A choice of one, of which only the rows in view are drawn. React Aria's list would go through every item at each
 * change, even when virtualised.
 */
export function LongList<Item extends Listed>({
  label,
  items,
  describe,
  badgeOf,
  selectedId,
  onSelect,
}: LongListProps<Item>): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const typed = useRef({ letters: '', at: 0 });
  const filter = useFilter({ sensitivity: 'base' });
  const selected = items.findIndex((item) => item.id === selectedId);
  // oxlint-disable-next-line react/incompatible-library -- The build does not use React Compiler.
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    gap: 1,
    overscan: 12,
  });
  const rows = virtualizer.getVirtualItems();
  useLayoutEffect(() => {
    if (selected >= 0) virtualizer.scrollToIndex(selected);
  }, [virtualizer, selected]);

  function itemFor({ key, timeStamp }: KeyboardEvent): Item | undefined {
    const steps: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -ROWS_IN_A_PAGE,
      PageDown: ROWS_IN_A_PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[key];
    if (step) return items[Math.max(0, Math.min(items.length - 1, selected + step))];
    if (key.length > 1) return undefined;
    const letters = (timeStamp - typed.current.at < TYPING_MS ? typed.current.letters : '') + key;
    typed.current = { letters, at: timeStamp };
    return items.find(({ name }) => filter.startsWith(name, letters));
  }

  function choose(item: Item): void {
    if (item.id !== selectedId) onSelect(item.id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const item = event.ctrlKey || event.metaKey || event.altKey ? undefined : itemFor(event);
    if (!item) return;
    event.preventDefault();
    event.stopPropagation();
    choose(item);
  }

  return (
    <div
      ref={scroller}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={rows.some(({ index }) => index === selected) ? `${id}-${selected}` : undefined}
      className={styles.list}
      onKeyDown={onKeyDown}
    >
      <div role="presentation" className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
        {rows.map(({ index, start }) => {
          const item = items[index] as Item;
          const description = describe(item);
          return (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- The list takes the focus and the keys.
            <div
              key={index}
              ref={virtualizer.measureElement}
              id={`${id}-${index}`}
              role="option"
              aria-label={item.name}
              aria-describedby={description ? `${id}-${index}-about` : undefined}
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              data-index={index}
              className={styles.item}
              style={{ top: start }}
              onClick={() => choose(item)}
            >
              <span className={styles.words}>
                <span className={styles.name}>{item.name}</span>
                {description && (
                  <span id={`${id}-${index}-about`} className={styles.description}>
                    {description}
                  </span>
                )}
              </span>
              {badgeOf?.(item)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
