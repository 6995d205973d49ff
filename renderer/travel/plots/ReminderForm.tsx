import { type ReactNode, type Ref, useState } from 'react';
import { byId, formatTime, HOUR, timeOn } from '#shared/core';
import type { PlotEffect, Reminder } from '#shared/model';
import { nameOfReminder } from '#shared/rules/plots';
import { formatDate } from '#shared/rules/time';
import { dispatch, useCampaign } from '../../store';
import { Button, Checkbox, Form, newId, NumberField, Row, Select, Stack, Text, TextField } from '../../ui';
import { AddEffect, type EffectDraft, EffectFields, isComplete } from './EffectFields';
import { RepeatFields } from './RepeatFields';

const HOURS = Array.from({ length: 24 }, (_, value) => ({ value, label: formatTime(value * HOUR) }));

export interface Draft extends Pick<Reminder, 'text' | 'isDeadline' | 'shortName' | 'repeats'> {
  hour: number;
  effects?: EffectDraft[];
  editedId?: string;
  /** It is to be a stage in the plot of this reminder. */
  follows?: string;
}

interface ReminderFormProps {
  draft: Draft;
  onDraft: (draft: Draft) => void;
  day: number;
  onDay: (day: number) => void;
  onFollow: (stage: Reminder) => void;
  ref: Ref<HTMLInputElement>;
}

export function ReminderForm({ draft, onDraft, day, onDay, onFollow, ref }: ReminderFormProps): ReactNode {
  const { text, hour, isDeadline, shortName = '', repeats, effects = [] } = draft;
  const calendar = useCampaign((campaign) => campaign.calendar);
  // Either may have fallen due, or been undone, since the draft was begun.
  const edited = useCampaign(({ reminders }) => byId(reminders, draft.editedId ?? null));
  const followed = useCampaign(({ reminders }) => byId(reminders, draft.follows ?? null));
  const [problem, setProblem] = useState<string>();
  const change = (changes: Partial<Draft>): void => onDraft({ ...draft, ...changes });

  function clear(): void {
    setProblem(undefined);
    onDraft({ text: '', hour });
  }

  function submit(): void {
    const done = effects.filter((effect): effect is PlotEffect => isComplete(effect));
    if (done.length < effects.length) return setProblem('Finish choosing what happens, or remove it.');
    const reminder = {
      id: edited?.id ?? newId(),
      at: timeOn(day, hour),
      text: text.trim(),
      ...(isDeadline && { isDeadline }),
      ...(shortName.trim() && { shortName }),
      ...(repeats && { repeats }),
      ...(done.length > 0 && { effects: done }),
    };
    const refusal = dispatch({ type: 'putReminder', reminder, follows: followed?.id });
    if (refusal) return setProblem(refusal.message);
    clear();
    // A plot is typed stage after stage.
    if (followed) onFollow(reminder);
  }

  return (
    <Form onSubmit={submit}>
      <Stack gap={2}>
        <TextField
          ref={ref}
          label={followed ? 'And then' : 'Remind me that'}
          description={followed && `A stage of “${followed.plot?.name ?? nameOfReminder(followed)}”`}
          placeholder={followed ? 'The bailiffs come' : 'The debt falls due'}
          value={text}
          error={problem}
          onDraft={(text) => change({ text })}
        />
        <Row align="end" wrap={false}>
          <NumberField label="Campaign day" min={1} max={3_650_000} value={day} onDraft={onDay} />
          <Select label="At" options={HOURS} value={hour} onChange={(hour) => change({ hour })} />
        </Row>
        <Text size="small" tone="faint">
          {formatDate(calendar, timeOn(day, 0), 'long')}
        </Text>
        <RepeatFields day={day} repeats={repeats} onChange={(repeats) => change({ repeats })} />
        <Checkbox
          label="A deadline: count down to it, and forecast arriving in time"
          isSelected={isDeadline ?? false}
          onChange={(isDeadline) => change({ isDeadline })}
        />
        {isDeadline && (
          <TextField
            label="Short name, for the countdown"
            placeholder={text.trim() && nameOfReminder({ text })}
            value={shortName}
            onDraft={(shortName) => change({ shortName })}
          />
        )}
        <EffectFields effects={effects} onChange={(effects) => change({ effects })} />
        <Row gap={1}>
          <Button type="submit">
            {edited ? 'Change reminder' : followed ? 'Add stage' : 'Add reminder'}
          </Button>
          <AddEffect effects={effects} onChange={(effects) => change({ effects })} />
          {(edited ?? followed) && (
            <Button variant="quiet" onPress={clear}>
              {edited ? 'Cancel' : 'No more stages'}
            </Button>
          )}
        </Row>
      </Stack>
    </Form>
  );
}
