import type { ReactNode } from 'react';
import { DAY, dayOf, formatTime, HOUR, timeOn } from '#shared/core';
import type { PlotEffect, Reminder } from '#shared/model';
import { nameOfReminder } from '#shared/rules/plots';
import { formatDate } from '#shared/rules/time';
import { useCampaign } from '../../store';
import { Checkbox, NumberField, Row, Select, Text, TextField } from '../../ui';
import { type EffectDraft, EffectFields, isComplete } from './EffectFields';
import { RepeatFields } from './RepeatFields';

const HOURS = Array.from({ length: 24 }, (_, value) => ({ value, label: formatTime(value * HOUR) }));

export interface Draft extends Pick<Reminder, 'text' | 'isDeadline' | 'shortName' | 'repeats'> {
  day: number;
  hour: number;
  effects?: EffectDraft[];
}

export function dayAndHourOf(at: number): Pick<Draft, 'day' | 'hour'> {
  return { day: dayOf(at), hour: Math.floor((at % DAY) / HOUR) };
}

/** The reminder, or what the draft still lacks. */
export function reminderFrom(draft: Draft, id: string): Reminder | string {
  const { text, day, hour, isDeadline, shortName, repeats, effects = [] } = draft;
  const done = effects.filter((effect): effect is PlotEffect => isComplete(effect));
  if (done.length < effects.length) return 'Finish choosing what happens, or remove it.';
  return {
    id,
    at: timeOn(day, hour),
    text: text.trim(),
    ...(isDeadline && { isDeadline }),
    ...(shortName?.trim() && { shortName }),
    ...(repeats && { repeats }),
    ...(done.length > 0 && { effects: done }),
  };
}

export interface DraftProps<Of = Draft> {
  draft: Of;
  change: (changes: Partial<Of>) => void;
}

/** All of a reminder but its words. */
export function ReminderFields({ draft, change }: DraftProps): ReactNode {
  const { text, day, hour, isDeadline, shortName = '', repeats, effects = [] } = draft;
  const calendar = useCampaign((campaign) => campaign.calendar);
  return (
    <>
      <Row align="end" wrap={false}>
        <NumberField
          label="Campaign day"
          min={1}
          max={3_650_000}
          value={day}
          onDraft={(day) => change({ day })}
        />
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
    </>
  );
}
