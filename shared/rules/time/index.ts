export {
  dateOn,
  dayAndDate,
  dayOfDate,
  daysInMonth,
  formatDate,
  runningWeekday,
  seasonOf,
  weekdayOn,
} from './calendar';
export { isMoonlit, moonDay, moonInWords, nextQuarter, phaseOn, turnOn } from './moons';
export { marchEndsAt, nextDawn, nextMeal, reschedule, timeOfNote } from './daily';
export { firstFitting, nextRound, remindersBetween, repeatInWords } from './repeats';
export {
  leapsOf,
  nextLeapYears,
  startingOn,
  withFirstDay,
  withLeaps,
  withMonths,
  withSeasons,
} from './months';
export { monthPage, type MonthRun } from './month-page';
