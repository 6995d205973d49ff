import { Feather } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { inOrderOfTime, journalRows } from '#shared/views/journal';
import { useCampaign, useRecentEntries, type StoredEntry } from '../store';
import { Button, goTo, IconButton } from '../ui';
import { EditNote } from './NoteDialogs';
import styles from './Rail.module.css';
import { RowView, useFolds } from './RowView';
import { writeNote } from './writing';

/** Bounds the work of a redraw, however much one command adds. */
const MOST_ROWS = 50;

export function JournalRail(): ReactNode {
  const calendar = useCampaign((campaign) => campaign.calendar);
  const entries = useRecentEntries();
  const { isOpen, toggle } = useFolds();
  const rows = useMemo(() => journalRows(inOrderOfTime(entries), { isOpen }), [entries, isOpen]);
  const [note, setNote] = useState<StoredEntry | null>(null);
  const log = useRef<HTMLDivElement>(null);
  // Asking the log itself would make the browser lay the page out an extra time.
  const isScrolled = useRef(false);
  const newest = entries.at(-1)?.seq;

  useLayoutEffect(() => {
    if (newest !== undefined && isScrolled.current) log.current?.scrollTo({ top: 0 });
  }, [newest]);

  return (
    <>
      <div className={styles.head}>
        <h2>Journal</h2>
        <IconButton icon={Feather} size="small" label="Write a note" onPress={writeNote} />
      </div>
      <div
        ref={log}
        className={styles.log}
        role="log"
        aria-label="Journal"
        onScroll={({ currentTarget }) => (isScrolled.current = currentTarget.scrollTop > 0)}
      >
        {rows.slice(0, MOST_ROWS).map((row) => (
          <RowView key={row.key} row={row} calendar={calendar} onToggle={toggle} onEdit={setNote} />
        ))}
        {rows.length === 0 && (
          <p className={styles.empty}>Nothing yet. Each roll is written here, with its working.</p>
        )}
        {(rows.length > MOST_ROWS || (entries[0]?.seq ?? 0) > 0) && (
          <Button size="small" variant="quiet" className={styles.earlier} onPress={() => goTo('journal')}>
            Read earlier entries
          </Button>
        )}
      </div>
      {note && <EditNote note={note} onClose={() => setNote(null)} />}
    </>
  );
}
