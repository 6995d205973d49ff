import { useVirtualizer } from '@tanstack/react-virtual';
import { BookOpen, SearchX } from 'lucide-react';
import {
  useCallback,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { counted, dayOf, formatNumber } from '#shared/core';
import { ENTRY_KINDS } from '#shared/model';
import {
  inOrderOfTime,
  type JournalQuery,
  type JournalRow,
  journalRows,
  prepareSearch,
  searchJournal,
} from '#shared/views/journal';
import { everyoneIn } from '#shared/world';
import { useCampaign, type StoredEntry, useJournal } from '../store';
import { Button, EmptyState, NumberField, Row, SearchField, Select, Spacer, Switch, Text } from '../ui';
import styles from './Journal.module.css';
import { KIND_LOOKS } from './kinds';
import { EditNote } from './NoteDialogs';
import { PlacesFound } from './PlacesFound';
import { RowView, useFolds, type RowViewProps } from './RowView';

const EVERYTHING: JournalQuery = { text: '', who: null, kind: null };
const KINDS = [
  { value: null, label: 'Every kind' },
  ...ENTRY_KINDS.map((kind) => ({ value: kind, label: KIND_LOOKS[kind].label, icon: KIND_LOOKS[kind].icon })),
];
const USUAL_ROW_HEIGHT = 36;

function Log({
  rows,
  day,
  ...shared
}: { rows: JournalRow<StoredEntry>[]; day: number | null } & Omit<RowViewProps, 'row'>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing that it returns is memoised or passed on
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 10,
  });
  // A day without entries leads to the nearest before it.
  const goToDay = useEffectEvent((wanted: number) => {
    const index = rows.findIndex((row) => row.type === 'day' && dayOf(row.at) <= wanted);
    list.scrollToIndex(index < 0 ? rows.length - 1 : index, { align: 'start' });
  });
  useEffect(() => {
    if (day !== null) goToDay(day);
  }, [day]);
  return (
    // Rows come and go as it scrolls, and none of that is news to read out.
    <div ref={scroller} className={styles.log} role="log" aria-label="Journal" aria-live="off">
      <div className={styles.rows} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ key, index, start }) => (
          <div key={key} ref={list.measureElement} data-index={index} style={{ top: start }}>
            {rows[index] && <RowView row={rows[index]} {...shared} />}
          </div>
        ))}
      </div>
    </div>
  );
}

export function EntriesTab(): ReactNode {
  const written = useJournal().entries;
  const entries = useMemo(() => inOrderOfTime(written), [written]);
  const { party, calendar, clock } = useCampaign((campaign) => ({
    party: everyoneIn(campaign),
    calendar: campaign.calendar,
    clock: campaign.clock,
  }));
  const [typed, setTyped] = useState(EVERYTHING);
  const [day, setDay] = useState<number | null>(null);
  const [foldsRoutine, setFoldsRoutine] = useState(true);
  const [editing, setEditing] = useState<StoredEntry | null>(null);
  const { isOpen, toggle } = useFolds();
  const query = useDeferredValue(typed);
  const found = useMemo(() => searchJournal(entries, query), [entries, query]);
  // What was asked for by word or kind is never folded out of sight.
  const isSought = query.text.trim() !== '' || query.kind !== null;
  const folds = foldsRoutine && !isSought;
  const rows = useMemo(
    () => journalRows(found, { bySession: true, isOpen: folds ? isOpen : undefined }),
    [found, folds, isOpen],
  );

  useEffect(() => prepareSearch(entries), [entries]);

  if (entries.length === 0) {
    return (
      <EmptyState icon={BookOpen} title="Nothing has happened yet">
        Travel a day or write a note. Each roll is kept here with its working, ready for a recap.
      </EmptyState>
    );
  }
  return (
    <>
      <Row>
        <SearchField
          label="Search the journal"
          width={210}
          value={typed.text}
          onChange={(text) => setTyped({ ...typed, text })}
        />
        <Select
          hideLabel
          label="Character"
          width={140}
          options={[
            { value: null, label: 'Everyone' },
            ...party.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={typed.who}
          onChange={(who) => setTyped({ ...typed, who })}
        />
        <Select
          hideLabel
          label="Kind"
          width={140}
          options={KINDS}
          value={typed.kind}
          onChange={(kind) => setTyped({ ...typed, kind })}
        />
        <NumberField
          hideLabel
          allowsEmpty
          label="Go to day"
          placeholder="Go to day"
          width={92}
          min={1}
          max={dayOf(clock)}
          value={day}
          onDraft={setDay}
        />
        <Switch
          label="Fold minor entries"
          isSelected={folds}
          isDisabled={isSought}
          onChange={setFoldsRoutine}
        />
        <Spacer />
        <output aria-label="Entries found">
          <Text tone="faint" size="small">
            {found.length < entries.length && `${formatNumber(found.length)} of `}
            {counted(entries.length, 'entry', 'entries')}
          </Text>
        </output>
      </Row>
      <PlacesFound text={query.text} />
      {found.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title="No entry matches"
          actions={<Button onPress={() => setTyped(EVERYTHING)}>Show everything</Button>}
        />
      ) : (
        <Log
          key={JSON.stringify(query)}
          rows={rows}
          day={day}
          calendar={calendar}
          onToggle={toggle}
          onEdit={setEditing}
        />
      )}
      {editing && <EditNote note={editing} onClose={() => setEditing(null)} />}
    </>
  );
}
