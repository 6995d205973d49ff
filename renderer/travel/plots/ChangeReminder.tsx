import type { ReactNode } from 'react';
import type { Reminder } from '#shared/model';
import { TextField } from '../../ui';
import { CommandDialog, useFormState } from '../../widgets';
import { AddEffect } from './EffectFields';
import { dayAndHourOf, type Draft, ReminderFields, reminderFrom } from './ReminderFields';

/** A dialog of its own, since the form on the tab may hold a new reminder that is half typed. */
export function ChangeReminder({
  reminder,
  onClose,
}: {
  reminder: Reminder;
  onClose: () => void;
}): ReactNode {
  const [draft, setDraft] = useFormState<Draft>(
    `reminder ${reminder.id}`,
    { ...reminder, ...dayAndHourOf(reminder.at) },
    reminder,
  );
  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });
  const changed = reminderFrom(draft, reminder.id);
  return (
    <CommandDialog
      title="Change a reminder"
      cancel="Cancel"
      verb="Change reminder"
      command={typeof changed === 'string' ? changed : { type: 'putReminder', reminder: changed }}
      onClose={onClose}
    >
      <TextField label="Remind me that" autoFocus value={draft.text} onDraft={(text) => change({ text })} />
      <ReminderFields draft={draft} change={change} />
      <div>
        <AddEffect effects={draft.effects ?? []} onChange={(effects) => change({ effects })} />
      </div>
    </CommandDialog>
  );
}
