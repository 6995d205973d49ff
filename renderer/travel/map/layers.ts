import { Flag } from 'lucide-react';
import type { Grid, Hex, Point } from '#shared/model';
import type { Pin } from '#shared/views/journal';
import type { Course, Reach } from '#shared/views/routes';
import { cornersOf, distance } from '#shared/world';
import { KIND_LOOKS } from '../../journal';
import { outlineOf, type MapLayer, type MapSpot } from '../../map';
import { DANGER_LOOKS, type Marked } from '../dangers';
import type { Proposal } from './useProposal';

// Sizes are in pixels.
const PIN_RADIUS = 9;
/** A pin stands off its spot, so that a place there can still be clicked. An outbreak's mark has the other shoulder. */
const PIN_OFFSET = { x: -17, y: -19 };

/** A group's trail and route. The route `isFaint` while another is being tried. */
export function courseLayer({ trail, ahead, lost }: Course, isInView: boolean, isFaint: boolean): MapLayer {
  const [colour, width] = isInView ? ['--accent', 4] : ['--cause-thirst', 3];
  const end = ahead.at(-1)?.at(-1);
  return (pen) => {
    // The glow tells a trail from the road that it follows.
    for (const line of lost ? [] : trail) pen.line(line, { colour, width: 3.5 * width, alpha: 0.28 });
    for (const line of trail) pen.line(line, { colour, width, isCased: true, alpha: lost ? 0.55 : 1 });
    for (const line of ahead)
      pen.line(line, { colour, width, dash: [7, 8], isCased: true, alpha: isFaint ? 0.5 : 1 });
    if (end) pen.badge(end, { icon: Flag, colour, ink: '--surface-panel', radius: 9 });
    if (lost) pen.line(lost.walked, { colour: '--bad', width, isCased: true });
  };
}

/** A glow beneath the route, the wider the worse. */
export function dangerLayer(dangers: readonly Marked[]): MapLayer {
  return (pen) => {
    for (const { lines, grade } of dangers) {
      const style = {
        colour: `--${DANGER_LOOKS[grade].tone}`,
        width: grade === 'deadly' ? 20 : 13,
        alpha: 0.6,
      };
      for (const line of lines) pen.line(line, style);
    }
  };
}

/** The routes that might be taken instead. */
export function othersLayer(lines: readonly Point[][]): MapLayer {
  return (pen) => {
    for (const line of lines) pen.line(line, { colour: '--info', width: 3, dash: [1, 7], isCased: true });
  };
}

export function proposalLayer({ preview }: Proposal, waypoints: readonly Point[]): MapLayer {
  return (pen) => {
    for (const line of preview?.lines ?? []) pen.line(line, { colour: '--info', width: 4, isCased: true });
    for (const at of waypoints)
      pen.badge(at, { icon: Flag, colour: '--info', ink: '--surface-panel', radius: 11 });
  };
}

export function outlineLayer(grid: Grid, hex: Hex): MapLayer {
  const corners = cornersOf(grid, hex);
  return (pen) =>
    pen.line([...corners, ...corners.slice(0, 2)], { colour: '--info', width: 2, isCased: true });
}

export function reachLayer(grid: Grid, rings: readonly Reach[]): MapLayer {
  const areas = rings.map(({ hexes }) => outlineOf(grid, hexes));
  return (pen) => {
    for (const area of areas) pen.area(area, { colour: '--accent', fill: 0.09, width: 2.5 });
  };
}

function headOf({ at }: Pin, unitsPerPixel: number): Point {
  return { x: at.x + PIN_OFFSET.x * unitsPerPixel, y: at.y + PIN_OFFSET.y * unitsPerPixel };
}

export function pinLayer(pins: readonly Pin[], openId: string | undefined): MapLayer {
  return (pen) => {
    // The latest is drawn last, and so is the one that a click finds.
    for (const pin of pins.toReversed()) {
      const { icon, tone } = KIND_LOOKS[pin.chief.kind];
      const [head, colour] = [
        headOf(pin, 1 / pen.pixelsPerUnit),
        tone === 'bad' ? '--bad' : '--cause-ordinary',
      ];
      pen.line([pin.at, head], { colour, width: 1.5 });
      pen.badge(head, {
        icon,
        colour,
        ink: '--surface-panel',
        radius: PIN_RADIUS + (pin.id === openId ? 3 : 0),
      });
    }
  };
}

/** A place is drawn over a pin, so one that is nearer the click takes it. */
export function pinAt(
  pins: readonly Pin[],
  { point, unitsPerPixel }: MapSpot,
  place: Point | undefined,
): Pin | undefined {
  const within = Math.min((PIN_RADIUS + 1) * unitsPerPixel, place ? distance(place, point) : Infinity);
  return pins.find((pin) => distance(headOf(pin, unitsPerPixel), point) <= within);
}
