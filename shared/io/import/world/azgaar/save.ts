import { z } from 'zod';
import type { Point } from '../../../../model';
import { Unreadable } from '../../limits';

/** The generator's land is a mosaic of cells, each holding the ground that is nearer its centre than any other. */
export interface Cell extends Point {
  /** From 0 to 100. */
  height: number;
  biome: string | undefined;
  isLake: boolean;
}

/** Lower cells are under water. */
export const SEA_LEVEL = 20;

/** What a `.map` and a JSON export both hold. The records are checked one by one, where they are read. */
export interface Save {
  name: string;
  seed: string;
  /** In pixels, as every point is. Some exports do not say. */
  size: Point | undefined;
  unit: string;
  /** Units to the pixel. */
  scale: number;
  burgs: unknown[];
  markers: unknown[];
  notes: unknown[];
  rivers: unknown[];
  /** Absent before version 1.99. */
  routes: unknown[] | undefined;
  cells: Cell[] | undefined;
  /** Sentences that name what this form of the file could not give. */
  leftOut: string[];
}

export function refuseSave(fault: string): never {
  throw new Unreadable(`This Azgaar map is ${fault}. Save it again from the generator.`);
}

/** `what` names the part for the GM. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const { success, data } = schema.safeParse(value);
  return success ? data : refuseSave(`damaged: its ${what} cannot be read`);
}

export function sizeOf(width: unknown, height: unknown): Point | undefined {
  const size = { x: Number(width), y: Number(height) };
  return [size.x, size.y].every((side) => side >= 1 && side <= 1e7) ? size : undefined;
}

export const pixelsSchema = z.number().min(-1e7).max(1e7);
export const pairSchema = z.tuple([pixelsSchema, pixelsSchema]).transform(([x, y]): Point => ({ x, y }));

/** The first biome is that of water, and says nothing of land that an edit has left with it. */
export function biomeCalled(names: readonly string[], biome = 0): string | undefined {
  return biome > 0 ? names[biome] : undefined;
}
