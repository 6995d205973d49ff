import { z } from 'zod';
import { edited, plain } from '../../core';
import { type Calendar, calendarSchema, leapSchema } from '../../model';
import type { Play } from '../../rules/engine';
import { leapsOf, withFirstDay, withLeaps, withMonths, withSeasons } from '../../rules/time';
import { checked, command } from '../command';
import { listCommand } from '../list-command';

function setCalendar({ campaign, journal }: Play, calendar: Calendar): void {
  campaign.calendar = checked(calendarSchema, plain(calendar));
  journal?.add('planEdit', { of: 'calendar' });
}

const { months, seasons, moons, start, ...wording } = calendarSchema.shape;

export const timeCommands = {
  setCalendar: command({ calendar: calendarSchema }, 'Change the calendar', (play, { calendar }) =>
    setCalendar(play, calendar),
  ),

  editCalendar: command(
    { changes: z.object(wording).partial() },
    'Change the calendar',
    (play, { changes }) => setCalendar(play, { ...play.campaign.calendar, ...changes }),
  ),

  /** Dates keep their weekdays and moons. A day past the end of a newly chosen month becomes its last. */
  setFirstDay: command({ changes: start.partial() }, 'Change the date of day 1', (play, { changes }) => {
    const calendar = plain(play.campaign.calendar);
    const asked = { ...calendar, start: { ...calendar.start, ...changes } };
    if ('day' in changes || asked.start.year === 0) checked(calendarSchema, asked);
    const moved = withFirstDay(calendar, asked.start);
    setCalendar(play, {
      ...moved,
      start: { ...moved.start, weekday: changes.weekday ?? moved.start.weekday },
    });
  }),

  editMonths: listCommand({
    noun: 'a month or festival',
    schema: months,
    get: ({ calendar }) => calendar.months,
    // `withMonths` follows the first day's month by identity, which checking the list does not keep.
    put: (play, _, { edit }) => {
      const { calendar } = play.campaign;
      setCalendar(play, withMonths(calendar, edited(calendar.months, edit)));
    },
  }),

  editLeaps: listCommand({
    noun: 'a leap rule',
    schema: z.array(leapSchema.extend({ month: start.shape.month })),
    nameOf: () => 'a leap rule',
    get: ({ calendar }) => leapsOf(calendar),
    put: (play, list) => setCalendar(play, withLeaps(plain(play.campaign.calendar), list)),
  }),

  editMoons: listCommand({
    noun: 'a moon',
    schema: moons,
    get: ({ calendar }) => calendar.moons,
    put: (play, list) => setCalendar(play, { ...play.campaign.calendar, moons: list }),
  }),

  editSeasons: listCommand({
    noun: 'a season',
    schema: seasons,
    get: ({ calendar }) => calendar.seasons,
    put: (play, list) => setCalendar(play, withSeasons(play.campaign.calendar, list)),
  }),
};
