import { z } from 'zod';
import { count, id, listOf, LONGEST_LIST, name, seconds, whole } from './fields';
import { MOST_BENDS, pointSchema } from './map';
import { reference } from './references';
import {
  type Figures,
  type Place,
  pointOnWaySchema,
  positionSchema,
  type Terrain,
  terrainSchema,
  type Transport,
  transportSchema,
} from './world';

const lineSchema = listOf(pointSchema, MOST_BENDS + 1).min(2);
/** The GM chose that the route should pass the end of this hop, so it still does when it is found anew. */
const isWaypoint = z.boolean().optional();

/** A way, and the end of it that is made for. */
export const wayHopSchema = z.strictObject({
  wayId: id,
  toId: id,
  /** Where the way is left, if that is short of its end. */
  end: pointOnWaySchema.optional(),
  isWaypoint,
});
export type WayHop = z.infer<typeof wayHopSchema>;

/** A line across hexes that are all of one country. */
const crossingSchema = z.strictObject({
  wayId: z.null(),
  countryId: reference('countries'),
  line: lineSchema,
  miles: z.number().min(0),
  end: positionSchema,
  isWaypoint,
});
export type Crossing = z.infer<typeof crossingSchema>;

export const hopSchema = z.union([wayHopSchema, crossingSchema]);
export type Hop = z.infer<typeof hopSchema>;

export const plansSchema = z.strictObject({
  id,
  /** Nights to stay on arrival; 0 to pass through. */
  nights: whole(0, 3650),
  /** Bought on arrival, as far as the purse allows. */
  rationsToBuy: count,
  /** Taken for this trip alone, where the way has no transport of its own. */
  hired: transportSchema.optional(),
  /** The fare was paid before a new place split the way. */
  isPaid: z.boolean().optional(),
  /** Its way was typed for this route. Until it is travelled, its ends follow when the legs are rearranged. */
  typed: z.boolean().optional(),
});

/** A hop on a route, with this trip's plans for the place that it leads to. */
const stretchSchema = z.union([
  wayHopSchema.extend(plansSchema.shape),
  crossingSchema.extend(plansSchema.shape),
]);
export type Stretch = z.infer<typeof stretchSchema>;

/** A leg as it was travelled. It keeps what the journey's picture needs, since the world may change afterwards. */
const pastLegSchema = z.strictObject({
  id,
  wayId: id.nullable(),
  name,
  terrain: terrainSchema,
  miles: z.number().min(0),
  /** Null where it is not on record. */
  pace: z.number().min(0).nullable(),
  transport: transportSchema.nullable(),
  /** Where it went, if that was across country. */
  line: lineSchema.optional(),
  end: positionSchema,
  endName: z.string(),
  /** Left out where it is not on record. */
  endedAt: seconds.optional(),
});
export type PastLeg = z.infer<typeof pastLegSchema>;

/** A stretch with all that the world says about it. It is worked out, and never stored. */
export interface Leg extends Figures {
  id: string;
  /** Null across country. */
  wayId: string | null;
  name: string;
  to: Place;
  /** It ends at no place, so `to` only describes that point. */
  isCutShort: boolean;
  /** It starts at the wrong end of a one-way way, as it can if the way was edited after the route was set. */
  isWrongWay: boolean;
  miles: number;
  terrain: Terrain;
  footPace: number;
  pace: number | null;
  transport: Transport | null;
  nights: number;
  rationsToBuy: number;
}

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

/** No money for the only passage, no passage at all, too few bearers, twice too much to carry, or a one-way or closed way ahead. */
export const stuckCauseSchema = z.enum(['fare', 'water', 'helpless', 'overload', 'oneWay', 'closed']);
export type StuckCause = z.infer<typeof stuckCauseSchema>;

export const journeySchema = z.strictObject({
  number: whole(1, 1_000_000),
  startedAt: seconds,
  /** A leg of no length, which ends where the journey began. */
  origin: pastLegSchema,
  behind: listOf(pastLegSchema, LONGEST_LIST),
  /** The first is under way or next to start. */
  ahead: listOf(stretchSchema, LONGEST_LIST),
  /** Distance along the first stretch ahead in whole steps (28,800,000 to the mile), so that sums are exact. */
  progress: z.int().min(0),
  /** How the leg is being travelled; `waiting` until the party sets out on it. */
  going: z.enum(['waiting', 'ownWay', 'aboard']),
  /** The index of the first leg since the party last turned back; 0 if it never has. */
  turnedAtLeg: count,
  /** A stay lasts until the morning of this day; 0 for none. */
  leavesOn: count,
  /** Lost hours hold the party up until this time. */
  haltUntil: seconds,
  /** The GM's call for one day: the second of the clock at which that day's march ends. */
  march: z.strictObject({ day: whole(1, 1e7), endsAt: seconds }).nullable(),
  /** Halted by the bed-rest protocol for the day. */
  nursing: z.boolean(),
  /** It has tried to go on, and could not. */
  stuck: z.strictObject({ cause: stuckCauseSchema, since: seconds }).nullable(),
  /** The characters who camp outside this place, as the purse could not pay for its inn or they keep apart. */
  outside: z.array(id),
  /** Has been beside drinkable water since the last evening meal. */
  watered: z.boolean(),
  camps: z.array(campSchema),
  marks: z.array(markSchema),
});
export type Journey = z.infer<typeof journeySchema>;
