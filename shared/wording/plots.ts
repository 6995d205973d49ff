import { counted, dayOf, formatTime } from '../core';
import type { OutbreakStage } from '../model';
import { eventsOf, figure, OFFSTAGE, SECRET, text } from './declare';

type NamedEffect =
  | { kind: 'outbreak'; place: string; disease: string; stage: OutbreakStage }
  | { kind: 'closeWay' | 'openWay' | 'reveal'; name: string };

export function plotEffectInWords(effect: NamedEffect): string {
  if (effect.kind === 'outbreak') return `${effect.disease} starts ${effect.stage} in ${effect.place}`;
  if (effect.kind === 'reveal') return `The players learn of ${effect.name}`;
  return `${effect.name} ${effect.kind === 'closeWay' ? 'closes' : 'opens'}`;
}

/** "in 16 days", by the dates, as a GM counts them. */
export function countdown(clock: number, at: number): string {
  const days = dayOf(at) - dayOf(clock);
  return days > 1 ? `in ${counted(days, 'day')}` : days === 1 ? 'tomorrow' : `today, ${formatTime(at)}`;
}

const housekeeping = eventsOf('ruling', OFFSTAGE);

export const PLOT_EVENTS = {
  reminder: eventsOf('reminder')({ text }, (e) => `Reminder: ${e.text}`, SECRET),
  plotMoved: housekeeping(
    { plot: text, days: figure },
    (e) => `The GM ${e.days < 0 ? 'hastens' : 'delays'} “${e.plot}” by ${counted(Math.abs(e.days), 'day')}`,
  ),
  plotStopped: eventsOf('reminder')({ plot: text }, (e) => `“${e.plot}” is stopped`, SECRET),
  repeatLost: eventsOf('reminder')(
    { reminder: text },
    (e) => `“${e.reminder}” no longer repeats, since the calendar has no such day`,
    SECRET,
  ),
};
