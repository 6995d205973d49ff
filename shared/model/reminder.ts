import { z } from 'zod';
import { dayPatternSchema } from './calendar';
import { id, listOf, name, prose, seconds, whole } from './fields';
import { outbreakStageSchema } from './outbreak';
import { reference, worldReference } from './references';

export const MOST_REMINDERS = 10_000;
export const MOST_EFFECTS = 20;

const NOUN = ['effect of a plot', 'effects of plots'] as const;

/** What a reminder does to the world when it falls due. */
export const plotEffectSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('outbreak'),
    placeId: worldReference('places', ...NOUN),
    diseaseId: reference('diseases'),
    stage: outbreakStageSchema,
  }),
  z.strictObject({ kind: z.literal(['closeWay', 'openWay']), wayId: worldReference('ways', ...NOUN) }),
  z.strictObject({ kind: z.literal('reveal'), placeId: worldReference('places', ...NOUN) }),
]);
export type PlotEffect = z.infer<typeof plotEffectSchema>;

const repeatSchema = z.union([
  z.strictObject({ kind: z.literal('days'), days: whole(1, 36_500) }),
  dayPatternSchema,
]);
export type Repeat = z.infer<typeof repeatSchema>;

/** The clock replaces a reminder, and never changes it in place. */
export const reminderSchema = z.strictObject({
  id,
  at: seconds,
  text: prose.min(1, 'Say what to recall.'),
  /** The header counts down to it, and the forecast gives the chance of arriving before it. */
  isDeadline: z.boolean().optional(),
  /** What the header calls it. */
  shortName: name.optional(),
  repeats: repeatSchema.optional(),
  effects: listOf(plotEffectSchema, MOST_EFFECTS).optional(),
  /** A plot is no more than the reminders that name it, which are its stages. */
  plot: z.strictObject({ id, name }).optional(),
});
export type Reminder = z.infer<typeof reminderSchema>;

/** A plot, or a lone reminder, in a pack. Each `at` counts from the midnight that begins the day of its adoption. */
export const packedPlotSchema = z.strictObject({
  id,
  name,
  isPlot: z.boolean(),
  stages: listOf(reminderSchema.omit({ id: true, plot: true }), MOST_REMINDERS).min(1),
});
export type PackedPlot = z.infer<typeof packedPlotSchema>;
