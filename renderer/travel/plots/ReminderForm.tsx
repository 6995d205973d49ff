import { type ReactNode, type RefObject, useState } from 'react';
import { byId, dayOf } from '#shared/core';
import { nameOfReminder } from '#shared/rules/plots';
import { dispatch, useCampaign, useKept } from '../../store';
import { Button, enterField, Form, newId, Row, Stack, TextField } from '../../ui';
import { AddEffect } from './EffectFields';
import { type Draft, type DraftProps, ReminderFields, reminderFrom } from './ReminderFields';

export interface NewReminder extends Draft {
  /** It is to be a stage in the plot of this reminder. */
  follows?: string;
}

const BLANK = { text: '', isDeadline: false, shortName: '', repeats: undefined, effects: [] };

/** The reminder that is being written. It keeps its day until the clock has gone past it. */
export function useNewReminder(): DraftProps<NewReminder> {
  const [today, hour] = useCampaign(({ clock, rules }) => [dayOf(clock), rules.day.setOut] as const);
  const [kept, keep] = useKept('new reminder', { text: '', day: 0, hour, changedOn: 0 });
  const draft = kept.day < today && kept.changedOn !== today ? { ...kept, day: today + 1 } : kept;
  return { draft, change: (changes) => keep({ ...draft, ...changes, changedOn: today }) };
}

export function ReminderForm({
  draft,
  change,
  ref,
}: DraftProps<NewReminder> & { ref: RefObject<HTMLInputElement | null> }): ReactNode {
  // It may have fallen due, or been undone, since the draft was begun.
  const followed = useCampaign(({ reminders }) => byId(reminders, draft.follows ?? null));
  const [problem, setProblem] = useState<string>();

  function submit(): void {
    const reminder = reminderFrom(draft, newId());
    if (typeof reminder === 'string') return setProblem(reminder);
    const refusal = dispatch({ type: 'putReminder', reminder, follows: followed?.id });
    setProblem(refusal?.message);
    if (refusal) return;
    // A plot is typed stage after stage.
    change({ ...BLANK, follows: followed && reminder.id, day: draft.day + (followed ? 1 : 0) });
    if (followed) enterField(ref.current);
  }

  return (
    <Form onSubmit={submit}>
      <Stack gap={2}>
        <TextField
          ref={ref}
          label={followed ? 'And then' : 'Remind me that'}
          description={followed && `A stage of “${followed.plot?.name ?? nameOfReminder(followed)}”`}
          placeholder={followed ? 'The bailiffs come' : 'The debt falls due'}
          value={draft.text}
          error={problem}
          onDraft={(text) => change({ text })}
        />
        <ReminderFields draft={draft} change={change} />
        <Row gap={1}>
          <Button type="submit">{followed ? 'Add stage' : 'Add reminder'}</Button>
          <AddEffect effects={draft.effects ?? []} onChange={(effects) => change({ effects })} />
          {followed && (
            <Button variant="quiet" onPress={() => change({ follows: undefined })}>
              No more stages
            </Button>
          )}
        </Row>
      </Stack>
    </Form>
  );
}
