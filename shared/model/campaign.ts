import { z } from 'zod';
import { conditionSchema, diseaseSchema, poisonSchema } from './ailment';
import { calendarSchema } from './calendar';
import { MOST_REMINDERS, reminderSchema } from './reminder';
import { type Character, characterSchema } from './character';
import { creatureSchema, type Foe } from './creature';
import { count, id, listOf, name, seconds } from './fields';
import { type Group, groupSchema } from './group';
import type { Leg } from './journey';
import { MOST_OUTBREAKS, outbreakSchema } from './outbreak';
import { passageSchema } from './passage';
import type { Shelf } from './references';
import { rulesSchema } from './rules';
import { rulesetIdSchema } from './sheet';
import { tableSchema } from './table';
import { climateSchema } from './weather';
import { countrySchema, worldSchema } from './world';

export const LARGEST_PARTY = 100;
export const LARGEST_SHELF = 10_000;

const fraction = z.number().min(0).lt(1);

/** The Alea generator's state. A malformed one would roll NaN without complaint, hence the bounds. */
const diceStateSchema = z
  .strictObject({ c: z.int().min(0).max(2_091_639), s0: fraction, s1: fraction, s2: fraction })
  .refine(({ c, s0, s1, s2 }) => c + s0 + s1 + s2 > 0, 'These dice would never roll anything but 1.');

export const librarySchema = z.strictObject({
  tables: listOf(tableSchema, LARGEST_SHELF),
  diseases: listOf(diseaseSchema, LARGEST_SHELF),
  poisons: listOf(poisonSchema, LARGEST_SHELF),
  conditions: listOf(conditionSchema, LARGEST_SHELF),
  creatures: listOf(creatureSchema, LARGEST_SHELF),
  climates: listOf(climateSchema, LARGEST_SHELF),
  countries: listOf(countrySchema, LARGEST_SHELF),
} satisfies Record<Shelf, z.ZodType>);
export type Library = z.infer<typeof librarySchema>;

export const campaignSchema = z.strictObject({
  id,
  name,
  ruleset: rulesetIdSchema,
  clock: seconds,
  /** When the first dawn and meal fall since the GM last changed the day's hours. */
  rescheduled: z.strictObject({ dawn: seconds, meal: seconds }).optional(),
  dice: diceStateSchema,
  /** The number in the next id that play hands out. */
  nextId: z.int().min(1),
  /** The game session; 0 before the first is started. */
  session: count,
  /** Every character, in whatever group. */
  party: listOf(characterSchema, LARGEST_PARTY),
  groups: listOf(groupSchema, LARGEST_PARTY).min(1),
  world: worldSchema,
  outbreaks: listOf(outbreakSchema, MOST_OUTBREAKS),
  passage: passageSchema.nullable(),
  /** Those still to come, soonest first. */
  reminders: listOf(reminderSchema, MOST_REMINDERS),
  calendar: calendarSchema,
  rules: rulesSchema,
  library: librarySchema,
});
/** What is stored, and what `apply` takes and gives. */
export type WholeCampaign = z.infer<typeof campaignSchema>;

/** The campaign as one group lives it. Rules, views and screens take this, so each is written for a single group. */
export interface Campaign extends Omit<WholeCampaign, 'party' | 'groups'>, Omit<Group, 'id' | 'name'> {
  readonly groupId: string;
  readonly groupName: string;
  /** The group's members. */
  readonly party: readonly Character[];
  /** The journey's origin, and its legs behind and ahead, as the world now has them. */
  readonly origin: Leg;
  readonly legs: readonly Leg[];
  /** Its part of the fare for each leg ahead, by the leg's id. Null while no other group is with it. */
  readonly fareShares: Readonly<Record<string, number>> | null;
  /** A copy has none, and so stands alone. */
  readonly whole?: WholeCampaign;
}

/** Anyone in the scene who can roll, be hurt or be under a condition. */
export type Being = Character | Foe;
