import { CornerDownRight, Eye, EyeOff, Pencil } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { formatTime } from '#shared/core';
import { passes } from '#shared/rules/rulesets';
import { mayNameSomeone } from '#shared/views/journal';
import { EntryCardButton } from '../people';
import { amendEntry, type StoredEntry } from '../store';
import { EntryGift } from '../things';
import { IconButton, Markdown } from '../ui';
import { RollWorking } from '../widgets';
import styles from './Entries.module.css';
import { KIND_LOOKS } from './kinds';

// A plain button: the rail holds dozens, and must paint at once.
function Secrecy({ entry: { seq, secret } }: { entry: StoredEntry }): ReactNode {
  const Icon = secret ? EyeOff : Eye;
  const label = secret ? 'Secret. Reveal to the players' : 'Hide from the players';
  return (
    <button
      type="button"
      className={styles.secrecy}
      aria-label={label}
      title={label}
      onClick={() => amendEntry(seq, { secret: !secret }, secret ? 'Reveal an entry' : 'Hide an entry')}
    >
      <Icon size={13} aria-hidden />
      {secret && 'Secret'}
    </button>
  );
}

interface EntryViewProps {
  entry: StoredEntry;
  onEdit: (note: StoredEntry) => void;
}

export const EntryView = memo(function EntryView({ entry, onEdit }: EntryViewProps): ReactNode {
  const { kind, text, aside, roll, consequences, secret, quiet, group } = entry;
  const { icon: Icon, tone } = KIND_LOOKS[kind];
  const isFailedSave = kind === 'save' && roll?.outcome !== undefined && !passes(roll.outcome);
  return (
    <div
      className={styles.entry}
      data-entry={kind}
      data-tone={quiet ? undefined : isFailedSave ? 'warn' : tone}
      data-quiet={quiet || undefined}
      data-secret={secret || undefined}
    >
      <div className={styles.when}>
        <Icon size={13} aria-hidden />
        <time>{formatTime(entry.at)}</time>{' '}
      </div>
      <div className={styles.tools}>
        {kind === 'note' && (
          <IconButton icon={Pencil} size="small" label="Edit the note" onPress={() => onEdit(entry)} />
        )}
        {mayNameSomeone(entry) && <EntryCardButton entry={entry} className={styles.secrecy} />}
        <EntryGift entry={entry} />
        <Secrecy entry={entry} />
      </div>
      <div className={styles.body}>
        {group && <p className={styles.group}>{group.name}</p>}
        {kind === 'note' ? (
          <Markdown>{text}</Markdown>
        ) : (
          <p className={styles.text}>
            {text} {aside && <span className={styles.aside}>({aside}) </span>}
          </p>
        )}
        {roll && <RollWorking roll={roll} />}
        {consequences.length > 0 && (
          <p className={styles.consequences}>
            <CornerDownRight size={12} aria-hidden /> {consequences.join(' · ')}
          </p>
        )}
      </div>
    </div>
  );
});
