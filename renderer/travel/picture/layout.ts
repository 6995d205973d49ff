import { scaleLinear } from 'd3-scale';
import type { Mark } from '#shared/model';

/** Room at each end for half a place's name. */
export const INSET = 38;
const NARROWEST_LEG = 28;
const COMFORTABLE_LEG = 72;
const NARROWEST_NAME = 68;
const WIDEST_NAME = 170;
const PIN_WIDTH = 22;

export interface Layout {
  width: number;
  /** Where each place stands, the origin first. */
  stops: number[];
  xOf: (miles: number) => number;
}

/** Legs are drawn to scale, except that each first gets enough room to be seen. */
export function layOut(miles: readonly number[], available: number): Layout {
  const width = Math.max(available, miles.length * NARROWEST_LEG + 2 * INSET);
  const room = width - 2 * INSET;
  const least = Math.min(COMFORTABLE_LEG, room / miles.length);
  // Shortest first, since each leg that is widened leaves the longer ones less.
  let [roomLeft, milesLeft] = [room, miles.reduce((sum, length) => sum + length, 0)];
  for (const length of miles.toSorted((a, b) => a - b).slice(0, -1)) {
    if ((length * roomLeft) / milesLeft >= least) break;
    roomLeft -= least;
    milesLeft -= length;
  }
  const [stops, distances] = [[INSET], [0]];
  let [x, gone] = [INSET, 0];
  for (const length of miles) {
    stops.push((x += Math.max(least, (length * roomLeft) / milesLeft)));
    distances.push((gone += length));
  }
  return { width, stops, xOf: scaleLinear(distances, stops).clamp(true) };
}

/** The width of each place's name, or 0 where a name that matters more needs the room. */
export function nameWidths({ stops, width }: Layout, mostWanted: readonly number[]): number[] {
  const shown = new Set<number>();
  const gapAt = (x: number): number =>
    Math.min(...[...shown].map((other) => Math.abs(other - x) || Infinity));
  for (const x of [...mostWanted.flatMap((index) => stops[index] ?? []), ...stops])
    if (gapAt(x) >= NARROWEST_NAME) shown.add(x);
  return stops.map((x) => (shown.has(x) ? Math.min(WIDEST_NAME, gapAt(x), 2 * x, 2 * (width - x)) : 0));
}

/** Marks that would overlap share a pin. */
export function pinsOf(marks: readonly Mark[], { xOf }: Layout): { x: number; marks: Mark[] }[] {
  const pins: { x: number; marks: Mark[] }[] = [];
  for (const mark of marks) {
    if (mark.kind === 'place') continue;
    const last = pins.at(-1);
    if (last && xOf(mark.miles) - last.x < PIN_WIDTH) last.marks.push(mark);
    else pins.push({ x: xOf(mark.miles), marks: [mark] });
  }
  return pins;
}
