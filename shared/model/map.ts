import { z } from 'zod';
import { amount, id, listOf, prose, whole } from './fields';
import { reference } from './references';

export const MOST_HEXES = 250_000;
export const MOST_HEX_COUNTRIES = 200;
export const LONGEST_PICTURE_SIDE = 16_000;
export const LARGEST_PICTURE = 50 * 1024 * 1024;
/** Of one way. */
export const MOST_BENDS = 5000;

const coordinate = amount(-1e8, 1e8);
/** With y running down the page. */
export const pointSchema = z.strictObject({ x: coordinate, y: coordinate });
export type Point = z.infer<typeof pointSchema>;

const hexIndex = whole(-1e6, 1e6);
/** A hex keeps these when the map grows or is numbered anew. `hexNumber` gives what the GM calls it. */
export const hexSchema = z.strictObject({ col: hexIndex, row: hexIndex });
export type Hex = z.infer<typeof hexSchema>;

const length = amount(1e-4, 1e7);

/** Where hexes lie on the map. It has no edge. */
export const gridSchema = z.strictObject({
  /** The top of a hex. */
  shape: z.enum(['flat', 'pointed']),
  /** Which columns of flat hexes sit lower, or which rows of pointed ones sit further right. */
  offset: z.enum(['odd', 'even']),
  /** The centre of the hex in column 0 and row 0. */
  origin: pointSchema,
  /** From one column to the next, and one row to the next. Each is given, since a printed grid is often a little squashed. */
  spacing: z.strictObject({ x: length, y: length }),
});
export type Grid = z.infer<typeof gridSchema>;

/** The hexes along each side of a block of a layer. */
export const BLOCK_SIDE = 16;

/**
 * A small number for each hex, in blocks, so that a change costs no more on a large map. The block "2,1" starts at
 * column 32 and row 16, and has a character for each hex, row by row: "0" for 0, and so on up. A missing block is all 0.
 */
export const hexLayerSchema = z.record(
  z.string().regex(/^-?\d{1,5},-?\d{1,5}$/),
  z.string().regex(/^[0-\u00ff]{256}$/),
);
export type HexLayer = z.infer<typeof hexLayerSchema>;

export const hexesSchema = z
  .strictObject({
    /** The hex at the top left. */
    first: hexSchema,
    columns: whole(1, MOST_HEXES),
    rows: whole(1, MOST_HEXES),
    numbering: z.strictObject({
      /** How the GM's book would write the third column's fourth row. */
      style: z.enum(['0304', '03.04', '3,4', 'C4']),
      isRowFirst: z.boolean(),
      /** The numbers that it would give to column 0 and row 0. */
      from: hexSchema,
    }),
    /** What the numbers in `countries` stand for. The first is that of unpainted hexes. Null is off the map. */
    countryIds: listOf(reference('countries').nullable(), MOST_HEX_COUNTRIES).min(1),
    countries: hexLayerSchema,
    /** Markdown, for the GM alone. */
    notes: listOf(z.strictObject({ hex: hexSchema, text: prose }), MOST_HEXES),
  })
  .refine(({ columns, rows }) => columns * rows <= MOST_HEXES, 'A map has room for 250,000 hexes at most.');
export type Hexes = z.infer<typeof hexesSchema>;

/** The GM's own image. Its bytes are kept apart from the campaign, by their SHA-256 hash. */
export const pictureSchema = z.strictObject({
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  type: z.enum(['image/png', 'image/jpeg', 'image/webp']),
  /** In pixels. */
  width: whole(1, LONGEST_PICTURE_SIDE),
  height: whole(1, LONGEST_PICTURE_SIDE),
});
export type Picture = z.infer<typeof pictureSchema>;

/** A short hash of each thing that a file said, such as a name or a line of a note, with spaces between. */
const fingerprints = z.string();

/** What a file gave when it was last imported. Importing it again takes only what differs, so the GM's own changes stay. */
const mapSourceSchema = z.strictObject({
  /** The format, and the map's own id if the file has one. */
  id: z.string(),
  /** How its hexes lay, as "flat even". */
  lie: z.string().optional(),
  /** The miles that it gave to a hex, or to a unit if it has no hexes of its own. */
  scale: z.number().optional(),
  /** The country that each of its words was matched to, or null for off the map. Some may have been deleted since. */
  matches: z.record(z.string(), id.nullable()),
  /** The country that it gave each hex, counted from 1 among `countryIds`. */
  countryIds: listOf(id, MOST_HEX_COUNTRIES),
  countries: hexLayerSchema,
  /** By the id of each place: what the file knows it by, and what it said of it. */
  places: z.record(id, z.strictObject({ key: z.string(), said: fingerprints })),
  ways: z.record(id, fingerprints),
  /** By column and row, as "3,4". */
  notes: z.record(z.string(), fingerprints),
});
export type MapSource = z.infer<typeof mapSourceSchema>;

/** Everything on a map is placed in the map's own units, so that setting the scale moves nothing. */
export const mapSchema = z.strictObject({
  milesPerUnit: amount(1e-7, 1e6),
  /** `at` is its top left corner, and `pixel` the width of one of its pixels. */
  picture: pictureSchema.extend({ at: pointSchema, pixel: length }).nullable(),
  /** A map without hexes has a fine one that is never drawn, by which the players' map fills in. */
  grid: gridSchema,
  hexes: hexesSchema.nullable(),
  sources: z.array(mapSourceSchema).optional(),
});
export type WorldMap = z.infer<typeof mapSchema>;
export type LaidPicture = NonNullable<WorldMap['picture']>;
