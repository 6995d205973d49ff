import { HOUR, peek, plain } from '../../core';
import type { PromptOf, Reminder } from '../../model';
import { ask, newId, type Play } from '../engine';
import { nextRound } from '../time';
import { effectInWords, takeEffect } from './effects';
import { moveStages, nameOfReminder, setReminders } from './stages';

/** A plot that still goes by the first words of this stage does not say them twice. */
function textOf({ plot, text }: Reminder): string {
  return plot && plot.name !== nameOfReminder({ text }) ? `${plot.name}: ${text}` : text;
}

export function askReminder(play: Play, reminder: Reminder): void {
  const { text, isDeadline, shortName, plot } = reminder;
  const effects = play.journal && reminder.effects?.map((effect) => effectInWords(play.campaign, effect));
  const again = play.journal && plain({ text, isDeadline, shortName, plot });
  ask(play, { kind: 'reminder', text: textOf(reminder), again, ...(effects?.length && { effects }) });
}

/** Its effects have happened, so only its words come again. The later stages of its plot wait as many whole days. */
export function putOff(play: Play, prompt: PromptOf<'reminder'>, hours: number): void {
  const { campaign } = play;
  const reminder = {
    ...plain(prompt.again ?? { text: prompt.text }),
    id: newId(play),
    at: campaign.clock + (hours % 24) * HOUR,
  };
  setReminders(campaign, [reminder, ...peek(campaign.reminders)]);
  moveStages(campaign, reminder, Math.floor(hours / 24));
}

/** Each does what it does, stops the clock, and is set again if it repeats. */
export function raise(play: Play, due: readonly Reminder[]): void {
  const { campaign, journal } = play;
  const ids = new Set(due.map(({ id }) => id));
  const again = due.flatMap((reminder) => nextRound(campaign.calendar, reminder) ?? []);
  setReminders(campaign, [...peek(campaign.reminders).filter(({ id }) => !ids.has(id)), ...again]);
  for (const reminder of due) {
    journal?.add('reminder', { text: textOf(reminder) });
    for (const effect of reminder.effects ?? []) takeEffect(play, effect);
    askReminder(play, reminder);
  }
}

export function raiseReminders(play: Play): void {
  const { reminders, clock } = play.campaign;
  if ((reminders[0]?.at ?? Infinity) <= clock)
    raise(
      play,
      peek(reminders).filter(({ at }) => at <= clock),
    );
}
