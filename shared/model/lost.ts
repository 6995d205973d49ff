import { z } from 'zod';
import { id, whole } from './fields';
import { hexLayerSchema, pointSchema } from './map';

/** A failed check of the way. From there on, the group walks the line that it believes in, moved and turned. */
const wrongTurnSchema = z.strictObject({
  /** How far the journey had come. Less than 0 if it was on an earlier one. */
  miles: z.number(),
  believed: pointSchema,
  really: pointSchema,
  /** Clockwise, with the earlier turns counted in. */
  sides: whole(0, 5),
});
export type WrongTurn = z.infer<typeof wrongTurnSchema>;

/** What a lost group does not know. Its journey holds what it believes. */
export const lostSchema = z.strictObject({
  turns: z.array(wrongTurnSchema).min(1),
  /** The centre of the hex that it is really in. */
  underfoot: pointSchema,
  /** The hexes that it has really seen and crossed meanwhile. */
  seen: hexLayerSchema,
  /** The countries that it has seen, where it believes they lie. 1 stands for the first of `countryIds`. */
  sketch: hexLayerSchema,
  countryIds: z.array(id),
});
export type Lost = z.infer<typeof lostSchema>;
