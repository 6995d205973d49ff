import { z } from 'zod';
import { id, seconds } from './fields';

/**
 * `travel` marches in the day's travelling hours and camps outside them; `rest` camps; `shelter` is an
 * interlude, which is a short camp; `wait` lets time pass as things stand, as in a fight.
 */
export const activitySchema = z.enum(['travel', 'rest', 'shelter', 'wait']);
export type Activity = z.infer<typeof activitySchema>;

const spanSchema = z.strictObject({
  until: seconds,
  activity: activitySchema,
  /** Among several groups, the one that it was ordered for. The others go about their own business. */
  groupId: id.optional(),
  /** Ends early at the first thing worth telling. */
  untilEvent: z.boolean(),
  /** What is left of a montage that a reminder or a fight stopped. It ends early at the end of that leg, or of the route. */
  montage: z.strictObject({ toEndOfLeg: id.nullable(), settlesFights: z.boolean().optional() }).optional(),
});

/** A span of time that the GM has asked for and the clock has not yet finished. */
export const passageSchema = spanSchema.extend({
  /** Stopped for a scene that the GM is playing, so it goes on only when the GM says so. */
  held: z.boolean(),
  /** The longer passage within which this one is a pause. */
  resumes: spanSchema.optional(),
});
export type Passage = z.infer<typeof passageSchema>;
