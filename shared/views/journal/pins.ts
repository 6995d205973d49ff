import { stripMarkup } from '../../core/text';
import type { Entry, EntryKind, Point, World } from '../../model';
import { eventOf } from '../../wording';
import { hexAt, hexKey, reshaped } from '../../world';
import { asPlayed } from './as-played';

/** What happened in one hex. */
export interface Pin<Told extends Entry = Entry> {
  id: string;
  /** The gravest entry, and where it happened. */
  chief: Told;
  at: Point;
  /** What happened, as plain text. */
  gist: string;
  entries: Told[];
}

const GRAVEST_LAST: readonly EntryKind[] = ['note', 'encounter', 'fight', 'death'];

function gistOf(entry: Entry): string {
  const event = eventOf(entry);
  return stripMarkup(((event?.type === 'tableRoll' && event.result) || entry.text).slice(0, 200));
}

/** The latest first. */
export function pinsOf<Told extends Entry>(
  { map, mapsLeft = 0, reshapes = [] }: Pick<World, 'map' | 'mapsLeft' | 'reshapes'>,
  entries: readonly Told[],
): Pin<Told>[] {
  if (!map) return [];
  const pins = new Map<string, Omit<Pin<Told>, 'gist'>>();
  // It only leaves entries out.
  for (const entry of asPlayed(entries.filter(({ kind }) => GRAVEST_LAST.includes(kind))) as Told[]) {
    const { onMap, kind, text } = entry;
    const mapsAgo = mapsLeft - (onMap?.mapsLeft ?? 0);
    if (!onMap || mapsAgo < 0 || mapsAgo > reshapes.length || text === '') continue;
    const at = reshapes.slice(reshapes.length - mapsAgo).reduce<Point>(reshaped, onMap);
    const id = hexKey(hexAt(map.grid, at));
    const pin = pins.get(id) ?? { id, chief: entry, at, entries: [] };
    if (GRAVEST_LAST.indexOf(kind) >= GRAVEST_LAST.indexOf(pin.chief.kind))
      Object.assign(pin, { chief: entry, at });
    pin.entries.push(entry);
    pins.delete(id);
    pins.set(id, pin);
  }
  return [...pins.values()].reverse().map((pin) => ({ ...pin, gist: gistOf(pin.chief) }));
}
