import type { Campaign } from '../model';
import { dayOf, timeOn } from './units';

/** What happens exactly once a day. Dawn ends the long rest and brings the weather and the morning's saves. */
export type DailyEvent = 'dawn' | 'meal';

export function timeToday({ clock, rules, movedDay }: Campaign, event: DailyEvent): number {
  const today = dayOf(clock);
  return movedDay?.day === today ? movedDay[event] : timeOn(today, rules.day[event]);
}

export function nextTimeOf(campaign: Campaign, event: DailyEvent): number {
  const { clock, rules } = campaign;
  const today = timeToday(campaign, event);
  return today > clock ? today : timeOn(dayOf(clock) + 1, rules.day[event]);
}

/**
 * Settles today's events before the hours change. One that is over stays over, and one whose new hour has gone by
 * comes as soon as the clock moves.
 */
export function moveToday(campaign: Campaign, hours: Record<DailyEvent, number>): void {
  const { clock } = campaign;
  const day = dayOf(clock);
  const timeOf = (event: DailyEvent): number => {
    const was = timeToday(campaign, event);
    return was <= clock ? was : Math.max(clock + 1, timeOn(day, hours[event]));
  };
  campaign.movedDay = { day, dawn: timeOf('dawn'), meal: timeOf('meal') };
}
