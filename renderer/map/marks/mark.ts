import type { Point } from '#shared/model';

/** A path as SVG writes it, or lines as pairs of numbers with a `LIFT` before each line. */
export type Shape = string | Float32Array;

export const LIFT = Infinity;

export interface Badge {
  icon: { name: string; paths: readonly string[] };
  radius: number;
  colour: string;
  ink: string;
  edge: string;
  isDashed?: boolean;
}

/** One thing to paint, as plain data, in pixels. */
export type Mark =
  | { is: 'stroke'; shape: Shape; colour: string; width: number; alpha?: number; dash?: number[] }
  | { is: 'fill'; shape: Shape; colour: string; alpha: number }
  | ({ is: 'badge'; at: Point } & Badge)
  | {
      is: 'text';
      at: Point;
      text: string;
      font: string;
      width: number;
      height: number;
      colour: string;
      halo: string;
    };

export interface MarksJob {
  width: number;
  height: number;
  /** The screen's pixels to one of these. */
  ratio: number;
  /** From back to front. */
  marks: Mark[];
}

/** One file of a typeface. A worker cannot see the page's. */
export interface Face {
  family: string;
  source: string;
  weight: string;
  unicodeRange: string;
}
