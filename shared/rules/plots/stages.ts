import { DAY, peek, refuse } from '../../core';
import { type Campaign, LAST_SECOND, type Reminder } from '../../model';

const LONGEST_NAME = 40;

/** Those of one moment keep their order. */
export function setReminders(campaign: Campaign, reminders: readonly Reminder[]): void {
  campaign.reminders = reminders.toSorted((a, b) => a.at - b.at);
}

/** Its own short name, or else its first few words. */
export function nameOfReminder({ shortName, text }: Pick<Reminder, 'shortName' | 'text'>): string {
  const [sentence = ''] = text.trim().split(/[.!?](?:\s|$)|\n/, 1);
  const cut = sentence.slice(0, LONGEST_NAME + 1).replace(/\s+\S*$|.$/u, '…');
  return shortName ?? ((sentence.length > LONGEST_NAME ? cut : sentence).trim() || 'Reminder');
}

/** Each plot's stages, and each lone reminder by itself, in the order in which they begin. */
export function plotsOf(reminders: readonly Reminder[]): [Reminder, ...Reminder[]][] {
  const plots = new Map<string | Reminder, [Reminder, ...Reminder[]]>();
  for (const reminder of reminders) {
    const key = reminder.plot?.id ?? reminder;
    if (!plots.get(key)?.push(reminder)) plots.set(key, [reminder]);
  }
  return [...plots.values()];
}

export function stagesOf({ reminders }: Campaign, plotId: string): Reminder[] {
  return peek(reminders).filter(({ plot }) => plot?.id === plotId);
}

/** Moves a stage, and those after it in its plot, by so many days. */
export function moveStages(campaign: Campaign, stage: Reminder, days: number): void {
  const stages = stage.plot ? stagesOf(campaign, stage.plot.id) : [stage];
  const place = stages.findIndex(({ id }) => id === stage.id);
  const moved = ({ at }: Reminder): number => at + days * DAY;
  const overtaken = stages.slice(0, place).findLast(({ at, repeats }) => !repeats && at > moved(stage));
  if (overtaken) refuse(`That would be before “${nameOfReminder(overtaken)}”. Hasten that stage instead.`);
  if (moved(stages.at(-1) ?? stage) > LAST_SECOND) refuse('The clock runs for ten thousand years at most.');
  const ids = new Set(stages.slice(place).map(({ id }) => id));
  setReminders(
    campaign,
    peek(campaign.reminders).map((each) => (ids.has(each.id) ? { ...each, at: moved(each) } : each)),
  );
}
