export {
  type CalendarDate,
  dateOf,
  dateOn,
  dayAndDate,
  dayOfDate,
  daysInMonth,
  formatDate,
  seasonOf,
  weekdayOn,
} from './calendar';
export { nextDayMatching, patternInWords } from './day-patterns';
export { litShare, type MoonPhase, PHASE_NAMES, phaseOn } from './moons';
export { marchEndsAt, nextDawn, nextMeal, reschedule, timeOfNote } from './daily';
export { withMonths, withSeasons } from './months';
export { firstFitting, nextRound, remindersBetween, repeatInWords } from './repeats';
