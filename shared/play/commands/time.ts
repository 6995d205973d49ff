import { putAll, refuse, removeWhere } from '../../core';
import { calendarSchema, id, reminderSchema } from '../../model';
import { command } from '../command';

export const timeCommands = {
  setCalendar: command(
    { calendar: calendarSchema },
    'Change the calendar',
    ({ campaign, journal }, { calendar }) => {
      campaign.calendar = calendar;
      journal?.add('ruling', 'The GM changes the calendar', { quiet: true, secret: true });
    },
  ),

  putReminder: command({ reminder: reminderSchema }, 'Set a reminder', ({ campaign }, { reminder }) => {
    if (reminder.at <= campaign.clock) refuse('That time has already passed.', 'invalid');
    putAll(campaign.reminders, [reminder]);
    campaign.reminders.sort((a, b) => a.at - b.at);
  }),

  removeReminder: command({ id }, 'Remove a reminder', ({ campaign }, { id }) => {
    removeWhere(campaign.reminders, (reminder) => reminder.id === id);
  }),
};
