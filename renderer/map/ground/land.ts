import { isWater, type Point, type Terrain } from '#shared/model';
import { acrossOf, between } from '#shared/world';
import { type Cells, type Outline, pathOfLines } from '../outline';
import { clamp, clipped, type Context, fill, mix, stroke } from './canvas';
import { paintGlyphs } from './glyphs';
import type { TileJob } from './job';
import { noise } from './noise';
import { paintRelief } from './relief';

/** A cell holds one more than its country's number, or 0 where nothing shows. */
function terrainOf({ terrains }: TileJob, value: number): Terrain | undefined {
  return terrains[value - 1] ?? undefined;
}

/** How many countries before this one have its terrain. */
function twinsOf(job: TileJob, value: number): number {
  return job.terrains.slice(0, value - 1).filter((other) => other === terrainOf(job, value)).length;
}

/** Two countries of one terrain differ a little in shade. */
function shadeOf(job: TileJob, value: number, terrain: Terrain): string {
  const earlier = twinsOf(job, value);
  return mix(job.palette.land[terrain], job.palette.ink[terrain], [0, 0.12, 0.06, 0.18][earlier % 4] ?? 0);
}

function cutCorners(loop: Point[], ...shares: number[]): Point[] {
  return loop.flatMap((from, at) =>
    shares.map((share) => between(from, loop[(at + 1) % loop.length] as Point, share)),
  );
}

/** Rounds an outline and makes it wander as a pen would, though never far from its hexes. */
function naturalPath(outline: Outline, { grid, view }: TileJob): Path2D {
  const across = acrossOf(grid);
  const passes = clamp(Math.floor(Math.log2((across * view.k) / 3)), 0, 4);
  const loops = outline.map((corners) => {
    let loop = cutCorners(corners, 0.5);
    for (let pass = 0; pass < passes; pass++) loop = cutCorners(loop, 0.25, 0.75);
    return loop.map(({ x, y }) => {
      const wander = (salt: number): number =>
        across *
        (0.075 * noise((x / across) * 2.1, (y / across) * 2.1, salt) +
          0.022 * noise((x / across) * 7, (y / across) * 7, salt));
      return { x: x + wander(1), y: y + wander(2) };
    });
  });
  return pathOfLines(loops, view);
}

export function paintLand(context: Context, job: TileJob, shown: Cells): void {
  const { palette, grid, view } = job;
  const hexPixels = acrossOf(grid) * view.k;
  // Each country is carried on into the blank, so that the edge of the map is not taken for a coast.
  const cells = hexPixels < 3 ? shown : shown.spread().spread();
  const countries = [...cells.outlines()]
    .sort(([a], [b]) => a - b)
    .map(([value, outline]) => {
      const terrain = terrainOf(job, value) ?? 'open';
      return {
        terrain,
        isTwin: twinsOf(job, value) > 0,
        shade: shadeOf(job, value, terrain),
        path: naturalPath(outline, job),
      };
    });
  const isDry = (value: number): boolean => !isWater(terrainOf(job, value) ?? 'sea');
  const coast = naturalPath(cells.outline(isDry), job);

  function paintCountries(areWet: boolean): void {
    const some = countries.filter(({ terrain }) => isWater(terrain) === areWet);
    // Rounding leaves a gap where three countries meet, which their wide edges fill.
    if (hexPixels >= 6) for (const { path, shade } of some) stroke(context, path, shade, hexPixels * 0.5);
    for (const { path, shade } of some) fill(context, path, shade);
    // Their glyphs are the same, so a dotted border tells them apart.
    for (const { path, terrain, isTwin } of some)
      if (isTwin && hexPixels >= 12) stroke(context, path, palette.ink[terrain], 1.2, 0.45, [1, 4]);
  }

  context.fillStyle = palette.land.sea;
  context.fillRect(0, 0, view.width, view.height);
  paintCountries(true);
  const shelf = clamp(hexPixels * 1.1, 7, 70);
  for (const share of hexPixels < 6 ? [0.7] : [1, 0.62, 0.3])
    stroke(context, coast, palette.shallows, shelf * share, 0.3);
  clipped(context, coast, () => {
    fill(context, coast, palette.land.open);
    paintCountries(false);
  });
  paintRelief(context, job, cells, (value) => terrainOf(job, value));
  stroke(context, coast, palette.coast, clamp(hexPixels / 22, 0.7, 1.8), 0.85);
  paintGlyphs(context, job, shown, (value) => terrainOf(job, value));
}

/** Over a picture: true to the hexes, and thin enough to see through. */
export function paintTint(context: Context, job: TileJob, shown: Cells): void {
  for (const [value, outline] of shown.outlines()) {
    const [path, terrain] = [pathOfLines(outline, job.view), terrainOf(job, value) ?? 'open'];
    fill(context, path, shadeOf(job, value, terrain), 0.45);
    // A green tint would be lost on a green wood, so each country has a border.
    clipped(context, path, () => stroke(context, path, job.palette.ink[terrain], 4, 0.75));
  }
  paintGlyphs(context, job, shown, (value) => terrainOf(job, value), true);
}
