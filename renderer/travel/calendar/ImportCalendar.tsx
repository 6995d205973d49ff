import type { ReactNode } from 'react';
import { dayOf, formatNumber, listed, type Refusal, timeOn } from '#shared/core';
import type { CalendarOptions } from '#shared/io/import';
import type { Calendar } from '#shared/model';
import { formatDate, leapsOf, moonInWords, nextLeapYears, seasonOf, startingOn } from '#shared/rules/time';
import { type Brought, ImportDialog, IntakeFields, Problems, SourceSections, useIntake } from '../../intake';
import { dispatch, useCampaign } from '../../store';
import { Notice, Select, Table, Text, toast } from '../../ui';
import { byIndex, yearInWords } from './MonthsEditor';

const OPTIONS: CalendarOptions = {};

function Preview({ calendar }: { calendar: Calendar }): ReactNode {
  const { months, weekdays, weeksRestart, seasons, moons, start } = calendar;
  const rows = {
    'Today becomes': `${formatDate(calendar, 0, 'long')}, in ${seasonOf(calendar, 0).name}`,
    Year: `${yearInWords(calendar)}: ${months.map(({ name, days }) => `${name} ${days}`).join(', ')}`,
    Week: weekdays.join(', ') + (weeksRestart ? '. It starts again each month.' : ''),
    'Leap years': leapsOf(calendar)
      .map((leap) => {
        const years = nextLeapYears(calendar, leap, start.year, 3).join(', ');
        return `${months[leap.month]?.name} ${leap.days < 0 ? 'loses' : 'gains'} ${Math.abs(leap.days)} in ${years}…`;
      })
      .join(' '),
    Seasons: listed(seasons.map(({ name }) => name)),
    Moons: moons
      .map((moon) => `${moonInWords(moon, 1)}, in a cycle of ${formatNumber(moon.cycle)} days`)
      .join('. '),
  };
  return (
    <Table label="The calendar that was read" columns={[{ name: 'Part', fit: true }, 'As read']}>
      {Object.entries(rows).map(([name, text]) => (
        <tr key={name}>
          <th scope="row" data-fit>
            {name}
          </th>
          <td style={{ overflowWrap: 'anywhere' }}>{text || 'None'}</td>
        </tr>
      ))}
    </Table>
  );
}

/** Takes a calendar from another tool. Its current date becomes today's. */
export function ImportCalendar({ brought, onClose }: { brought?: Brought; onClose: () => void }): ReactNode {
  const today = useCampaign(({ clock }) => dayOf(clock));
  const intake = useIntake('calendar', OPTIONS, brought);
  const readable = intake.readings.filter(({ read }) => read.calendar);
  const calendar = readable.length === 1 ? readable[0]?.read.calendar : undefined;

  function keep(): Refusal | undefined {
    if (!calendar) return undefined;
    const refusal = dispatch({ type: 'setCalendar', calendar: startingOn(calendar, 2 - today) });
    if (refusal) return refusal;
    toast(`Today is ${formatDate(calendar, timeOn(1, 0), 'long')}.`, { tone: 'good' });
    onClose();
    return undefined;
  }

  return (
    <ImportDialog
      noun="calendar"
      title="Import a calendar"
      count={calendar ? 1 : 0}
      chosen="the calendar"
      intake={intake}
      onKeep={keep}
      onClose={onClose}
    >
      <IntakeFields intake={intake} label="Paste a calendar" example='{ "calendars": […] }'>
        JSON exported from Foundry’s Simple Calendar or from Fantasy-Calendar
      </IntakeFields>
      {readable.length > 1 && (
        <Notice tone="warn">A campaign has one calendar. Leave out all but one of these.</Notice>
      )}
      <SourceSections intake={intake}>
        {({ key, options, read }) => (
          <>
            {read.names.length > 1 && (
              <Select
                label="Which of its calendars"
                options={byIndex(read.names)}
                value={options.index ?? 0}
                onChange={(index) => intake.correct(key, { index })}
              />
            )}
            <Problems problems={read.problems} />
            {read.calendar && (
              <>
                <Preview calendar={read.calendar} />
                <Text size="small" tone="faint">
                  From {read.format}. It replaces your calendar. The clock stays at its hour of day {today}.
                </Text>
              </>
            )}
          </>
        )}
      </SourceSections>
    </ImportDialog>
  );
}
