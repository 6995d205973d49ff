import { ChevronRight } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { dayOf } from '#shared/core';
import type { Calendar } from '#shared/model';
import { formatDate } from '#shared/rules/time';
import { jointSentence, type JournalRow, sessionName } from '#shared/views/journal';
import type { StoredEntry } from '../store';
import styles from './Entries.module.css';
import { EntryView } from './EntryView';
import { KIND_LOOKS } from './kinds';

interface Folds {
  isOpen: (key: string) => boolean;
  toggle: (key: string) => void;
}

/** Which folds are open. */
export function useFolds(): Folds {
  const [open, setOpen] = useState<readonly string[]>([]);
  return {
    isOpen: useCallback((key) => open.includes(key), [open]),
    toggle: (key) => setOpen(open.includes(key) ? open.filter((other) => other !== key) : [...open, key]),
  };
}

function describeRun(entries: [StoredEntry, ...StoredEntry[]]): string {
  const [{ text, quiet, consequences }] = entries;
  if (entries.length === 1) return text;
  const joint = jointSentence(entries);
  if (joint || !quiet) return [joint ?? `${text}, ${entries.length} times`, ...consequences].join(' · ');
  if (entries.some(({ kind }) => kind === 'fight'))
    return `The fight, blow by blow (${entries.length} entries)`;
  const kinds = new Set(entries.map(({ kind }) => KIND_LOOKS[kind].label.toLowerCase()));
  return `${entries.length} minor entries: ${[...kinds].join(', ')}`;
}

export interface RowViewProps {
  row: JournalRow<StoredEntry>;
  calendar: Calendar;
  onToggle: Folds['toggle'];
  onEdit: (note: StoredEntry) => void;
}

export function RowView({ row, calendar, onToggle, onEdit }: RowViewProps): ReactNode {
  if (row.type === 'entry') return <EntryView entry={row.entry} onEdit={onEdit} />;
  if (row.type === 'session') return <h2 className={styles.session}>{sessionName(row.session)}</h2>;
  if (row.type === 'day') {
    return (
      <h3 className={styles.day}>
        Day {dayOf(row.at)} <span>{formatDate(calendar, row.at)}</span>
      </h3>
    );
  }
  const [{ quiet, kind }] = row.entries;
  return (
    <button
      type="button"
      className={styles.fold}
      data-tone={quiet ? undefined : (KIND_LOOKS[kind].tone ?? 'neutral')}
      aria-expanded={row.isOpen}
      onClick={() => onToggle(row.key)}
    >
      <ChevronRight size={13} aria-hidden />
      <span>{describeRun(row.entries)}</span>
    </button>
  );
}
