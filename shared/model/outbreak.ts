import { z } from 'zod';
import { recordOf } from '../core';
import { amount, count, id, name, whole } from './fields';
import { reference, worldReference } from './references';

/** With those that are on their way, and those that are over and still spare a settlement. */
export const MOST_OUTBREAKS = 20_000;

/** In order. The first is secret. */
export const OUTBREAK_STAGES = ['brewing', 'spreading', 'raging', 'waning'] as const;
export const outbreakStageSchema = z.enum(OUTBREAK_STAGES);
export type OutbreakStage = z.infer<typeof outbreakStageSchema>;

const stageFiguresSchema = z.strictObject({
  days: whole(1, 3650),
  /** The chance in a hundred that a visitor is exposed, each day. */
  exposure: amount(0, 100),
});

export const outbreakFiguresSchema = z.strictObject({
  ...recordOf(OUTBREAK_STAGES, () => stageFiguresSchema),
  /** It spreads along a way on one day in so many, and a sick guest starts one on one night in so many. 0 for never. */
  carriedOneIn: whole(0, 10_000),
  startedOneIn: whole(0, 10_000),
  sparedDays: whole(1, 36_500),
});
export type OutbreakFigures = z.infer<typeof outbreakFiguresSchema>;

const day = whole(0, 1e7);

/** One disease in one settlement. It is `coming` while its carrier is on the road, and `over` while the place is spared. */
export const outbreakSchema = z.strictObject({
  placeId: worldReference('places', 'outbreak'),
  diseaseId: reference('diseases'),
  stage: z.enum(['coming', ...OUTBREAK_STAGES, 'over']),
  /** The day at whose dawn this stage ends. */
  until: day,
});
export type Outbreak = z.infer<typeof outbreakSchema>;

/** As a pack holds it, apart from any clock. */
export const packedOutbreakSchema = outbreakSchema
  .omit({ until: true })
  .extend({ id, name, stage: outbreakStageSchema, daysLeft: whole(1, 3650) });
export type PackedOutbreak = z.infer<typeof packedOutbreakSchema>;

/** An outbreak as a group last knew it. */
export const outbreakNewsSchema = z.strictObject({
  placeId: worldReference('places'),
  diseaseId: reference('diseases'),
  stage: z.enum([...OUTBREAK_STAGES, 'over']),
  day,
});
export type OutbreakNews = z.infer<typeof outbreakNewsSchema>;

/** On which side of the gate a group is, at the place that it last reached. It has none unless an outbreak or the GM has raised that. */
export const gateSchema = z.strictObject({
  placeId: id,
  isApart: z.boolean(),
  /** It has faced the outbreak there, and is not asked again. */
  hasChosen: z.boolean(),
  /** The last day on which it ran the risk; 0 for none. */
  exposedOn: day,
  /** Planned for its arrival, and put off until it goes in. */
  rationsToBuy: count,
});
export type Gate = z.infer<typeof gateSchema>;
