import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, counted, DAY, dayOf, mustFind, peek, refuse, removeWhere } from '../../core';
import { type Campaign, id, name, type Reminder, reminderSchema, whole } from '../../model';
import { holdClock, promptId, takePrompt } from '../../rules/engine';
import {
  effectInWords,
  moveStages,
  nameOfReminder,
  putOff,
  raise,
  raiseReminders,
  setReminders,
  stagesOf,
} from '../../rules/plots';
import { firstFitting } from '../../rules/time';
import { command } from '../command';

function reminderOf({ reminders }: Campaign, reminderId: string): Reminder {
  return mustFind(peek(reminders), reminderId, 'reminder');
}

function plotOf(campaign: Campaign, plotId: string): NonNullable<Reminder['plot']> {
  return stagesOf(campaign, plotId)[0]?.plot ?? refuse('That plot is over.', 'missing');
}

/** A reminder that is newly tied to a weekday, a date or a moon waits for the first day that fits. */
function timeOf({ calendar }: Campaign, { at, repeats }: Reminder, old: Reminder | undefined): number {
  if (!repeats || repeats.kind === 'days' || isEqual(repeats, old?.repeats)) return at;
  return firstFitting(calendar, repeats, at) ?? refuse('The calendar has no such day.', 'invalid');
}

/** The plot of a reminder, which grows into one if it is alone. */
function plotAround(campaign: Campaign, reminderId: string): NonNullable<Reminder['plot']> {
  const reminder = mustFind(campaign.reminders, reminderId, 'reminder');
  reminder.plot ??= { id: reminder.id, name: nameOfReminder(reminder) };
  return { ...reminder.plot };
}

export const plotCommands = {
  /** It is a stage of the plot of the reminder that it `follows`. One that is changed stays in its plot. */
  putReminder: command(
    { reminder: reminderSchema.omit({ plot: true }), follows: id.optional() },
    ({ follows }) => (follows === undefined ? 'Set a reminder' : 'Add a stage'),
    ({ campaign }, { reminder, follows }) => {
      if (reminder.at <= campaign.clock) refuse('That time has already passed.', 'invalid');
      for (const effect of reminder.effects ?? []) effectInWords(campaign, effect);
      const old = byId(peek(campaign.reminders), reminder.id);
      const plot = follows === undefined ? old?.plot : plotAround(campaign, follows);
      const put = { ...reminder, at: timeOf(campaign, reminder, old), ...(plot && { plot }) };
      const all = peek(campaign.reminders);
      setReminders(campaign, old ? all.map((each) => (each.id === put.id ? put : each)) : [...all, put]);
    },
  ),

  removeReminder: command({ id }, 'Remove a reminder', ({ campaign }, { id }) => {
    removeWhere(campaign.reminders, (reminder) => reminder.id === id);
  }),

  /** Delays a reminder, or with fewer than no days hastens it. The later stages of its plot move with it. */
  moveReminder: command(
    { id, days: whole(-3_650_000, 3_650_000) },
    ({ days }) => `${days < 0 ? 'Hasten' : 'Delay'} by ${counted(Math.abs(days), 'day')}`,
    (play, { id, days }) => {
      const { campaign, journal } = play;
      const reminder = reminderOf(campaign, id);
      if (reminder.at + days * DAY <= campaign.clock)
        refuse('That time has already passed. Use “Make it happen now”.');
      moveStages(campaign, reminder, days);
      if (reminder.plot && days !== 0) journal?.add('plotMoved', { plot: reminder.plot.name, days });
    },
  ),

  /** Answers a reminder that has fallen due with "later". */
  putOffReminder: command(
    { promptId, hours: whole(1, 8760) },
    'Put off a reminder',
    (play, { hours, ...answer }) => {
      putOff(play, takePrompt(play.campaign, 'reminder', answer), hours);
      holdClock(play);
    },
  ),

  /** The later stages of its plot come as many days sooner. */
  raiseReminder: command({ id }, 'Make it happen now', (play, { id }) => {
    const { campaign } = play;
    const reminder = reminderOf(campaign, id);
    const waiting =
      reminder.plot &&
      stagesOf(campaign, reminder.plot.id).find((stage) => stage.id === id || !stage.repeats);
    if (waiting && waiting.id !== id) refuse(`“${nameOfReminder(waiting)}” comes first.`);
    moveStages(campaign, reminder, dayOf(campaign.clock) - dayOf(reminder.at));
    raise(play, [reminderOf(campaign, id)]);
    raiseReminders(play);
  }),

  renamePlot: command({ id, name }, 'Rename a plot', ({ campaign }, { id, name }) => {
    plotOf(campaign, id);
    for (const { plot } of campaign.reminders) if (plot?.id === id) plot.name = name;
  }),

  /** What its earlier stages did stays done. */
  stopPlot: command(
    { id },
    ({ id }, campaign) => `Stop ${plotOf(campaign, id).name}`,
    ({ campaign, journal }, { id }) => {
      journal?.add('plotStopped', { plot: plotOf(campaign, id).name });
      removeWhere(campaign.reminders, ({ plot }) => plot?.id === id);
    },
  ),
};
