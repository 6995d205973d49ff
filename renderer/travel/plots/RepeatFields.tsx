import type { ReactNode } from 'react';
import { type Calendar, MOON_QUARTERS, type Repeat } from '#shared/model';
import { dateOn, repeatInWords } from '#shared/rules/time';
import { useCampaign } from '../../store';
import { NumberField, Row, Select } from '../../ui';

const USUAL_DAYS = 7;

function keyOf(repeats: Repeat | undefined): string {
  return repeats?.kind === 'days'
    ? 'days'
    : JSON.stringify(Object.entries(repeats ?? {}).sort(([a], [b]) => a.localeCompare(b)));
}

/** The date offered is that of the chosen day. */
function repeatsOn(calendar: Calendar, day: number): Repeat[] {
  const date = dateOn(calendar, day);
  return [
    { kind: 'days', days: USUAL_DAYS },
    ...calendar.weekdays.map((_, weekday): Repeat => ({ kind: 'weekday', weekday })),
    { kind: 'date', month: null, day: date.day },
    { kind: 'date', month: date.month, day: date.day },
    ...calendar.moons.flatMap(({ id }) =>
      MOON_QUARTERS.map((phase): Repeat => ({ kind: 'moon', moonId: id, phase })),
    ),
  ];
}

interface RepeatFieldsProps {
  day: number;
  repeats: Repeat | undefined;
  onChange: (repeats: Repeat | undefined) => void;
}

export function RepeatFields({ day, repeats, onChange }: RepeatFieldsProps): ReactNode {
  const calendar = useCampaign((campaign) => campaign.calendar);
  const choices = new Map(
    [undefined, ...repeatsOn(calendar, day), repeats].map((each) => [keyOf(each), each]),
  );
  const labelOf = (each: Repeat | undefined): string =>
    !each
      ? 'Never'
      : each.kind === 'days'
        ? 'Every so many days'
        : `E${repeatInWords(calendar, each).slice(1)}`;
  return (
    <Row align="start" wrap={false}>
      <div style={{ flex: '1 1 110px', minWidth: 0 }}>
        <Select
          label="Repeats"
          options={[...choices].map(([value, each]) => ({ value, label: labelOf(each) }))}
          value={keyOf(repeats)}
          onChange={(key) => onChange(choices.get(key))}
        />
      </div>
      {repeats?.kind === 'days' && (
        <NumberField
          label="Every"
          unit="days"
          min={1}
          max={36_500}
          width={110}
          value={repeats.days}
          onDraft={(days) => onChange({ kind: 'days', days })}
        />
      )}
    </Row>
  );
}
