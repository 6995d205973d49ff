import { z } from 'zod';
import { id, prose, seconds } from './fields';

export const reminderSchema = z.strictObject({
  id,
  at: seconds,
  text: prose.min(1, 'Say what to recall.'),
  /** The forecast gives the chance of arriving before it. */
  isDeadline: z.boolean().optional(),
});
export type Reminder = z.infer<typeof reminderSchema>;
