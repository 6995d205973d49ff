import { ask } from '../engine/prompts';
import type { Turn } from '../engine/turn';

export function raiseReminders(turn: Turn): void {
  const { campaign, journal } = turn;
  for (let next; (next = campaign.reminders[0]) && next.at <= campaign.clock; campaign.reminders.shift()) {
    journal?.add('reminder', `Reminder: ${next.text}`, { secret: true });
    ask(turn, { kind: 'reminder', text: next.text });
  }
}
