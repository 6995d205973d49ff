import { z } from 'zod';
import { amount, coins, count, id, listOf, LONGEST_LIST, name, prose, seconds, whole } from './fields';
import { reference, weakReference } from './references';
import { temperatureSchema } from './weather';

export const TERRAINS = ['road', 'open', 'forest', 'hills', 'desert', 'mountains', 'swamp', 'water'] as const;
export const terrainSchema = z.enum(TERRAINS);
export type Terrain = z.infer<typeof terrainSchema>;

/** Miles a day. */
export const paceSchema = amount(0.1, 2000);

export const placeSchema = z.strictObject({
  name,
  /** These three hold while the party is halted here. */
  feeds: z.boolean(),
  shelters: z.boolean(),
  water: z.boolean(),
  /** Nights to stay on arrival; 0 to pass through. */
  nights: whole(0, 3650),
  /** Bought on arrival, as far as the purse allows. */
  rationsToBuy: count,
  /** Markdown, for the GM alone. */
  notes: prose,
});
export type Place = z.infer<typeof placeSchema>;

export const transportSchema = z.strictObject({
  name,
  pace: paceSchema,
  /** For the whole party. */
  fare: coins,
  feeds: z.boolean(),
  /** Keeps its passengers out of heat and cold. */
  shelters: z.boolean(),
});
export type Transport = z.infer<typeof transportSchema>;

export const legSchema = z.strictObject({
  id,
  name,
  to: placeSchema,
  miles: amount(0.01, 100_000),
  terrain: terrainSchema,
  /** The GM's own pace, whatever the terrain and mounts. */
  pace: paceSchema.nullable(),
  /** The leg's danger: 2 is dangerous, 3 to 5 very hazardous. */
  checksPerDay: whole(0, 6),
  dayTableId: weakReference('tables'),
  /** Null to use the day's table by night too. */
  nightTableId: weakReference('tables'),
  /** Per cent of checks that are quiet before a table with no quiet rows of its own is rolled. */
  quietShare: whole(0, 100),
  dry: z.boolean(),
  /** No grazing: each animal eats a ration a day. */
  barren: z.boolean(),
  /** Null for no weather. */
  climateId: reference('climates').nullable(),
  /** Heat or cold that holds whatever the weather. */
  temperature: temperatureSchema,
  transport: transportSchema.nullable(),
});
export type Leg = z.infer<typeof legSchema>;

const miles = z.number().min(0);

/** The state of things after an evening meal. */
const campSchema = z.strictObject({
  at: seconds,
  miles,
  /** What was left. */
  rations: count,
  water: count,
  /** What the meal called for out of the party's own supplies, and how much of that was lacking. */
  needed: z.strictObject({ food: count, water: count }),
  short: z.strictObject({ food: count, water: count }),
});
export type Camp = z.infer<typeof campSchema>;

const markSchema = z.strictObject({
  at: seconds,
  miles,
  kind: z.enum(['place', 'encounter', 'illness', 'death', 'unpaidFare']),
  /** The place's, character's or leg's name, or the encounter. */
  text: z.string(),
  /** The character who fell ill or died. */
  who: id.optional(),
});
export type Mark = z.infer<typeof markSchema>;

export const journeySchema = z.strictObject({
  number: whole(1, 1_000_000),
  startedAt: seconds,
  origin: placeSchema,
  legs: listOf(legSchema, LONGEST_LIST),
  /** The index of the leg under way or next to start; the number of legs once the party has arrived. */
  leg: count,
  /** Distance along that leg in whole steps (28,800,000 to the mile), so that sums are exact. */
  progress: z.int().min(0),
  /** How the leg is being travelled; `waiting` until the party sets out on it. */
  going: z.enum(['waiting', 'ownWay', 'aboard']),
  /** The index of the first leg since the party last turned back; 0 if it never has. */
  turnedAtLeg: count,
  /** How each leg behind was travelled, since a later mount or edit changes what the leg itself would give. */
  behind: z.array(
    z.strictObject({ legId: id, pace: z.number().min(0), transport: transportSchema.nullable() }),
  ),
  /** A stay lasts until the morning of this day; 0 for none. */
  leavesOn: count,
  /** Lost hours hold the party up until this time. */
  haltUntil: seconds,
  /** The GM's call for one day: the second of the clock at which that day's march ends. */
  march: z.strictObject({ day: whole(1, 1e7), endsAt: seconds }).nullable(),
  /** Halted by the bed-rest protocol for the day. */
  nursing: z.boolean(),
  camps: z.array(campSchema),
  marks: z.array(markSchema),
});
export type Journey = z.infer<typeof journeySchema>;
