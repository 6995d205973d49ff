import type { Grid, Point } from '../model';
import { axesOf, regularSpacing } from './fit-grid';
import { acrossOf, centreOf, cornersOf, hexAt, spanInHexes } from './grid';
import { between } from './plane';

// The lines of printed hexes repeat across a picture, so each axis has a beat, which the whole picture helps to
// measure. The two hexes that the GM clicked say which beats belong to the hexes, and roughly where the centres are.

/** The brightness of each pixel, row by row. */
export interface Greys {
  width: number;
  height: number;
  values: ArrayLike<number>;
}

interface Beat {
  period: number;
  strength: number;
}

const SHORTEST_PERIOD = 5;
/** How many times stronger than its surroundings a beat must be. */
const CLEAR = 5;
const MOST_SQUASH = 0.2;
/** How far from a centre a click may be, in hexes. */
const SLIP = 0.27;

/** How much the picture changes from each column of pixels to the next, or each row. */
function edgesAlong({ width, height, values }: Greys, axis: 'x' | 'y'): Float64Array {
  const edges = new Float64Array((axis === 'x' ? width : height) - 1);
  const next = axis === 'x' ? 1 : width;
  for (let y = 0; y < height - 1; y++)
    for (let x = 0; x < width - 1; x++) {
      const [at, slot] = [y * width + x, axis === 'x' ? x : y];
      // The cap keeps a black frame or a title from drowning faint lines.
      edges[slot] = (edges[slot] ?? 0) + Math.min(40, Math.abs((values[at + next] ?? 0) - (values[at] ?? 0)));
    }
  return edges;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

function beatsIn(edges: Float64Array): Beat[] {
  const { length } = edges;
  const mean = edges.reduce((all, one) => all + one) / length;
  const tapered = edges.map((edge, at) => (edge - mean) * Math.sin((Math.PI * at) / length));
  const finest = 8 * length;
  // Goertzel's recurrence gives the strength of one frequency.
  const strengths = Array.from({ length: finest / SHORTEST_PERIOD }, (_, step) => {
    const turn = 2 * Math.cos((2 * Math.PI * step) / finest);
    let [last, before] = [0, 0];
    for (const edge of tapered) {
      const now = edge + turn * last - before;
      before = last;
      last = now;
    }
    return Math.sqrt(last ** 2 + before ** 2 - turn * last * before) / length;
  });
  return strengths.flatMap((strength, step) => {
    const [lower = Infinity, higher = Infinity] = [strengths[step - 1], strengths[step + 1]];
    if (step < 24 || strength <= lower || strength < higher) return [];
    if (strength < CLEAR * median(strengths.slice(Math.max(0, step - 160), step + 160))) return [];
    const peak = step + (higher - lower) / (2 * (2 * strength - lower - higher));
    return { period: finest / peak, strength };
  });
}

/** Shifts a grid a little, to where its sides are most unlike the rest of the picture. */
function onTheLines({ width, height, values }: Greys, grid: Grid): Grid {
  const sides: Point[] = [];
  for (let at = 0; at < 144; at++) {
    const spot = { x: ((at % 12) + 0.5) * (width / 12), y: (Math.floor(at / 12) + 0.5) * (height / 12) };
    const corners = cornersOf(grid, hexAt(grid, spot));
    for (const [side, corner] of corners.entries())
      sides.push(between(corner, corners[(side + 1) % 6] ?? corner, 0.2 + (at % 7) / 10));
  }
  const step = (SLIP * acrossOf(grid)) / 25;
  const tried = Array.from({ length: 51 * 51 }, (_, at) => {
    const by = { x: ((at % 51) - 25) * step, y: (Math.floor(at / 51) - 25) * step };
    let [total, count] = [0, 0];
    for (const side of sides) {
      const [x, y] = [Math.floor(side.x + by.x), Math.floor(side.y + by.y)];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      total += values[y * width + x] ?? 0;
      count++;
    }
    return { by, grey: total / count };
  });
  const usual = median(tried.map(({ grey }) => grey));
  const most = Math.max(...tried.map(({ grey }) => Math.abs(grey - usual)));
  // Many shifts lie on a thick line, and the middle one is wanted.
  const best = tried.filter(({ grey }) => Math.abs(grey - usual) >= 0.9 * most);
  const shifted = (axis: 'x' | 'y'): number => grid.origin[axis] + median(best.map(({ by }) => by[axis]));
  return { ...grid, origin: { x: shifted('x'), y: shifted('y') } };
}

/** The hexes printed on a picture, given points near the centres of two. All is in pixels. */
export function printedGrid(greys: Greys, a: Point, b: Point): Grid | undefined {
  const beats = { x: beatsIn(edgesAlong(greys, 'x')), y: beatsIn(edgesAlong(greys, 'y')) };
  let best: { grid: Grid; strength: number } | undefined;
  for (const shape of ['flat', 'pointed'] as const) {
    const [[across, along], unit] = [axesOf(shape), regularSpacing(shape)];
    for (const lines of beats[across])
      for (const halves of beats[along]) {
        const spacing = { x: 0, y: 0 };
        [spacing[across], spacing[along]] = [lines.period, 2 * halves.period];
        const squash = Math.abs(Math.log(spacing.x / unit.x / (spacing.y / unit.y)));
        const grid: Grid = { shape, offset: 'odd', origin: a, spacing };
        const second = centreOf(grid, hexAt(grid, b));
        const apart = Math.round(spanInHexes(grid, a, second));
        // The GM is asked for two hexes that touch, though any two will do.
        const strength = lines.strength * halves.strength * (apart === 1 ? 3 : 1);
        if (squash > MOST_SQUASH || apart === 0 || strength <= (best?.strength ?? 0)) continue;
        const origin = { x: a.x + (b.x - second.x) / 2, y: a.y + (b.y - second.y) / 2 };
        best = { grid: { ...grid, origin }, strength };
      }
  }
  return best && onTheLines(greys, best.grid);
}
