import { DAY, HOUR } from '../../core';
import { rollDie } from '../../core/dice';
import { groundOf } from '../../world';
import type { Play } from '../engine';

const HOURS_A_DAY = DAY / HOUR;

/** The first whole hour of a part, where each day is cut into `perDay` parts. Both count from the first day's dawn. */
export function firstHourOf(part: number, perDay: number): number {
  return Math.ceil((part * HOURS_A_DAY) / perDay);
}

/**
 * Has the dice pick the hour of the next encounter check, unless they have. In country with another number of checks
 * the day is cut anew, and an hour that has gone by brings no check. So each country checks as often as it should,
 * however briefly the group is in it.
 */
export function pickCheckHour({ campaign, random }: Play): void {
  const { clock, nextCheck } = campaign;
  const perDay = groundOf(campaign).checksPerDay;
  if (perDay === 0) {
    if (nextCheck) campaign.nextCheck = null;
    return;
  }
  const isSameCut = nextCheck?.perDay === perDay;
  if (isSameCut && nextCheck.at > clock) return;
  const dawn = campaign.rules.day.dawn * HOUR;
  const hour = Math.floor((clock - dawn) / HOUR);
  // A check that has just fallen was its part's one.
  let part = Math.floor((hour * perDay) / HOURS_A_DAY) + (isSameCut ? 1 : 0);
  for (let at = clock; at <= clock; part++) {
    const first = firstHourOf(part, perDay);
    at = dawn + (first + rollDie(firstHourOf(part + 1, perDay) - first, random) - 1) * HOUR;
    if (at > clock) campaign.nextCheck = { at, perDay };
  }
}
