import { z } from 'zod';
import { dueRollSchema } from './due-roll';
import { count, id, name, seconds, whole } from './fields';
import { flameSchema, insideSchema } from './inside';
import { journeySchema } from './journey';
import { lostSchema } from './lost';
import { hexLayerSchema } from './map';
import { gateSchema, MOST_OUTBREAKS, outbreakNewsSchema } from './outbreak';
import { activitySchema } from './passage';
import { promptSchema } from './prompt';
import { protocolsSchema } from './protocols';
import { worldReference } from './references';
import { sceneSchema } from './scene';
import { suppliesSchema } from './supplies';
import { weatherSchema } from './weather';

/** Those who travel together. Its members are the characters with its id. */
export const groupSchema = z.strictObject({
  id,
  name,
  supplies: suppliesSchema,
  journey: journeySchema,
  weather: weatherSchema,
  scene: sceneSchema,
  inside: insideSchema.nullable(),
  flame: flameSchema,
  /** What it is doing, or was doing when the clock last ran. */
  activity: activitySchema,
  /** It rests until then, whichever group the clock is run for. */
  restsUntil: seconds,
  /** The groups that it has met or split from, for as long as they stay together. */
  beside: z.array(id),
  /** The groups that have joined it, whose part of the journal is now its own. */
  formerly: z.array(id),
  /** What it has reached or been told of. */
  known: z.strictObject({
    places: z.array(worldReference('places')),
    ways: z.array(worldReference('ways')),
    /** Those that were closed when it last left one of their ends. */
    closedWays: z.array(worldReference('ways')).optional(),
    /** The people whom it has met. */
    people: z.array(id).optional(),
    /** By the map's grid: 1 where the fog has lifted, and 2 where it has been. */
    hexes: hexLayerSchema,
    /** Those first seen where it might have been lost. The players are not shown the picture there until it is sure. */
    sketched: hexLayerSchema.optional(),
    outbreaks: z.array(outbreakNewsSchema).max(MOST_OUTBREAKS).optional(),
  }),
  gate: gateSchema.nullable(),
  /** A secret from the players. */
  lost: lostSchema.nullable(),
  /** The day on which its guide last checked the way; 0 for never. */
  navigatedOn: count,
  /** It is searching the area until then. */
  searchEndsAt: seconds.nullable(),
  /** The players' window shows it. If none is marked, that is the first. */
  isFollowed: z.boolean(),
  protocols: protocolsSchema,
  /** The hour that the dice have picked for its next encounter check, in a day of `perDay` parts. */
  nextCheck: z.strictObject({ at: seconds, perDay: whole(1, 24) }).nullable(),
  /** The clock stands still for every group while either of these holds anything. */
  prompts: z.array(promptSchema),
  dueRolls: z.array(dueRollSchema),
});
export type Group = z.infer<typeof groupSchema>;

/** The id of the group with which a campaign begins. */
export const FIRST_GROUP = 'party';
