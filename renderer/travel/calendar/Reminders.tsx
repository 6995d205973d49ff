import { Bell, Pencil, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { DAY, dayOf, formatTime, HOUR, timeOn } from '#shared/core';
import type { Reminder } from '#shared/model';
import { dayAndDate, formatDate } from '#shared/rules/time';
import { dispatch, useCampaign, useKept } from '../../store';
import {
  Button,
  Checkbox,
  Form,
  IconButton,
  newId,
  NumberField,
  Panel,
  Row,
  Select,
  Spacer,
  Stack,
  Text,
  TextField,
} from '../../ui';
import { act } from '../../widgets';

const HOURS = Array.from({ length: 24 }, (_, value) => ({ value, label: formatTime(value * HOUR) }));

interface Draft {
  text: string;
  hour: number;
  isDeadline?: boolean;
  editedId?: string;
}

export function Reminders({ day, onDay }: { day: number; onDay: (day: number) => void }): ReactNode {
  const { calendar, reminders } = useCampaign(({ calendar, reminders }) => ({ calendar, reminders }));
  const setOut = useCampaign(({ rules }) => rules.day.setOut);
  const [draft, setDraft] = useKept<Draft>('reminder', { text: '', hour: setOut });
  const { text, hour, isDeadline, editedId } = draft;
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);

  function submit(): void {
    const reminder = {
      id: editedId ?? newId(),
      at: timeOn(day, hour),
      text: text.trim(),
      ...(isDeadline && { isDeadline }),
    };
    const refusal = dispatch({ type: 'putReminder', reminder });
    setProblem(refusal?.message);
    if (!refusal) setDraft({ text: '', hour });
  }

  function edit(reminder: Reminder): void {
    setDraft({
      editedId: reminder.id,
      text: reminder.text,
      isDeadline: reminder.isDeadline,
      hour: Math.floor((reminder.at % DAY) / HOUR),
    });
    onDay(dayOf(reminder.at));
    field.current?.focus();
  }

  return (
    <Panel title="Reminders" icon={Bell} subtitle="Each stops the clock.">
      <Form onSubmit={submit}>
        <Stack gap={2}>
          <TextField
            ref={field}
            label="Remind me that"
            placeholder="The debt falls due"
            value={text}
            error={problem}
            onDraft={(text) => setDraft({ ...draft, text })}
          />
          <Row align="end" wrap={false}>
            <NumberField label="Campaign day" min={1} max={3_650_000} value={day} onDraft={onDay} />
            <Select
              label="At"
              options={HOURS}
              value={hour}
              onChange={(hour) => setDraft({ ...draft, hour })}
            />
            <Button type="submit">{editedId ? 'Change reminder' : 'Add reminder'}</Button>
          </Row>
          <Text size="small" tone="faint">
            {formatDate(calendar, timeOn(day, 0), 'long')}
          </Text>
          <Checkbox
            label="A deadline: forecast the chance of arriving before it"
            isSelected={isDeadline ?? false}
            onChange={(isDeadline) => setDraft({ ...draft, isDeadline })}
          />
        </Stack>
      </Form>
      {reminders.map((reminder) => (
        <Row key={reminder.id} wrap={false} gap={1} align="start">
          <Stack gap={0} style={{ overflowWrap: 'anywhere' }}>
            <Text dir="auto">{reminder.text}</Text>
            <Text size="small" tone="faint">
              {reminder.isDeadline && 'Deadline: '}
              {formatTime(reminder.at)} on {dayAndDate(calendar, reminder.at)}
            </Text>
          </Stack>
          <Spacer />
          <IconButton
            icon={Pencil}
            label={`Change the reminder of day ${dayOf(reminder.at)}`}
            onPress={() => edit(reminder)}
          />
          <IconButton
            icon={Trash2}
            label={`Remove the reminder of day ${dayOf(reminder.at)}`}
            onPress={() => act({ type: 'removeReminder', id: reminder.id })}
          />
        </Row>
      ))}
    </Panel>
  );
}
