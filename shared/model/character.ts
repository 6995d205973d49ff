import { z } from 'zod';
import { beingProfileFields, beingStateFields } from './being';
import { coins, count, id, listOf, modifier, name, prose, seconds, whole } from './fields';
import { HAZARD_IDS, HAZARD_STATES, LOSS_CAUSES } from './hazards';
import { reference } from './references';
import { sheetSchema } from './sheet';

export const EXHAUSTION_CAUSES = [...HAZARD_IDS, 'ordinary'] as const;
export type ExhaustionCause = (typeof EXHAUSTION_CAUSES)[number];
export const LETHAL_EXHAUSTION = 6;

export const ROLES = ['player', 'hireling', 'guest'] as const;

export const levelSchema = z.strictObject({ cause: z.enum(EXHAUSTION_CAUSES), diseaseId: id.nullable() });
export type Level = z.infer<typeof levelSchema>;

const illnessSchema = z.strictObject({
  diseaseId: reference('diseases'),
  /** When the incubation ends; null once the disease has shown itself. */
  onsetAt: seconds.nullable(),
  successes: whole(0, 1),
  /** Has had a dose of medicine that counts toward the next save. */
  dosed: z.boolean(),
  /** It was caught on purpose, under good care: the group gives it medicine, and will not march until it is cured. */
  isNursed: z.literal(true).optional(),
});
export type Illness = z.infer<typeof illnessSchema>;

const bonusSchema = z.strictObject({
  name,
  value: modifier,
  /** `checks`, `saves`, `attacks`, `initiative`, or the id of one skill, toolset or save. */
  appliesTo: id,
});
export type Bonus = z.infer<typeof bonusSchema>;

/** What the GM types about a character. */
export const characterProfileSchema = z.strictObject({
  ...beingProfileFields,
  role: z.enum(ROLES),
  sheet: sheetSchema,
  bonuses: listOf(bonusSchema, 100),
  /** Null for 10 + the Perception modifier. */
  alertness: whole(0, 100).nullable(),
  rollsOwnDice: z.boolean(),
  /** Their player is away. They travel and suffer with the rest, but are rolled for, and sit out of fights. */
  absent: z.boolean(),
  /** Markdown, for the GM alone. */
  notes: prose,
});
export type CharacterProfile = z.infer<typeof characterProfileSchema>;

/** Someone about to join the party. They are unhurt unless `health` says otherwise. */
export const newcomerSchema = characterProfileSchema.extend({
  health: count.optional(),
  /** They bring a set of their own. */
  coldGear: z.boolean().optional(),
  heatGear: z.boolean().optional(),
});
export type Newcomer = z.infer<typeof newcomerSchema>;

export const killerSchema = z.strictObject({
  cause: name,
  /** What took the last of their Endurance, if that is how it came. */
  lostTo: z.enum(LOSS_CAUSES).optional(),
});
export type Killer = z.infer<typeof killerSchema>;

export const characterSchema = z.strictObject({
  ...characterProfileSchema.shape,
  ...beingStateFields,
  groupId: id,
  willpower: whole(0, 100),
  death: z.strictObject({ at: seconds, ...killerSchema.shape }).nullable(),
  /** One item for each level, oldest first. */
  exhaustion: listOf(levelSchema, LETHAL_EXHAUSTION),
  enduranceLost: z.record(z.enum(LOSS_CAUSES), count),
  illnesses: listOf(illnessSchema, 1000),
  /** Ids of the diseases that they have been cured of. */
  survived: z.array(reference('diseases', { weak: true })),
  /** When they were last cured of each, by its id. */
  curedAt: z.record(id, seconds),
  /** Since the last dawn. */
  exertion: z.strictObject({
    /** Has marched, ridden or fought, which rules out bed rest. */
    isUp: z.boolean(),
    marched: seconds,
    /** Spent marching or fighting in the hours of the long rest. */
    sleepLost: seconds,
  }),
  daysWithout: z.strictObject({ food: count, water: count }),
  foragedAt: seconds.nullable(),
  /** A hireling's, for a day. Null for the campaign's usual wage. */
  wage: coins.nullable(),
  owed: coins,
  ...HAZARD_STATES,
  /** The latest changes of exhaustion and Endurance, for the chart of an ailment's course. */
  course: z.array(z.strictObject({ at: seconds, exhaustion: count, endurance: count })),
});
export type Character = z.infer<typeof characterSchema>;
