import { counted } from './words';

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

/** Days count from 1. */
export function dayOf(clock: number): number {
  return Math.floor(clock / DAY) + 1;
}

/** The clock's reading at an hour of a day. */
export function timeOn(day: number, hour: number): number {
  return (day - 1) * DAY + Math.round(hour * HOUR);
}

/** The first time after `clock` that it is this hour. */
export function nextHour(clock: number, hour: number): number {
  const today = clock - (clock % DAY) + hour * HOUR;
  return today > clock ? today : today + DAY;
}

/** "08:00". Seconds matter only to a scene played by the round, and show only when there are some. */
export function formatTime(clock: number, { seconds = false } = {}): string {
  const time = clock % DAY;
  const parts = [Math.floor(time / HOUR), Math.floor((time % HOUR) / MINUTE)];
  if (seconds && time % MINUTE !== 0) parts.push(time % MINUTE);
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

const UNITS = [
  [DAY, 'day'],
  [HOUR, 'hour'],
  [MINUTE, 'minute'],
  [ROUND, 'round'],
] as const;

/** A span in its two largest units: "1 day 4 hours", "3 rounds". */
export function formatSpan(seconds: number): string {
  const parts: string[] = [];
  let left = seconds;
  for (const [size, unit] of UNITS) {
    if (left >= size) parts.push(counted(Math.floor(left / size), unit));
    left %= size;
  }
  return parts.slice(0, 2).join(' ') || counted(seconds, 'second');
}

export function formatMinutes(minutes: number): string {
  return formatSpan(minutes * MINUTE);
}
