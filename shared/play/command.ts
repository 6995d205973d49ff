import { z } from 'zod';
import { plain, Refused } from '../core';
import { type Campaign, id, type WholeCampaign } from '../model';
import type { Play } from '../rules/engine';
import { requireRecords } from './references';

export interface CommandSpec<Shape extends z.ZodRawShape = z.ZodRawShape> {
  shape: Shape;
  /** Checks the command and carries it out. Gives the label for "Undo …", and what must hold once the step is over. */
  run(play: Play, command: unknown): { label: string; confirm: (after: WholeCampaign) => void };
}

type Input<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** The field of a command that is done to one or more beings, and to each only once. */
export const several = z
  .array(id)
  .min(1, 'Choose someone.')
  .overwrite((ids) => [...new Set(ids)]);

export function command<Shape extends z.ZodRawShape>(
  shape: Shape,
  label: string | ((input: Input<Shape>, campaign: Campaign) => string),
  run: (play: Play, input: Input<Shape>) => void,
  /** Refuses on what the whole step leaves, since a later command of a batch may put it right. */
  confirm?: (after: WholeCampaign, input: Input<Shape>) => void,
): CommandSpec<Shape> {
  const schema = z.object(shape);
  return {
    shape,
    run(play, raw) {
      const input = plain(checked(schema, raw));
      const text = typeof label === 'string' ? label : label(input, play.campaign);
      run(play, input);
      return {
        label: text,
        confirm(after) {
          requireRecords(schema, input, after.library);
          confirm?.(after, input);
        },
      };
    },
  };
}

/** Parses a value, or refuses with the first thing wrong with it. */
export function checked<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Refused({ code: 'invalid', message: issue?.message ?? '', field: issue?.path.join('.') });
}
