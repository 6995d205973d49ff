import { useMemo, useState, type ReactNode } from 'react';
import { useFilter } from 'react-aria-components';
import { hasWords } from '#shared/core/text';
import { isOwnRecord } from '#shared/io/file';
import type { Shelf } from '#shared/model';
import { SearchField } from '../fields/TextField';
import { Checkbox } from '../fields/Toggles';
import { LongList, type Listed, type LongListProps } from './LongList';
import styles from './MasterDetail.module.css';

interface MasterDetailProps<Item> extends LongListProps<Item> {
  /** Where the items are library records, so that the GM can see only their own. */
  shelf?: Shelf;
  /** What a search looks through besides the name. */
  wordsOf?: (item: Item) => string;
  /** Buttons above the list, such as "New". */
  actions?: ReactNode;
  /** The chosen item's editor, or an EmptyState. */
  children: ReactNode;
}

const ITEMS_WORTH_SEARCHING = 12;

/** A library: a list on the left, searchable once it is long, and the chosen item on the right. */
export function MasterDetail<Item extends Listed>({
  shelf,
  wordsOf,
  actions,
  children,
  ...list
}: MasterDetailProps<Item>): ReactNode {
  const { label, items, selectedId, onSelect } = list;
  const [query, setQuery] = useState('');
  const [onlyMine, setOnlyMine] = useState(false);
  const filter = useFilter({ sensitivity: 'base' });
  const wanted = query.trim();
  const shown = useMemo(() => {
    const among = shelf && onlyMine ? items.filter((item) => isOwnRecord(shelf, item)) : items;
    return wanted
      ? among.filter(
          (item) => filter.contains(item.name, wanted) || (wordsOf && hasWords(wordsOf(item), wanted)),
        )
      : among;
  }, [items, filter, wanted, onlyMine, shelf, wordsOf]);

  function showOnlyMine(isOn: boolean): void {
    setOnlyMine(isOn);
    const ids = shelf && isOn ? items.flatMap((item) => (isOwnRecord(shelf, item) ? item.id : [])) : [];
    if (ids[0] && !ids.includes(selectedId ?? '')) onSelect(ids[0]);
  }

  return (
    <div className={styles.layout}>
      <div className={styles.master}>
        {actions && <div className={styles.actions}>{actions}</div>}
        {(query !== '' || items.length > ITEMS_WORTH_SEARCHING) && (
          <SearchField label={`Search ${label.toLowerCase()}`} value={query} onChange={setQuery} />
        )}
        {shelf && <Checkbox label="Only mine" isSelected={onlyMine} onChange={showOnlyMine} />}
        {shown.length > 0 ? (
          <LongList {...list} items={shown} />
        ) : (
          <p className={styles.nothing}>
            {query
              ? 'Nothing matches.'
              : onlyMine
                ? 'Those that you make, import or change will show here.'
                : 'None yet.'}
          </p>
        )}
      </div>
      {/* The key keeps one item's refused typing out of the next item's fields. */}
      <div key={selectedId} className={styles.detail}>
        {children}
      </div>
    </div>
  );
}
