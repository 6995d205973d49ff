import { z } from 'zod';
import { plain, Refused } from '../core';
import type { Campaign } from '../model';
import type { Play } from '../rules/engine';

export interface CommandSpec<Shape extends z.ZodRawShape = z.ZodRawShape> {
  shape: Shape;
  /** Checks the command, carries it out, and gives the label for "Undo …". */
  run(play: Play, command: unknown): string;
}

type Input<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export function command<Shape extends z.ZodRawShape>(
  shape: Shape,
  label: string | ((input: Input<Shape>, campaign: Campaign) => string),
  run: (play: Play, input: Input<Shape>) => void,
): CommandSpec<Shape> {
  const schema = z.object(shape);
  return {
    shape,
    run(play, raw) {
      const input = plain(checked(schema, raw));
      const text = typeof label === 'string' ? label : label(input, play.campaign);
      run(play, input);
      return text;
    },
  };
}

/** Parses a value, or refuses with the first thing wrong with it. */
export function checked<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  within: PropertyKey[] = [],
): Output {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = [...within, ...(issue?.path ?? [])].join('.');
  throw new Refused({ code: 'invalid', message: issue?.message ?? '', field });
}
