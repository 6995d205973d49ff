import { isWater, type Terrain, TERRAINS } from '#shared/model';
import { acrossOf, centreOf, SIDES } from '#shared/world';
import { SCENERY } from '../../widgets/scenery';
import type { Cells } from '../outline';
import { brightened, clamp, type Context, mix, stroke } from './canvas';
import type { TileJob } from './job';
import { chance } from './noise';

/**
 * Which of the route strip's shapes stand for each terrain, leaving out any that might be taken for a place, and the
 * square pixels that each needs at full size.
 */
const GLYPHS: Record<Terrain, { shapes: number[]; room: number }> = {
  road: { shapes: [1], room: 4000 },
  open: { shapes: [0, 0, 0, 1], room: 5200 },
  forest: { shapes: [0, 1, 2], room: 780 },
  hills: { shapes: [0, 1], room: 2100 },
  desert: { shapes: [0, 2, 2, 1], room: 3200 },
  mountains: { shapes: [0, 1], room: 1900 },
  swamp: { shapes: [0, 1, 1], room: 1500 },
  jungle: { shapes: [0, 0, 1], room: 1000 },
  tundra: { shapes: [0, 1, 2], room: 3200 },
  water: { shapes: [0, 1], room: 5000 },
  river: { shapes: [0], room: 3500 },
  sea: { shapes: [0, 1], room: 18_000 },
};
const GOLDEN_ANGLE = 2.39996;
/** Smaller hexes share a glyph between several. */
const LEAST_PIXELS = 17;

interface Glyph {
  x: number;
  y: number;
  size: number;
  terrain: Terrain;
  shape: string;
}

const paths = new Map<string, { line: Path2D; body: Path2D }>();

function pathsOf(shape: string): { line: Path2D; body: Path2D } {
  const closed = shape.split(/(?=M)/).filter((part) => part.endsWith('Z'));
  const found = paths.get(shape) ?? { line: new Path2D(shape), body: new Path2D(closed.join('')) };
  paths.set(shape, found);
  return found;
}

/** Scatters each country's trees, peaks or reeds over it, so that it is known without its colour. */
export function paintGlyphs(
  context: Context,
  { grid, view, palette }: TileJob,
  cells: Cells,
  terrainOf: (value: number) => Terrain | undefined,
  isOneEach = false,
): void {
  const hexPixels = acrossOf(grid) * view.k;
  const stride = Math.max(1, Math.ceil(LEAST_PIXELS / hexPixels));
  const pixels = hexPixels * stride;
  const scale = clamp(0.2 + pixels / 125, 0.36, 1.05);
  const glyphs: Glyph[] = [];

  cells.forEach((value, col, row) => {
    const terrain = terrainOf(value);
    // Every other line is staggered, as hexes are.
    const shift = (Math.floor(row / stride) & 1) * (stride >> 1);
    if (!terrain || row % stride !== 0 || (col + shift) % stride !== 0) return;
    const reach = Math.round(stride / 3);
    const around = [
      cells.get(col - reach, row),
      cells.get(col + reach, row),
      cells.get(col, row - reach),
      cells.get(col, row + reach),
    ];
    const others = around.filter((other) => other !== value).map(terrainOf);
    if (others.length > 2 || others.some((other) => !other || isWater(other) !== isWater(terrain))) return;
    const { shapes, room } = GLYPHS[terrain];
    const isInside = SIDES.every((side) => cells.beside(col, row, side) === value);
    const wanted = (0.87 * pixels ** 2) / (room * scale ** 2);
    const least = stride === 1 && hexPixels > 30 && !isWater(terrain) ? 1 : 0;
    const count = isOneEach ? 1 : Math.max(least, Math.floor(wanted + chance(col, row, 0)));
    const centre = centreOf(grid, { col, row });
    for (let at = 0; at < count; at++) {
      const luck = (salt: number): number => chance(col, row, 4 * at + salt);
      const out =
        pixels * (count === 1 ? 0.16 * luck(1) : (isInside ? 0.48 : 0.4) * Math.sqrt((at + 0.5) / count));
      const angle = at * GOLDEN_ANGLE + 7 * chance(col, row, -1);
      glyphs.push({
        x: centre.x * view.k + view.x + out * Math.cos(angle),
        y: centre.y * view.k + view.y + out * Math.sin(angle) + 10 * scale,
        size: scale * (0.82 + 0.3 * luck(2)),
        terrain,
        shape:
          SCENERY[terrain === 'sea' ? 'water' : terrain].paths[
            shapes[Math.floor(luck(3) * shapes.length)] ?? 0
          ] ?? '',
      });
    }
  });

  // The side away from the light is darker.
  const shadings = new Map(
    TERRAINS.map((terrain) => {
      const tinted = mix(palette.land[terrain], palette.ink[terrain], 0.16);
      const shading = context.createLinearGradient(0, 0, 2, -0.2);
      shading.addColorStop(0, brightened(tinted, 1.17));
      shading.addColorStop(1, brightened(tinted, 0.86));
      return [terrain, shading];
    }),
  );
  for (const { x, y, size, terrain, shape } of glyphs.sort((a, b) => a.y - b.y)) {
    if (x < -30 || y < -5 || x > view.width + 30 || y > view.height + 50) continue;
    const [land, ink] = [palette.land[terrain], palette.ink[terrain]];
    const { line, body } = pathsOf(shape);
    context.save();
    context.transform(size, 0, 0, size, x, y);
    context.fillStyle = shadings.get(terrain) ?? land;
    context.fill(body);
    stroke(context, line, mix(land, ink, isWater(terrain) ? 0.42 : 0.68), clamp(size * 1.4, 0.8, 1.2) / size);
    context.restore();
  }
}
