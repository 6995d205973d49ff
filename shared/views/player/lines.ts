import type { HexLayer, Point } from '../../model';
import { between, blockOf, hexAt, spanInHexes, valueAt } from '../../world';
import { type Frame, framed } from './frame';

const SAMPLES_PER_HEX = 4;
/** Of one straight piece, whose end may be pinned any distance away. */
const MOST_SAMPLES = 4000;
const HALVINGS = 24;

/** The parts of a line that are out of the fog, and the blocks of `known` on which that depends. */
export interface Glimpse {
  parts: Point[][];
  blocks: [key: string, block: string | undefined][];
}

/** Each part ends at the very edge of the fog, so it does not show where the next bend is. */
export function glimpseOf(frame: Frame, known: HexLayer, line: readonly Point[]): Glimpse {
  const blocks = new Set<string>();
  function isSeen(point: Point): boolean {
    const hex = hexAt(frame.grid, point);
    blocks.add(blockOf(hex));
    return valueAt(known, hex) > 0;
  }
  function edgeBetween(seen: Point, unseen: Point): Point {
    for (let left = HALVINGS; left > 0; left--) {
      const middle = between(seen, unseen, 0.5);
      if (isSeen(middle)) seen = middle;
      else unseen = middle;
    }
    return seen;
  }
  const parts: Point[][] = [];
  let part: Point[] | undefined;
  line.forEach((to, at) => {
    const from = line[at - 1] ?? to;
    const samples = Math.min(
      MOST_SAMPLES,
      Math.ceil(SAMPLES_PER_HEX * spanInHexes(frame.grid, from, to)) || 1,
    );
    for (let sample = 1, last = from; sample <= samples; sample++) {
      const point = between(from, to, sample / samples);
      if (isSeen(point)) {
        if (!part) parts.push((part = at === 0 ? [] : [edgeBetween(point, last)]));
      } else {
        part?.push(edgeBetween(last, point));
        part = undefined;
      }
      last = point;
    }
    part?.push(to);
  });
  return {
    parts: parts
      .filter(({ length }) => length > 1)
      .map((points) => points.map((point) => framed(frame, point))),
    blocks: [...blocks].map((key) => [key, known[key]]),
  };
}

export function stillHolds({ blocks }: Glimpse, known: HexLayer): boolean {
  return blocks.every(([key, block]) => known[key] === block);
}

/** A step from `b` to `c` that carries straight on from `a`, as nearly as rounded points can. */
function carriesOn(a: Point, b: Point, c: Point): boolean {
  const [first, second] = [Math.atan2(b.y - a.y, b.x - a.x), Math.atan2(c.y - b.y, c.x - b.x)];
  return Math.cos(first - second) > Math.cos(0.01);
}

/** Joins the parts that meet, and keeps only their bends. A leg ends at a border, which a lost group may not have seen. */
export function joined(parts: readonly Point[][]): Point[][] {
  const lines: Point[][] = [];
  let line: Point[] = [];
  for (const part of parts)
    for (const [at, point] of part.entries()) {
      if (line.at(-1)?.x === point.x && line.at(-1)?.y === point.y) continue;
      if (at === 0) lines.push((line = []));
      const [a, b] = [line.at(-2), line.at(-1)];
      if (a && b && carriesOn(a, b, point)) line.pop();
      line.push(point);
    }
  return lines;
}
