import { byId, dayOf } from '#shared/core';
import type { Attitude, Campaign, Person } from '#shared/model';
import { groupOfGuest } from '#shared/rules/people';
import { midSentence } from '#shared/wording';
import type { Tone } from '../ui';

export const ATTITUDE_TONES: Record<Attitude, Tone> = {
  hostile: 'bad',
  wary: 'warn',
  neutral: 'neutral',
  friendly: 'good',
  loyal: 'good',
};

/** "At Eelgate", "With the party", "Dead". Empty for nowhere in particular. */
export function whereNow(campaign: Campaign, person: Person): string {
  const [group, place] = [groupOfGuest(campaign, person), byId(campaign.world.places, person.placeId)];
  if (group) return `With ${midSentence(group.name)}`;
  if (person.isDead) return 'Dead';
  return place ? `At ${place.name}` : '';
}

/** "Met on day 3: Eelgate". */
export function meetingOf({ world }: Campaign, { met }: Person): string {
  if (!met) return '';
  const where = byId(world.places, met.placeId)?.name ?? met.where;
  return `Met on day ${dayOf(met.at)}${where && `: ${where}`}`;
}

export function factionsOf(people: readonly Person[]): string[] {
  return [...new Set(people.map(({ faction }) => faction))]
    .filter(Boolean)
    .sort((a, b) => a.localeCompare(b));
}

/** All that a search looks through besides the name. */
export function wordsOf({ line, faction, secret, notes }: Person): string {
  return [line, faction, secret, notes].filter(Boolean).join('\n');
}
