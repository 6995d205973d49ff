import type { Point, Terrain } from '#shared/model';
import { type Box, distance, overlaps } from '#shared/world';
import type { Chart, Line, Spot } from './chart';
import { boxAt, type Curve, headingAlong, holds, moved, pointAlong } from '../../viewport/geometry';
import { toScreen, toWorld, type View } from '../../viewport/useViewport';

export const SIDES = {
  below: { x: 0, y: 1 },
  above: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  left: { x: -1, y: 0 },
};
type Side = keyof typeof SIDES;

interface NameRoom {
  side: Side;
  widest: number;
}

/** What there is room to draw in a view, in pixels. */
export interface Drawing {
  /** Null where there are too many in view to draw one by one. */
  lines: Line[] | null;
  /** Places with an emblem, and the room for the name if that fits too. Any other is a dot. */
  badges: { spot: Spot; at: Point; room: NameRoom | undefined }[];
  /** Where ways have room for their miles. */
  tags: { line: Line; at: Point }[];
  scenery: { key: string; terrain: Terrain; at: Point; variant: number }[];
}

const MOST_LINES = 200;
const MOST_BADGES = 90;
const BADGE = 30;
const NAME = { letter: 7, widest: 132, line: 16 };
/** A place that must not be crowded out has its name cut to these widths sooner than lose it. */
const SQUEEZED = [NAME.widest, 96, 64];
const TAG = { width: 62, height: 20, shortest: 48 };
/** Where to try a tag: so far along its way, and so many pixels to one side. */
const TAG_SPOTS = [
  [0.5, 0],
  [0.4, 0],
  [0.6, 0],
  [0.5, 24],
  [0.5, -24],
  [0.5, 38],
  [0.5, -38],
  [0.65, 24],
  [0.65, -24],
  [0.35, 24],
  [0.35, -24],
  [0.2, 0],
  [0.8, 0],
] as const;
const SCENERY = { size: 19, spacing: 30, aside: 22, most: 32 };

export function onScreen(view: View, { from, via, to }: Curve): Curve {
  return { from: toScreen(view, from), via: toScreen(view, via), to: toScreen(view, to) };
}

function beside(curve: Curve, share: number, pixels: number): Point {
  const { x, y } = headingAlong(curve, share);
  return moved(pointAlong(curve, share), { x: -y, y: x }, pixels);
}

function nameBox(name: string, at: Point, { side, widest }: NameRoom): Box {
  const length = name.length * NAME.letter + 6;
  const [width, height] = [Math.min(widest, length), NAME.line * (length > widest ? 2 : 1)];
  const { x, y } = SIDES[side];
  return boxAt(moved(at, { x: x * (BADGE + width + 2), y: y * (BADGE + height + 2) }, 0.5), width, height);
}

/** The sides of a place, those clearest of its ways first. */
function sidesOf({ exits }: Spot): Side[] {
  const crowding = (side: Side): number =>
    Math.max(0.35, ...exits.map(({ x, y }) => x * SIDES[side].x + y * SIDES[side].y));
  return (Object.keys(SIDES) as Side[]).toSorted((a, b) => crowding(a) - crowding(b));
}

/** `first` are the ids of the places that must not be crowded out, and `tokens` are to be kept clear. */
export function drawingOf(
  chart: Chart,
  view: View,
  first: readonly string[],
  tokens: readonly Box[],
): Drawing {
  const frame = { left: 0, top: 0, right: view.width, bottom: view.height };
  const [from, to] = [
    toWorld(view, { x: -BADGE, y: -BADGE }),
    toWorld(view, { x: view.width + BADGE, y: view.height + BADGE }),
  ];
  const inView = { left: from.x, top: from.y, right: to.x, bottom: to.y };
  const taken: Box[] = [];
  function take(box: Box): boolean {
    return !taken.some((other) => overlaps(other, box)) && taken.push(box) > 0;
  }
  const isInside = (box: Box): boolean =>
    holds(frame, { x: box.left, y: box.top }) && holds(frame, { x: box.right, y: box.bottom });

  const visible = [...chart.lines.values()].filter(({ box }) => overlaps(box, inView));
  const spots = [
    ...new Set([...first.flatMap((id) => chart.spots.get(id) ?? []), ...chart.spots.values()]),
  ].filter(({ at }) => holds(inView, at));
  // In a crowd each emblem keeps room for a name, so that a few are read instead of many being seen.
  const isCrowd = spots.length > MOST_BADGES;
  const marked: Omit<Drawing['badges'][number], 'room'>[] = [];
  for (const spot of spots) {
    const at = toScreen(view, spot.at);
    if (take(isCrowd ? boxAt(at, NAME.widest, BADGE * 2) : boxAt(at, BADGE - 4))) marked.push({ spot, at });
    if (marked.length === MOST_BADGES) break;
  }
  taken.splice(0, Infinity, ...marked.map(({ at }) => boxAt(at, BADGE - 4)), ...tokens);
  const badges = marked.map(({ spot, at }) => ({
    spot,
    at,
    room: (first.includes(spot.place.id) ? SQUEEZED : [NAME.widest])
      .flatMap((widest) => sidesOf(spot).map((side) => ({ side, widest })))
      .find((room) => {
        const box = nameBox(spot.place.name, at, room);
        return isInside(box) && take(box);
      }),
  }));
  if (visible.length > MOST_LINES || (isCrowd && chart.usual * view.k < TAG.width))
    return { lines: null, badges, tags: [], scenery: [] };

  const drawn = visible.map((line) => ({ line, curve: onScreen(view, line.curve) }));
  const tags = drawn.flatMap(({ line, curve }) => {
    if (distance(curve.from, curve.to) < TAG.shortest) return [];
    const at = TAG_SPOTS.map(([share, aside]) => beside(curve, share, aside)).find((point) => {
      const box = boxAt(point, TAG.width, TAG.height);
      return isInside(box) && take(box);
    });
    return at ? { line, at } : [];
  });
  const scenery = drawn.flatMap(({ line, curve }) => {
    // Doubling keeps most of it where it was as the view zooms.
    const count = Math.min(
      SCENERY.most,
      2 ** Math.floor(Math.log2(distance(curve.from, curve.to) / SCENERY.spacing) + 0.5),
    );
    return Array.from({ length: Math.max(0, count * 2 - 1) }, (_, index) => {
      const share = (index + 1) / (count * 2);
      const aside = (index % 2 === 0 ? 1 : -1) * (SCENERY.aside + (index % 3) * 4);
      const at = beside(curve, share, aside);
      return { key: `${line.way.id} ${index}`, terrain: line.country.terrain, at, variant: index };
    }).filter(({ at }) => holds(frame, at) && take(boxAt(at, SCENERY.size)));
  });
  return { lines: visible, badges, tags, scenery };
}
