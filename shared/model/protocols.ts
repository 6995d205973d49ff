import { z } from 'zod';
import { id, prose, whole } from './fields';

export const STRENGTHS = ['weaker', 'even', 'stronger', 'mighty'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The party's standing orders. */
export const protocolsSchema = z.strictObject({
  /** Also who has the use of the group's tents and clothing, where there is too little. */
  eatsFirst: z.enum(['weakest', 'players', 'partyOrder']),
  askWhenShort: z.boolean(),
  refillWater: z.boolean(),
  /** When food or water is short: after the day's halt, and by buying food on leaving a place that feeds. */
  forage: z.boolean(),
  lightFire: z.boolean(),
  /** Take interludes in the cool of the evening. */
  coolOff: z.boolean(),
  /** Against disease and poison. */
  giveMedicine: z.boolean(),
  /** Stop for bed rest when someone whom rest can help has this much exhaustion. */
  bedRestAt: whole(1, 5).nullable(),
  /** What to do with a failed journey save when nobody is asked, as in a montage. */
  spendWillpower: z.enum(['onFailure', 'toSurvive', 'never']),
  /** Character ids. Empty for the party's own order. */
  watchOrder: z.array(id),
  watches: z.enum(['singly', 'pairs']),
  /** Tries to, where it notices creatures that would attack. */
  slipPast: z.boolean(),
  /** From an outbreak that has shown, while it has food. */
  keepApart: z.boolean(),
  /** A way that it finds closed, unless waiting is quicker. */
  goRound: z.boolean(),
  /** It flees when this share of it is down. Null for never. */
  fleeAt: z.literal([0.25, 0.5, 0.75]).nullable(),
  /** Beside what its weapons alone would make it, in a fight that the dice settle. */
  strength: z.enum(STRENGTHS),
  /** Who finds the way. Null for whoever is best at it. */
  guideId: id.nullable(),
  notes: prose,
});
export type Protocols = z.infer<typeof protocolsSchema>;
