export { dateOf, dayAndDate, daysInMonth, formatDate, placeInWeek, seasonOf } from './calendar';
export { marchEndsAt, nextDawn, nextMeal, reschedule, timeOfNote } from './daily';
export { withMonths, withSeasons } from './months';
export { raiseReminders } from './reminders';
