import { z } from 'zod';
import { lastCheckSchema } from './check';
import { foeSchema } from './creature';
import { count, id, listOf, seconds, whole } from './fields';
import { gainsSchema } from './gains';
import { passageSchema } from './passage';
import { MOST_SPOILS, spoilsSchema } from './spoils';
import { temperatureSchema } from './weather';

export const LIGHTS = ['darkness', 'dim', 'bright', 'blinding'] as const;
const lightSchema = z.enum(LIGHTS);
export type Light = z.infer<typeof lightSchema>;

/** How an encounter ends, if it happened at all. */
export const endingSchema = z.enum(['fought', 'talked', 'avoided']);
export type Ending = z.infer<typeof endingSchema>;

/** How a fight that the dice have settled went for the party. */
export const upshotSchema = z.enum(['won', 'foesFled', 'parted', 'fled', 'lost']);
export type Upshot = z.infer<typeof upshotSchema>;

const fightSchema = z.strictObject({
  title: z.string(),
  /** When the encounter that it came of was marked on the trail. */
  markedAt: seconds.optional(),
  /** The gifts and the toll of its encounter, which change hands if it ends in talk. */
  dealings: gainsSchema.optional(),
  /** 0 until initiative is rolled. */
  round: count,
  /** Whose turn it is. */
  turnId: id.nullable(),
  order: z.array(z.strictObject({ id, initiative: z.int() })),
  /** They have had their turn in this round. */
  acted: z.array(id),
  /** They joined in this round after their place had gone by. */
  late: z.array(id),
  /** They lose their turn in the first round. */
  surprised: z.array(id),
  /** A long rest ended while it went on. They have the good of that once it is over. */
  rested: z.array(id).optional(),
  /** The travel that it broke into. */
  interrupted: passageSchema.nullable(),
  /** The scene's setting before it, so that a light set for one fight does not follow the party. */
  lightBefore: lightSchema.nullable(),
});
export type Fight = z.infer<typeof fightSchema>;

export const sceneSettingSchema = z.strictObject({
  /** Null to follow the clock. */
  light: lightSchema.nullable(),
  darknessBlinds: z.boolean(),
  /** Feet between the two sides, against which the range of a sense is measured. */
  distance: whole(0, 10_000),
  /** Null to follow the leg and the weather. */
  temperature: temperatureSchema.nullable(),
});

export const MOST_FOES = 200;

export const sceneSchema = z.strictObject({
  ...sceneSettingSchema.shape,
  foes: listOf(foeSchema, MOST_FOES),
  /** Everyone is up, whatever the hour: on the march, playing a scene, or woken since they last lay down. */
  awake: z.boolean(),
  fight: fightSchema.nullable(),
  lastCheck: lastCheckSchema.nullable(),
  /** Loot that has been neither taken nor left. */
  spoils: listOf(spoilsSchema, MOST_SPOILS).optional(),
});
export type Scene = z.infer<typeof sceneSchema>;
