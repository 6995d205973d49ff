import { CalendarCog, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { CALENDAR_PRESETS } from '#shared/content';
import { itemAt, type ListEdit, titled } from '#shared/core';
import { type Calendar, WEATHER_SEASONS } from '#shared/model';
import { dateOn } from '#shared/rules/time';
import { dispatch, useCampaign } from '../../store';
import {
  Button,
  Checkbox,
  type CommitResult,
  Disclosure,
  goTo,
  MenuButton,
  newId,
  NumberField,
  Panel,
  Row,
  Select,
  TextField,
} from '../../ui';
import { act, AddButton, controlsOf, ListTable } from '../../widgets';
import { optionsFrom } from '../words';
import { byIndex, LeapsEditor, MonthsEditor } from './MonthsEditor';
import { MoonsEditor } from './MoonsEditor';

const WEATHER_OPTIONS = optionsFrom(WEATHER_SEASONS, titled);

const editCalendar = (changes: Partial<Calendar>): CommitResult =>
  dispatch({ type: 'editCalendar', changes });
const editSeasons = (edit: ListEdit<Calendar['seasons'][number]>): CommitResult =>
  dispatch({ type: 'editSeasons', edit });

function namesIn(text: string): string[] {
  return text.split(/[,;]/).flatMap((name) => name.trim() || []);
}

export function CalendarEditor({ today }: { today: number }): ReactNode {
  const calendar = useCampaign((campaign) => campaign.calendar);
  const { months, seasons, weekdays, start } = calendar;
  const { isOutsideWeek, firstWeekday } = itemAt(months, start.month);
  const whole = controlsOf(calendar, editCalendar);
  const first = controlsOf(start, (changes) => dispatch({ type: 'setFirstDay', changes }));
  return (
    <Panel
      title="The calendar"
      icon={CalendarCog}
      actions={
        <>
          <Button icon={FileUp} onPress={() => goTo('travel', { tab: 'calendar', what: 'importCalendar' })}>
            Import…
          </Button>
          <MenuButton
            label="Use a preset"
            items={CALENDAR_PRESETS.map((preset) => ({
              label: preset.name,
              onAction: () => act({ type: 'setCalendar', calendar: preset.calendar }),
            }))}
          />
        </>
      }
    >
      <Row align="start">
        <NumberField {...first.field('day', 'Day 1 falls on')} />
        <Select {...first.choice('month', 'Month')} options={byIndex(months.map(({ name }) => name))} />
        <NumberField {...first.field('year', 'Year')} />
        <TextField {...whole.field('era', 'Era')} width={120} />
        {weekdays.length > 0 && !calendar.weeksRestart && typeof firstWeekday !== 'number' && (
          <Select
            {...first.choice('weekday', isOutsideWeek ? 'Next weekday' : 'Weekday')}
            options={byIndex(weekdays)}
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
      <Row gap={4}>
        {weekdays.length > 0 && (
          <Checkbox {...whole.toggle('weeksRestart', 'The week starts again each month')} />
        )}
        <Checkbox {...whole.toggle('hasYearZero', 'There is a year 0')} />
      </Row>
      <MonthsEditor calendar={calendar} />
      <LeapsEditor calendar={calendar} year={dateOn(calendar, today).year} />
      <MoonsEditor calendar={calendar} today={today} />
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
