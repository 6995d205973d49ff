import { byId, dayOf, timeOn } from '../../core';
import type { Campaign, Entry, Visit } from '../../model';
import { visitsTo } from '../../rules/places';
import { eventOf } from '../../wording';
import { currentPlace } from '../../world';

/** What is known of a group's day. */
export interface DayLived {
  weather?: string;
  /** Of a march that ended in a halt on the road. */
  miles?: number;
  /** The places at which it spent any of the day, in order. */
  places: string[];
  /** Where it ended the day, if at no place: the one that it had left, and the one that it next reached. */
  road?: { from: string; to?: string };
}

type Stay = Pick<Visit, 'from' | 'until'> & { name: string };

function staysOf(campaign: Campaign): Stay[] {
  const { world, groupId, formerly, clock } = campaign;
  const here = currentPlace(campaign);
  const [present] = here ? visitsTo(campaign, here.id) : [];
  const own = [
    ...world.visits.filter(
      (visit) => visit.groupId === groupId && !(visit.placeId === here?.id && visit.from === present?.from),
    ),
    ...(present ? [{ ...present, until: clock }] : []),
  ];
  // Scouts who take the main party in again had no visits of their own before they parted.
  const since = own[0]?.from ?? clock;
  const earlier = world.visits.filter((visit) => visit.from < since && formerly.includes(visit.groupId));
  return [...earlier, ...own].map(({ placeId, from, until }) => ({
    name: byId(world.places, placeId)?.name ?? '',
    from,
    until,
  }));
}

function whereOn(stays: Stay[], begins: number, ends: number): DayLived {
  const there = stays.filter(({ from, until }) => from <= ends && until >= begins);
  const places = there.map(({ name }) => name).filter((name, index, all) => name !== all[index - 1]);
  const last = stays.findLastIndex(({ from }) => from <= ends);
  const left = stays[last];
  return left && left.until < ends
    ? { places, road: { from: left.name, to: stays[last + 1]?.name } }
    : { places };
}

/**
 * The days from `first` to `last` that the group in view has lived, by their number. Nothing is stored for this: the
 * world remembers its visits, and the journal its weather and marches.
 */
export function daysLived(
  campaign: Campaign,
  entries: readonly Entry[],
  first: number,
  last: number,
): Map<number, DayLived> {
  const { clock, groupId } = campaign;
  const stays = staysOf(campaign);
  const days = new Map<number, DayLived>();
  for (let day = Math.max(1, first); day <= Math.min(last, dayOf(clock)); day++)
    days.set(day, whereOn(stays, timeOn(day, 0), Math.min(clock, timeOn(day + 1, 0) - 1)));
  for (const entry of entries) {
    const day = days.get(dayOf(entry.at));
    if (!day || (entry.kind !== 'weather' && entry.kind !== 'travel')) continue;
    if ((entry.group?.id ?? groupId) !== groupId) continue;
    const event = eventOf(entry);
    if (event?.type === 'halt') day.miles = event.miles;
    // An entry of the first release has no event, and is quoted.
    if (entry.kind === 'weather') day.weather = event?.type === 'weather' ? event.sky : entry.text;
  }
  const today = days.get(dayOf(clock));
  if (today) today.weather = campaign.weather.name;
  return days;
}
