export { followCalendar } from './calendar-edits';
export { mayFindWayClosed, reopensAt } from './closures';
export { effectInWords } from './effects';
export { packPlots, unpackPlots } from './packing';
export { askReminder, putOff, raise, raiseReminders } from './raising';
export { moveStages, nameOfReminder, plotsOf, setReminders, stagesOf } from './stages';
