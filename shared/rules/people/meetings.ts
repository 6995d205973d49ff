import { byId, dayOf, peek, removeWhere } from '../../core';
import type { Campaign, Person } from '../../model';
import { currentPlace, groundOf, wholeOf } from '../../world';
import type { Play } from '../engine';
import { visitsTo } from '../places';

type Meeting = NonNullable<Person['met']>;

export function hasMet({ known }: Campaign, id: string): boolean {
  return peek(known.people)?.includes(id) === true;
}

/** Those whom the group has met, in that order. */
export function peopleMet({ known, world }: Campaign): Person[] {
  return (known.people ?? []).flatMap((id) => byId(world.people, id) ?? []);
}

/** Who is at a place, and who else was first met there. */
export function peopleAt({ world }: Campaign, placeId: string): { here: Person[]; gone: Person[] } {
  const isHere = (person: Person): boolean => person.placeId === placeId && !person.isDead;
  return {
    here: world.people.filter(isHere),
    gone: world.people.filter((person) => person.met?.placeId === placeId && !isHere(person)),
  };
}

function placeAt(campaign: Campaign, at: number): string | undefined {
  const { world, groupId, formerly } = campaign;
  const now = currentPlace(campaign)?.id;
  const [stay] = now === undefined ? [] : visitsTo(campaign, now);
  if (at === campaign.clock || (stay && stay.from <= at)) return now;
  return peek(world.visits).findLast(
    (visit) => visit.from <= at && at <= visit.until && [groupId, ...formerly].includes(visit.groupId),
  )?.placeId;
}

/** Where the group was at a moment, as far as its visits and this journey tell. */
export function whereAt(campaign: Campaign, at: number): Meeting {
  const { journey, world } = campaign;
  const place = byId(world.places, placeAt(campaign, at) ?? null);
  if (place) return { at, placeId: place.id, where: place.name };
  const leg = journey.behind.find(({ endedAt = 0 }) => at < endedAt) ?? groundOf(campaign);
  return { at, placeId: null, where: at < journey.startedAt ? '' : leg.name };
}

/**
 * The group learns a name and a public line. The card keeps the first meeting of any group, and someone who is
 * elsewhere now is only heard of, and can still be met.
 */
export function meetPerson({ campaign, journal }: Play, person: Person, at = campaign.clock): void {
  const meeting = whereAt(campaign, at);
  const isElsewhere = at === campaign.clock && person.placeId !== null && person.placeId !== meeting.placeId;
  if (!hasMet(campaign, person.id)) (campaign.known.people ??= []).push(person.id);
  else if (person.met || isElsewhere) return;
  if (isElsewhere) return journal?.add('personHeardOf', { person: person.name, line: person.line });
  person.met ??= meeting;
  const day = dayOf(at) < dayOf(campaign.clock) ? dayOf(at) : null;
  journal?.add('personMet', { person: person.name, line: person.line, day });
}

/** No group has met them after all. */
export function unmeet(campaign: Campaign, person: Person): void {
  for (const { known } of wholeOf(campaign).groups) removeWhere(known.people ?? [], (id) => id === person.id);
  delete person.met;
}
