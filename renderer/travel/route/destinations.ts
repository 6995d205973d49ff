import { Hexagon, type LucideIcon } from 'lucide-react';
import { oneLine, stripMarkup } from '#shared/core/text';
import type { Campaign } from '#shared/model';
import { destinationsOf, type Goal, type KeyedHex, keyedHexCalled, nearestNotes } from '#shared/views/routes';
import { search } from '../../shell/search';
import { PLACE_LOOKS } from '../../widgets';
import { daysInWords } from '../words';

/** A line of Go to: a place or a hex. */
export interface Destination {
  id: string;
  label: string;
  kind: string;
  /** A hex's note, which is searched too. */
  notes?: string;
  icon: LucideIcon;
  goal: Goal;
  /** Asked only of the lines that are shown. */
  detail: () => string;
}

const MOST_SHOWN = 40;
const MOST_HEXES_SHOWN = 20;

function howFar(days: number | null, { world }: Campaign): string {
  if (days === null)
    return world.ways.some(({ closed }) => closed) ? 'over water or a closed way' : 'over water';
  return days === Infinity ? 'no known way' : days === 0 ? 'here' : daysInWords(days);
}

function toHex({ number, centre, country, note }: KeyedHex): Destination {
  return {
    id: `hex ${number}`,
    label: `Hex ${number}`,
    kind: '',
    notes: note,
    icon: Hexagon,
    goal: centre,
    detail: () => oneLine(stripMarkup(note.slice(0, 200))) || (country?.name ?? ''),
  };
}

/** Gives the lines for what is typed: the hex of that number, then places, then hexes with notes. */
export function finderOf(campaign: Campaign): (typed: string) => Destination[] {
  const { places, daysTo } = destinationsOf(campaign);
  const toPlaces = places.map(({ id, name, kind }): Destination => ({
    id,
    label: name,
    kind: '',
    icon: PLACE_LOOKS[kind].icon,
    goal: { placeId: id },
    detail: () => howFar(daysTo(id), campaign),
  }));
  const toHexes = nearestNotes(campaign).map(toHex);
  return (typed) => {
    const like = (all: Destination[]): Destination[] => (typed.trim() ? search(all, typed) : all);
    const hex = keyedHexCalled(campaign, typed);
    const called = hex ? [toHex(hex)] : [];
    const noted = like(toHexes).filter(({ id }) => id !== called[0]?.id);
    return [...called, ...like(toPlaces).slice(0, MOST_SHOWN), ...noted.slice(0, MOST_HEXES_SHOWN)];
  };
}
