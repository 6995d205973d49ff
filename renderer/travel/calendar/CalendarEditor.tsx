import { ArrowUp, CalendarCog, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CALENDAR_PRESETS } from '#shared/content';
import { counted, titled } from '#shared/core';
import { type Calendar, WEATHER_SEASONS } from '#shared/model';
import { withMonths } from '#shared/rules/time';
import { dispatch } from '../../store';
import {
  Button,
  Checkbox,
  Disclosure,
  IconButton,
  MenuButton,
  newId,
  NumberField,
  optionsOf,
  Panel,
  Row,
  Select,
  Table,
  TextField,
  type CommitResult,
} from '../../ui';
import { act } from '../../widgets';
import { Headings } from '../Headings';
import { changedAt, moved } from '../lists';
import { optionsFrom } from '../words';

const WEATHER_OPTIONS = optionsFrom(WEATHER_SEASONS, titled);

function commit(calendar: Calendar): CommitResult {
  return dispatch({ type: 'setCalendar', calendar });
}

/** For buttons and lists, which have no place of their own to show a refusal. */
function choose(calendar: Calendar): void {
  act({ type: 'setCalendar', calendar });
}

function Months({ calendar }: { calendar: Calendar }): ReactNode {
  const { months, seasons } = calendar;
  const changed = (index: number, changes: Partial<Calendar['months'][number]>): Calendar =>
    withMonths(calendar, changedAt(months, index, changes));
  const setMonths = (next: Calendar['months']): void => choose(withMonths(calendar, next));
  return (
    <>
      <Table label="Months">
        <Headings names={['Month', 'Days', 'Season']} wide={['Month', 'Season']} />
        <tbody>
          {months.map(({ name, days, seasonId }, index) => (
            <tr key={index}>
              <td>
                <TextField
                  label={`Name of month ${index + 1}`}
                  hideLabel
                  value={name}
                  onCommit={(value) => commit(changed(index, { name: value }))}
                />
              </td>
              <td>
                <NumberField
                  label={`Days in ${name}`}
                  hideLabel
                  width={64}
                  value={days}
                  onCommit={(value) => commit(changed(index, { days: value }))}
                />
              </td>
              <td>
                <Select
                  label={`Season of ${name}`}
                  hideLabel
                  options={optionsOf(seasons)}
                  value={seasonId}
                  onChange={(value) => choose(changed(index, { seasonId: value }))}
                />
              </td>
              <td data-fit>
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${name} earlier`}
                  isDisabled={index === 0}
                  onPress={() => setMonths(moved(months, index, index - 1))}
                />
                <IconButton
                  icon={Trash2}
                  label={`Remove ${name}`}
                  isDisabled={months.length === 1}
                  onPress={() => setMonths(months.toSpliced(index, 1))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Row gap={4}>
        <Button
          icon={Plus}
          adds
          onPress={() =>
            setMonths([
              ...months,
              ...months.slice(-1).map((last) => ({ ...last, name: `Month ${months.length + 1}` })),
            ])
          }
        >
          Add a month
        </Button>
        <Checkbox
          label="Gregorian leap years add a day to the second month"
          isSelected={calendar.leapYears}
          onChange={(leapYears) => choose({ ...calendar, leapYears })}
        />
      </Row>
    </>
  );
}

function Seasons({ calendar }: { calendar: Calendar }): ReactNode {
  const { months, seasons } = calendar;
  return (
    <>
      <Table label="Seasons">
        <Headings names={['Season', 'Has the weather of']} wide={['Season', 'Has the weather of']} />
        <tbody>
          {seasons.map(({ id, name, weather }, index) => (
            <tr key={id}>
              <td>
                <TextField
                  label={`Name of season ${index + 1}`}
                  hideLabel
                  value={name}
                  onCommit={(value) =>
                    commit({ ...calendar, seasons: changedAt(seasons, index, { name: value }) })
                  }
                />
              </td>
              <td>
                <Select
                  label={`Weather of ${name}`}
                  hideLabel
                  options={WEATHER_OPTIONS}
                  value={weather}
                  onChange={(value) =>
                    choose({ ...calendar, seasons: changedAt(seasons, index, { weather: value }) })
                  }
                />
              </td>
              <td>
                <IconButton
                  icon={Trash2}
                  label={`Remove ${name}`}
                  isDisabled={seasons.length === 1}
                  onPress={() => {
                    // Its months go to the season before it.
                    const heir = seasons.at(index - 1)?.id ?? id;
                    choose({
                      ...calendar,
                      seasons: seasons.toSpliced(index, 1),
                      months: months.map((month) =>
                        month.seasonId === id ? { ...month, seasonId: heir } : month,
                      ),
                    });
                  }}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Row>
        <Button
          icon={Plus}
          adds
          onPress={() =>
            choose({
              ...calendar,
              seasons: [...seasons, { id: newId(), name: 'New season', weather: 'spring' }],
            })
          }
        >
          Add a season
        </Button>
      </Row>
    </>
  );
}

function FirstDay({ calendar }: { calendar: Calendar }): ReactNode {
  const { start, months, weekdays } = calendar;
  const starting = (changes: Partial<Calendar['start']>): Calendar => ({
    ...calendar,
    start: { ...start, ...changes },
  });
  return (
    <Row align="start">
      <NumberField label="Day 1 falls on" value={start.day} onCommit={(day) => commit(starting({ day }))} />
      <Select
        label="Month"
        options={months.map(({ name }, value) => ({ value, label: name }))}
        value={start.month}
        onChange={(month) => choose(withMonths(starting({ month }), months))}
      />
      <NumberField label="Year" value={start.year} onCommit={(year) => commit(starting({ year }))} />
      <TextField
        label="Era"
        width={64}
        value={calendar.era}
        onCommit={(era) => commit({ ...calendar, era })}
      />
      {weekdays.length > 0 && (
        <Select
          label="Weekday"
          options={weekdays.map((label, value) => ({ value, label }))}
          value={start.weekday % weekdays.length}
          onChange={(weekday) => choose(starting({ weekday }))}
        />
      )}
    </Row>
  );
}

export function CalendarEditor({ calendar }: { calendar: Calendar }): ReactNode {
  const { months, seasons, weekdays } = calendar;
  const days = months.reduce((sum, month) => sum + month.days, 0);
  return (
    <Panel
      title="The calendar"
      icon={CalendarCog}
      actions={
        <MenuButton
          label="Use a preset"
          items={CALENDAR_PRESETS.map((preset) => ({
            label: preset.name,
            onAction: () => choose(preset.calendar),
          }))}
        />
      }
    >
      <FirstDay calendar={calendar} />
      <TextField
        label="Weekdays"
        description="In order, with commas between them. Leave it empty for none."
        value={weekdays.join(', ')}
        onCommit={(text) =>
          commit({
            ...calendar,
            weekdays: text
              .split(/[,;]/)
              .map((name) => name.trim())
              .filter(Boolean),
          })
        }
      />
      <Disclosure title="Months" summary={`${counted(months.length, 'month')}, ${counted(days, 'day')}`}>
        <Months calendar={calendar} />
      </Disclosure>
      <Disclosure title="Seasons" summary={seasons.map(({ name }) => name).join(', ')}>
        <Seasons calendar={calendar} />
      </Disclosure>
    </Panel>
  );
}
