import { dayOf, nextHour, timeOn } from '../../core';
import type { Campaign, Day } from '../../model';
import { campaignsOf } from '../../world';

// Dawn and the meal come exactly once a day, even on a day when the GM moves their hours.

/** Dawn ends the long rest, and brings the weather and the morning's saves. */
export function nextDawn({ clock, rules, rescheduled }: Campaign): number {
  return rescheduled && rescheduled.dawn > clock ? rescheduled.dawn : nextHour(clock, rules.day.dawn);
}

export function nextMeal({ clock, rules, rescheduled }: Campaign): number {
  return rescheduled && rescheduled.meal > clock ? rescheduled.meal : nextHour(clock, rules.day.meal);
}

/** The second of the clock at which a day's march ends: today's, unless told another. */
export function marchEndsAt({ journey, rules, clock }: Campaign, day = dayOf(clock)): number {
  return journey.march?.day === day ? journey.march.endsAt : timeOn(day, rules.day.halt);
}

/** A march is a day's miles whatever its hours, so one that has begun goes on for the share of it that is left. */
function rescheduleMarch(campaign: Campaign, { setOut, halt }: Day): void {
  const { clock, journey, rules } = campaign;
  const [day, old] = [dayOf(clock), rules.day];
  if (clock <= timeOn(day, old.setOut) || (setOut === old.setOut && halt === old.halt)) return;
  const ends = marchEndsAt(campaign);
  const left = Math.round(((ends - clock) * (halt - setOut)) / (old.halt - old.setOut));
  const endsAt = left > 0 ? Math.max(clock, timeOn(day, setOut)) + left : ends;
  journey.march = { day, endsAt: Math.min(endsAt, timeOn(day + 1, 0) - 1) };
}

/**
 * Call it before the hours change. The next dawn and meal keep their days and take the new hours. If that hour has
 * gone by, they come as soon as the clock moves.
 */
export function reschedule(campaign: Campaign, hours: Day): void {
  const moved = (at: number, hour: number): number => Math.max(campaign.clock + 1, timeOn(dayOf(at), hour));
  campaign.rescheduled = {
    dawn: moved(nextDawn(campaign), hours.dawn),
    meal: moved(nextMeal(campaign), hours.meal),
  };
  for (const each of campaignsOf(campaign)) rescheduleMarch(each, hours);
}

/** A note about today is written now, and one about an earlier day at that day's end. */
export function timeOfNote({ clock, rules }: Campaign, day: number): number {
  return day === dayOf(clock) ? clock : timeOn(day, rules.day.sleep);
}
