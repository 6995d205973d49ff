import { CalendarCog } from 'lucide-react';
import type { ReactNode } from 'react';
import { CALENDAR_PRESETS } from '#shared/content';
import { counted, itemAt, type ListEdit, titled } from '#shared/core';
import { type Calendar, WEATHER_SEASONS } from '#shared/model';
import { dispatch, useCampaign } from '../../store';
import {
  type CommitResult,
  Disclosure,
  MenuButton,
  newId,
  NumberField,
  optionsOf,
  Panel,
  Row,
  Select,
  TextField,
} from '../../ui';
import { act, AddButton, controlsOf, ListTable } from '../../widgets';
import { optionsFrom } from '../words';

const WEATHER_OPTIONS = optionsFrom(WEATHER_SEASONS, titled);

const editCalendar = (changes: Partial<Calendar>): CommitResult =>
  dispatch({ type: 'editCalendar', changes });
const editMonths = (edit: ListEdit<Calendar['months'][number]>): CommitResult =>
  dispatch({ type: 'editMonths', edit });
const editSeasons = (edit: ListEdit<Calendar['seasons'][number]>): CommitResult =>
  dispatch({ type: 'editSeasons', edit });

function namesIn(text: string): string[] {
  return text.split(/[,;]/).flatMap((name) => name.trim() || []);
}

export function CalendarEditor(): ReactNode {
  const calendar = useCampaign((campaign) => campaign.calendar);
  const { months, seasons, weekdays, start } = calendar;
  const days = months.reduce((sum, month) => sum + month.days, 0);
  const whole = controlsOf(calendar, editCalendar);
  const first = controlsOf(start, (changes) => dispatch({ type: 'setFirstDay', changes }));
  return (
    <Panel
      title="The calendar"
      icon={CalendarCog}
      actions={
        <MenuButton
          label="Use a preset"
          items={CALENDAR_PRESETS.map((preset) => ({
            label: preset.name,
            onAction: () => act({ type: 'setCalendar', calendar: preset.calendar }),
          }))}
        />
      }
    >
      <Row align="start">
        <NumberField {...first.field('day', 'Day 1 falls on')} />
        <Select
          {...first.choice('month', 'Month')}
          options={months.map(({ name }, value) => ({ value, label: name }))}
        />
        <NumberField {...first.field('year', 'Year')} />
        <TextField {...whole.field('era', 'Era')} width={64} />
        {weekdays.length > 0 && (
          <Select
            {...first.choice('weekday', 'Weekday')}
            options={weekdays.map((label, value) => ({ value, label }))}
            value={start.weekday % weekdays.length}
          />
        )}
      </Row>
      <TextField
        label="Weekdays"
        description="In order, with commas between them. Leave it empty for none."
        value={weekdays.join(', ')}
        onCommit={(text) => editCalendar({ weekdays: namesIn(text) })}
      />
      <Disclosure title="Months" summary={`${counted(months.length, 'month')}, ${counted(days, 'day')}`}>
        <ListTable
          label="Months"
          items={months}
          onEdit={editMonths}
          keepsOne
          movable
          wide={['Month', 'Season']}
          columns={{
            Month: ({ field, index }) => <TextField {...field('name', `Name of month ${index + 1}`)} />,
            Days: ({ field, item }) => <NumberField {...field('days', `Days in ${item.name}`)} width={64} />,
            Season: ({ choice, item }) => (
              <Select {...choice('seasonId', `Season of ${item.name}`)} options={optionsOf(seasons)} />
            ),
          }}
        />
        <Row gap={4}>
          <AddButton
            onEdit={editMonths}
            blank={() => ({ ...itemAt(months, months.length - 1), name: `Month ${months.length + 1}` })}
          >
            Add a month
          </AddButton>
        </Row>
      </Disclosure>
      <Disclosure title="Seasons" summary={seasons.map(({ name }) => name).join(', ')}>
        <ListTable
          label="Seasons"
          items={seasons}
          onEdit={editSeasons}
          keepsOne
          wide={['Season', 'Has the weather of']}
          columns={{
            Season: ({ field, index }) => <TextField {...field('name', `Name of season ${index + 1}`)} />,
            'Has the weather of': ({ choice, item }) => (
              <Select {...choice('weather', `Weather of ${item.name}`)} options={WEATHER_OPTIONS} />
            ),
          }}
        />
        <Row>
          <AddButton
            onEdit={editSeasons}
            blank={() => ({ id: newId(), name: 'New season', weather: 'spring' as const })}
          >
            Add a season
          </AddButton>
        </Row>
      </Disclosure>
    </Panel>
  );
}
