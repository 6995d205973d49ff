import { counted, dayOf, formatNumber, formatTime } from '#shared/core';
import type { Campaign } from '#shared/model';
import { dayAndDate } from '#shared/rules/time';
import { type Option } from '../ui';

export function figure(value: number): string {
  return formatNumber(value, 1);
}

/** "16:00 today", "08:00 tomorrow" or "08:00 on day 9 (14 Thaw)". */
export function moment(campaign: Campaign, at: number): string {
  const near = ['today', 'tomorrow'][dayOf(at) - dayOf(campaign.clock)];
  return `${formatTime(at)} ${near ?? `on ${dayAndDate(campaign.calendar, at)}`}`;
}

/** "1 day", "2.5 days". */
export function daysInWords(days: number): string {
  const rounded = figure(Math.max(days, 0.1));
  return `${rounded} ${rounded === '1' ? 'day' : 'days'}`;
}

export function checksADay(checksPerDay: number): string {
  return checksPerDay === 0 ? 'no checks' : `${counted(checksPerDay, 'check')} a day`;
}

export function optionsFrom<Key extends string>(
  keys: readonly Key[],
  name: (key: Key) => string,
): Option<Key>[] {
  return keys.map((value) => ({ value, label: name(value) }));
}
