import { z } from 'zod';
import { edited, plain } from '../../core';
import { type Calendar, calendarSchema } from '../../model';
import type { Play } from '../../rules/engine';
import { withMonths, withSeasons } from '../../rules/time';
import { checked, command } from '../command';
import { listCommand } from '../list-command';

function setCalendar({ campaign, journal }: Play, calendar: Calendar): void {
  campaign.calendar = checked(calendarSchema, plain(calendar));
  journal?.add('planEdit', { of: 'calendar' });
}

const { months, seasons, start, ...wording } = calendarSchema.shape;

export const timeCommands = {
  setCalendar: command({ calendar: calendarSchema }, 'Change the calendar', (play, { calendar }) =>
    setCalendar(play, calendar),
  ),

  editCalendar: command(
    { changes: z.object(wording).partial() },
    'Change the calendar',
    (play, { changes }) => setCalendar(play, { ...play.campaign.calendar, ...changes }),
  ),

  /** A day past the end of a newly chosen month becomes its last. */
  setFirstDay: command({ changes: start.partial() }, 'Change the date of day 1', (play, { changes }) => {
    const calendar = plain(play.campaign.calendar);
    Object.assign(calendar.start, changes);
    setCalendar(play, 'month' in changes ? withMonths(calendar, calendar.months) : calendar);
  }),

  editMonths: listCommand({
    noun: 'a month',
    schema: months,
    get: ({ calendar }) => calendar.months,
    // `withMonths` follows the first day's month by identity, which checking the list does not keep.
    put: (play, _, { edit }) => {
      const { calendar } = play.campaign;
      setCalendar(play, withMonths(calendar, edited(calendar.months, edit)));
    },
  }),

  editSeasons: listCommand({
    noun: 'a season',
    schema: seasons,
    get: ({ calendar }) => calendar.seasons,
    put: (play, list) => setCalendar(play, withSeasons(play.campaign.calendar, list)),
  }),
};
