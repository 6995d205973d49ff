import { z } from 'zod';
import { amount, coins, dc, id, listOf, name, optionalDiceText, prose, seconds, whole } from './fields';
import { gridSchema, mapSchema, MOST_BENDS, pointSchema } from './map';
import { marketSchema } from './market';
import { MOST_PEOPLE, personSchema } from './person';
import { reference, weakReference, worldReference } from './references';
import { suppliesSchema } from './supplies';
import { trapFields } from './trap';
import { temperatureSchema } from './weather';

export const MOST_PLACES = 10_000;
export const MOST_WAYS = 30_000;
export const MOST_VISITS = 20_000;

/** What a country is like underfoot, and how it is drawn. */
export const TERRAINS = [
  'road',
  'open',
  'forest',
  'hills',
  'desert',
  'mountains',
  'swamp',
  'jungle',
  'tundra',
  'water',
  'river',
  'sea',
] as const;
export const terrainSchema = z.enum(TERRAINS);
export type Terrain = z.infer<typeof terrainSchema>;

export function isWater(terrain: Terrain): boolean {
  return terrain === 'water' || terrain === 'river' || terrain === 'sea';
}

/** Miles a day. */
const paceSchema = amount(0.1, 2000);
export const milesSchema = amount(0.01, 100_000);

/** What a country says of every way through it. A way may overrule any of them. */
export const figuresSchema = z.strictObject({
  /** The danger: 2 is dangerous, 3 to 5 very hazardous. */
  checksPerDay: whole(0, 6),
  dayTableId: weakReference('tables'),
  /** Null to use the day's table by night too. */
  nightTableId: weakReference('tables'),
  /** Per cent of checks that are quiet before a table with no quiet rows of its own is rolled. */
  quietShare: whole(0, 100),
  dry: z.boolean(),
  /** No grazing: each animal eats a ration a day. */
  barren: z.boolean(),
  forageDc: dc,
  /** The rations that a search finds, and on dry ground the water. */
  forageFood: optionalDiceText,
  forageWater: optionalDiceText,
  /** Null for no weather. */
  climateId: reference('climates').nullable(),
  /** Heat or cold that holds whatever the weather. */
  temperature: temperatureSchema,
  /** When it is hot, dusk brings no relief. */
  hotNights: z.boolean(),
});
export type Figures = z.infer<typeof figuresSchema>;

/** A kind of land or water, such as "Swamp" or "The Fens". */
export const countrySchema = z.strictObject({
  id,
  name,
  terrain: terrainSchema,
  footPace: paceSchema,
  /** Of keeping a course across it without a way. */
  navigationDc: dc,
  /** Its hexes can be crossed only by a way. */
  impassable: z.boolean(),
  ...figuresSchema.shape,
});
export type Country = z.infer<typeof countrySchema>;

/** How a place is drawn, and whether it usually has a market. */
export const PLACE_KINDS = [
  'place',
  'city',
  'town',
  'village',
  'inn',
  'port',
  'castle',
  'temple',
  'ruin',
  'dungeon',
  'camp',
  'crossroads',
  'landmark',
] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

/** A group can get bed and board there. */
export function isSettled(kind: PlaceKind | undefined): boolean {
  return kind === 'city' || kind === 'town' || kind === 'village' || kind === 'port' || kind === 'inn';
}

export const placeSchema = z.strictObject({
  id,
  name,
  kind: z.enum(PLACE_KINDS),
  /** In miles, roughly. Null until it is placed, while the diagram finds room for it. */
  onDiagram: pointSchema.nullable(),
  /** Null until it is pinned. */
  onMap: pointSchema.nullable(),
  /** The DC of finding it by a search. Null if anyone who comes by can see it. */
  hiddenDc: dc.nullable(),
  /** Reaching it does not stop the clock. */
  passThrough: z.boolean(),
  /** These three hold while a group is halted here. */
  feeds: z.boolean(),
  shelters: z.boolean(),
  water: z.boolean(),
  /** Checked while a group is inside. Its `quietShare` is as for a country's table. */
  tableId: weakReference('tables').optional(),
  quietShare: figuresSchema.shape.quietShare.optional(),
  /** It needs no torch inside. Left out, that is so where people live. */
  isLit: z.boolean().optional(),
  /** Bed and board for one, for a night, where it feeds. Null for the campaign's usual price. */
  price: coins.nullable(),
  market: marketSchema.optional(),
  /** Markdown, for the GM alone. */
  notes: prose,
});
export type Place = z.infer<typeof placeSchema>;

export const transportSchema = z.strictObject({
  name,
  pace: paceSchema,
  /** For the whole group. */
  fare: coins,
  feeds: z.boolean(),
  /** Keeps its passengers out of heat and cold. */
  shelters: z.boolean(),
  /** Makes its day's miles round the clock, and not in the marching hours. */
  byNight: z.boolean().optional(),
});
export type Transport = z.infer<typeof transportSchema>;

export const waySchema = z.strictObject({
  id,
  name,
  fromId: worldReference('places', 'way'),
  toId: worldReference('places', 'way'),
  /** It cannot be entered at its `toId` end. */
  oneWay: z.boolean(),
  /** Neither travellers nor an outbreak can enter it. */
  closed: z.boolean().optional(),
  miles: milesSchema,
  /** Its line on the map, between its two places and from the `fromId` end. */
  bends: listOf(pointSchema, MOST_BENDS),
  /** Its miles are those of its line, and follow it. */
  isMeasured: z.boolean(),
  countryId: reference('countries'),
  /** Where it differs from its country. */
  own: figuresSchema.partial(),
  /** The GM's own pace, whatever the country and mounts. */
  pace: paceSchema.nullable(),
  /** It has no encounter checks. */
  patrolled: z.boolean(),
  transport: transportSchema.nullable(),
  /** Markdown, for the GM alone. */
  notes: prose,
});
export type Way = z.infer<typeof waySchema>;

/** So many steps from the `fromId` end of a way. */
export const pointOnWaySchema = z.strictObject({ wayId: id, steps: z.int().min(0) });

/** A place, a point on a way, or a point of the map in open country. */
export const positionSchema = z.union([z.strictObject({ placeId: id }), pointOnWaySchema, pointSchema]);
export type Position = z.infer<typeof positionSchema>;

/** The position of something, such as a trap, that goes when its place or way is removed. */
function positionReference(noun: string): typeof positionSchema {
  return z.union([
    z.strictObject({ placeId: worldReference('places', noun) }),
    z.strictObject({ wayId: worldReference('ways', noun), steps: z.int().min(0) }),
    pointSchema,
  ]);
}

/** A trap stays where it was set. */
const trapSchema = z.strictObject({ ...trapFields, at: positionReference('trap') });
export type Trap = z.infer<typeof trapSchema>;

/** A group's time at a place. What happened meanwhile is in the journal. */
const visitSchema = z.strictObject({
  placeId: worldReference('places', 'visit'),
  groupId: id,
  from: seconds,
  until: seconds,
});
export type Visit = z.infer<typeof visitSchema>;

export const MOST_RESHAPES = 50;

export const worldSchema = z.strictObject({
  places: listOf(placeSchema, MOST_PLACES),
  ways: listOf(waySchema, MOST_WAYS),
  map: mapSchema.nullable(),
  /** How many maps have been removed, replaced or reshaped. A point of an earlier one is not one of this. */
  mapsLeft: whole(1, 1e9).optional(),
  /** How the hexes of the last few maps became those of the next, for the journal's pins to follow. */
  reshapes: listOf(z.strictObject({ from: gridSchema, to: gridSchema }), MOST_RESHAPES).optional(),
  people: listOf(personSchema, MOST_PEOPLE),
  traps: listOf(trapSchema, MOST_PLACES),
  stashes: listOf(
    suppliesSchema.extend({
      placeId: worldReference('places', 'stash of things left there', 'stashes of things left there'),
    }),
    MOST_PLACES,
  ),
  /** Those that are over, oldest first. */
  visits: listOf(visitSchema, MOST_VISITS),
});
export type World = z.infer<typeof worldSchema>;
