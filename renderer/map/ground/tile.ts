import type { Point } from '#shared/model';
import { acrossOf, between, centreOf, cornersOf, distance, hasHex, hexNumber } from '#shared/world';
import { pointAlong } from '../../viewport/geometry';
import { Cells, cellsOf, type Outline, pathOfLines } from '../outline';
import { blankCanvas, clamp, clipped, type Context, fill, stroke } from './canvas';
import type { TileJob } from './job';
import { paintLand, paintTint } from './land';
import { drawPiece } from './pictures';

/** The pixels across a hex from which each is drawn. */
const [GRID_FROM, NUMBERS_FROM] = [11, 58];

/** A picture is the same in both themes, and so is what is ruled on it. */
const [PICTURE_INK, PICTURE_PALE] = ['#201808', '#fff'];

/** The whole tile but for what is within an outline. */
function beyond(outline: Outline, { view }: TileJob): Path2D {
  const path = pathOfLines(outline, view);
  path.rect(-99, -99, view.width + 198, view.height + 198);
  return path;
}

function paintGrid(context: Context, job: TileJob, cells: Cells, hexPixels: number, share = 1): void {
  const { grid, view, palette, hasPicture } = job;
  const sides: Point[][] = [];
  cells.forEach((value, col, row) => {
    if (!value) return;
    const corners = cornersOf(grid, { col, row });
    sides.push(corners.slice(0, 4));
    // A neighbour draws the other three sides, if there is one.
    for (const side of [3, 4, 5])
      if (!cells.beside(col, row, side)) sides.push([corners[side], corners[(side + 1) % 6]] as Point[]);
  });
  const path = pathOfLines(sides, view, false);
  const strength = share * clamp((hexPixels - GRID_FROM) / 14, 0.6, 1);
  // A picture may be of any colour, so its grid is both pale and dark.
  if (hasPicture) stroke(context, path, PICTURE_PALE, 2.4, 0.16 * strength);
  stroke(context, path, hasPicture ? PICTURE_INK : palette.grid, 1, (hasPicture ? 0.32 : 0.18) * strength);
}

function paintNumbers(context: Context, job: TileJob, cells: Cells, hexPixels: number): void {
  const { grid, view, palette, hexes, hasPicture } = job;
  const font = `${clamp(hexPixels / 10, 8.5, 12)}px system-ui, sans-serif`;
  Object.assign(context, { font, textAlign: 'center', textBaseline: 'top', lineWidth: 2.5 });
  Object.assign(context, {
    fillStyle: hasPicture ? PICTURE_INK : palette.grid,
    strokeStyle: PICTURE_PALE,
    lineJoin: 'round',
  });
  cells.forEach((value, col, row) => {
    if (!value || !hexes) return;
    const { x, y } = centreOf(grid, { col, row });
    const top =
      y * view.k + view.y - grid.spacing.y * view.k * 0.5 + (grid.shape === 'flat' ? 3 : hexPixels * 0.06);
    const words = [hexNumber(hexes, { col, row }), x * view.k + view.x, top] as const;
    context.globalAlpha = 0.55;
    if (hasPicture) {
      context.strokeText(...words);
      context.globalAlpha = 0.8;
    }
    context.fillText(...words);
  });
  context.globalAlpha = 1;
}

/** A hex with a note has a small page in it. */
function paintNotes(context: Context, { grid, view, palette, noted }: TileJob, hexPixels: number): void {
  const size = clamp(hexPixels / 50, 0.5, 1.1);
  const page = new Path2D('M-4-5H1L4-2V5H-4ZM-2 0H2M-2 2.5H2');
  for (const hex of noted) {
    const { x, y } = centreOf(grid, hex);
    context.save();
    context.transform(
      size,
      0,
      0,
      size,
      x * view.k + view.x + hexPixels * 0.24,
      y * view.k + view.y + hexPixels * 0.24,
    );
    fill(context, page, palette.casing);
    stroke(context, page, palette.grid, 1.1);
    context.restore();
  }
}

/** Each bend is rounded over a few pixels, so that a route drawn from bend to bend still covers the way. */
function rounded(line: Point[], reach: number): Point[] {
  return line.flatMap((bend, at) => {
    const [before, after] = [line[at - 1], line[at + 1]];
    if (!before || !after) return bend;
    const toward = (end: Point): Point =>
      between(bend, end, Math.min(0.4, reach / (distance(bend, end) || 1)));
    const curve = { from: toward(before), via: bend, to: toward(after) };
    return [0, 0.33, 0.67, 1].map((share) => pointAlong(curve, share));
  });
}

function paintWays(context: Context, { ways, view, palette, hasPicture }: TileJob, hexPixels: number): void {
  const width = hasPicture ? 2 : clamp(0.9 + hexPixels / 30, 1, 2.8);
  const [water, trail, road] = (['water', 'trail', 'road'] as const).map((kind) =>
    pathOfLines(
      ways.flatMap((way) => (way.kind === kind ? [rounded(way.line, 14 / view.k)] : [])),
      view,
      false,
    ),
  ) as [Path2D, Path2D, Path2D];
  for (const path of hasPicture ? [water, trail, road] : [trail, road])
    stroke(context, path, palette.casing, width * 2.2, hasPicture ? 0.8 : 0.5);
  stroke(context, water, palette.lane, width, 1, [0.1, width * 2.6]);
  stroke(context, trail, palette.road, width * 0.7, 1, [width * 2, width * 2]);
  stroke(context, road, palette.road, width);
}

/** Dims and hatches what the players do not know. */
function paintVeil(context: Context, job: TileJob, known: Outline): void {
  const { view, palette } = job;
  const [unknown, hatch] = [beyond(known, job), new Path2D()];
  // The lines are 8 pixels apart, which divides a tile, so that they meet across its edges.
  for (let at = 0; at < view.width + view.height; at += 8) {
    hatch.moveTo(at + 1, -1);
    hatch.lineTo(-1, at + 1);
  }
  fill(context, unknown, palette.veil, 0.36);
  clipped(context, unknown, () => stroke(context, hatch, palette.veil, 1, 0.3));
  stroke(context, pathOfLines(known, view), palette.grid, 1.5, 0.7);
}

/** The known land fades into the page, where empty hexes ring it. */
function paintFogEdge(context: Context, job: TileJob, seen: Cells, hexPixels: number): void {
  const edge = pathOfLines(seen.outline(), job.view);
  const width = clamp(hexPixels * 0.4, 4, 26);
  clipped(context, edge, () => {
    for (let step = 1; step <= 6; step++) stroke(context, edge, job.palette.paper, (width * step) / 6, 0.24);
  });
  if (!job.hexes || hexPixels < GRID_FROM) return;
  let within = seen;
  for (const strength of [0.8, 0.35]) {
    const [inner, wider] = [within, within.spread()];
    const ring = wider.map((value, col, row) => (inner.get(col, row) ? 0 : value));
    paintGrid(context, { ...job, hasPicture: false }, ring, hexPixels, strength);
    within = wider;
  }
}

/** Paints the ground: all of a map that lies flat and grows as it is zoomed. */
export async function paintTile(job: TileJob): Promise<ImageBitmap> {
  const { view, ratio, palette, grid, patch, hexes, terrains, fog, hasPicture } = job;
  const context = blankCanvas(view.width * ratio, view.height * ratio);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(ratio, ratio);

  const hexPixels = acrossOf(grid) * view.k;
  const known = fog && cellsOf(grid, patch, fog.known);
  const seen = fog?.isOpaque ? known : undefined;
  const shown =
    hexes &&
    cellsOf(grid, patch, hexes.countries).map((value, col, row) =>
      terrains[value] && hasHex(hexes, { col, row }) && seen?.get(col, row) !== 0 ? value + 1 : 0,
    );
  // The players may know the country of a hex that their picture does not show.
  if ((seen || !hasPicture) && shown?.values.some(Boolean)) {
    const edge = shown.outline();
    paintLand(context, job, shown);
    fill(context, beyond(edge, job), palette.paper);
    if (!seen) stroke(context, pathOfLines(edge, view), palette.grid, 1, 0.4);
  }
  context.resetTransform();
  for (const piece of job.pictures)
    await drawPiece(context, piece, { k: view.k * ratio, x: view.x * ratio, y: view.y * ratio });
  context.scale(ratio, ratio);
  if (shown && hasPicture && job.tintsCountries) paintTint(context, job, shown);
  if (hexes && hexPixels >= GRID_FROM) {
    const ruled = seen ?? new Cells(grid, patch).map((_, col, row) => Number(hasHex(hexes, { col, row })));
    paintGrid(context, job, ruled, hexPixels);
    if (hexPixels >= NUMBERS_FROM && !seen) paintNumbers(context, job, ruled, hexPixels);
  }
  if (seen) paintFogEdge(context, job, seen, hexPixels);
  paintWays(context, job, hexPixels);
  if (known && !seen) paintVeil(context, job, known.outline());
  if (hexPixels >= GRID_FROM) paintNotes(context, job, hexPixels);
  return context.canvas.transferToImageBitmap();
}
