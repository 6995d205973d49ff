import type { Entry } from '../../model';

const NOT_NEWS: readonly Entry['kind'][] = ['travel', 'weather', 'session'];

/** What happened to a group during a visit to a place, less the routine and its coming and going. */
export function happenedOn<Told extends Entry>(
  { groupId, from, until }: { groupId: string; from: number; until: number | null },
  entries: readonly Told[],
): Told[] {
  return entries.filter(
    ({ at, group, quiet, kind, text }) =>
      (group?.id ?? groupId) === groupId &&
      at >= from &&
      at <= (until ?? at) &&
      !quiet &&
      text !== '' &&
      !NOT_NEWS.includes(kind),
  );
}
