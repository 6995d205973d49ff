import { z } from 'zod';
import { listOf } from './fields';
import { MOST_OUTBREAKS, packedOutbreakSchema } from './outbreak';
import { cardSchema, MOST_PEOPLE } from './person';
import { MOST_REMINDERS, packedPlotSchema } from './reminder';
import { worldSchema } from './world';

/**
 * The lists that a region carries besides its places and ways, as a pack holds them: with an `id` and a `name`, and
 * without what happened in play. `CARRIERS` reads each out of a campaign and puts it into another.
 */
export const carriedSchema = z.strictObject({
  people: listOf(cardSchema, MOST_PEOPLE),
  plots: listOf(packedPlotSchema, MOST_REMINDERS),
  outbreaks: listOf(packedOutbreakSchema, MOST_OUTBREAKS),
});
export type Carried = z.infer<typeof carriedSchema>;
export type CarriedList = keyof Carried;
export const CARRIED_LISTS = carriedSchema.keyof().options;

/** The part of a world that can be handed to another campaign. What happened there in play stays behind. */
export const regionSchema = worldSchema
  .pick({ places: true, ways: true, map: true })
  .partial({ map: true })
  .extend(carriedSchema.partial().shape);
export type Region = Omit<z.infer<typeof regionSchema>, CarriedList>;
