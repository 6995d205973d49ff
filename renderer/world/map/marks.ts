import { Footprints, MapPin } from 'lucide-react';
import type { Campaign, Grid, Point } from '#shared/model';
import { areaOver, campaignsOf, cornersOf, everyHex, pointOf, truePositionOf } from '#shared/world';
import type { Pen } from '../../map';

const ACCENT = '--accent-mark';
/** In pixels. Finer hexes would be a blot. */
const FINEST_DRAWN = 7;

export function drawHandles(pen: Pen, points: readonly Point[], radius = 5): void {
  for (const point of points) pen.dot(point, { colour: ACCENT, radius });
}

/** A line that is not yet played. */
export function drawSketch(pen: Pen, line: readonly Point[]): void {
  if (line.length > 1) pen.line(line, { colour: ACCENT, width: 2.5, dash: [7, 5], isCased: true });
}

export function drawPin(pen: Pen, point: Point): void {
  pen.badge(point, { icon: MapPin });
}

/** Those between places, so that the GM sees whom a change would reach. */
export function drawGroups(pen: Pen, campaign: Campaign): void {
  for (const position of campaignsOf(campaign).map(truePositionOf)) {
    const point = !('placeId' in position) && pointOf(campaign.world, position);
    if (point) pen.badge(point, { icon: Footprints });
  }
}

/** In a colour that printed maps seldom use, so that it can be told from the grid beneath. */
export function drawGrid(pen: Pen, grid: Grid): void {
  if (Math.min(grid.spacing.x, grid.spacing.y) * pen.pixelsPerUnit < FINEST_DRAWN) return;
  const sides = Array.from(everyHex(areaOver(grid, pen.box)), (hex) => cornersOf(grid, hex).slice(0, 4));
  pen.lines(sides, { colour: '#e6197f', width: 1.25 });
}
