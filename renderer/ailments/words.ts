import { dayOf, formatSpan, formatTime, HOUR, signed } from '#shared/core';
import type { Campaign, Disease, Poison } from '#shared/model';
import { poisonThreat } from '#shared/rules/hazards';
import { featuresOf } from '#shared/rules/rulesets';

const IMMUNITY_WORDS = { full: 'survivors are immune', advantage: 'survivors have advantage', none: false };

export function summariseDisease({
  dc,
  resistible,
  incubation,
  contagious,
  medicineBonus,
  immunity,
}: Disease): string {
  return [
    `DC ${dc}`,
    !resistible && 'no save to resist',
    incubation !== '' && `shows in ${incubation} ${incubation === '1' ? 'day' : 'days'}`,
    contagious && 'contagious',
    medicineBonus > 0 ? `medicine ${signed(medicineBonus)}` : 'no medicine helps',
    IMMUNITY_WORDS[immunity],
  ]
    .filter(Boolean)
    .join(' · ');
}

export function summarisePoison(campaign: Campaign, poison: Poison): string {
  const damage = poison.damage === '' ? '' : `${poison.damage} damage. `;
  const threat = poisonThreat(campaign, poison);
  return featuresOf(campaign).halfSaves
    ? `${damage}Save, or ${threat}. DC ${poison.dc} to treat.`
    : `${damage}DC ${poison.dc}, or ${threat}.`;
}

/** "in 3 rounds" within the hour, else "today 18:00", "tomorrow 06:00" or "day 9, 06:00". */
export function formatWhen(clock: number, at: number): string {
  if (at <= clock) return 'now';
  if (at - clock < HOUR) return `in ${formatSpan(at - clock)}`;
  const day = ['today', 'tomorrow'][dayOf(at) - dayOf(clock)] ?? `day ${dayOf(at)},`;
  return `${day} ${formatTime(at)}`;
}
