import { ask, type Play } from '../engine';

export function raiseReminders(play: Play): void {
  const { campaign, journal } = play;
  for (let next; (next = campaign.reminders[0]) && next.at <= campaign.clock; campaign.reminders.shift()) {
    journal?.add('reminder', { text: next.text });
    ask(play, { kind: 'reminder', text: next.text });
  }
}
