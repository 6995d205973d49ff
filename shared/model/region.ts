import type { z } from 'zod';
import { worldSchema } from './world';

/** The part of a world that can be handed to another campaign. What happened there in play stays behind. */
export const regionSchema = worldSchema.pick({ places: true, ways: true, map: true }).partial({ map: true });
export type Region = z.infer<typeof regionSchema>;
