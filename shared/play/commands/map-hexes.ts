import { z } from 'zod';
import { byId, peek, plain, refuse } from '../../core';
import {
  type Campaign,
  gridSchema,
  type Hex,
  type Hexes,
  hexesSchema,
  hexSchema,
  listOf,
  mapSchema,
  milesSchema,
  MOST_HEXES,
  prose,
  reference,
} from '../../model';
import { setAllRight } from '../../rules/navigation';
import {
  acrossOf,
  areaOver,
  blankHexes,
  boxOfWorld,
  countryIdAt,
  hasHex,
  type HexArea,
  hexAt,
  hexNumber,
  isSameHex,
  paint,
  patchAround,
  positionOf,
  refine,
  regrid,
  regularGrid,
  requireRoom,
  reshape,
  truePositionOf,
  USUAL_HEX_MILES,
  wholeOf,
} from '../../world';
import { checked, command } from '../command';
import { mapOf } from './map';

const { first, columns, rows, numbering } = hexesSchema.shape;
const areaSchema = z.strictObject({ first, columns, rows });
/** Null is off the map. */
const countryId = reference('countries').nullable();

const USUAL_AREA: HexArea = { first: { col: 0, row: 0 }, columns: 30, rows: 20 };

function hexesOf(campaign: Campaign): Hexes {
  return mapOf(campaign).hexes ?? refuse('The map has no hexes yet.');
}

function requireGroupsOnHexes(campaign: Campaign): void {
  const { groups, world } = peek(wholeOf(campaign));
  for (const { name, journey, lost } of groups)
    for (const at of [positionOf({ journey, world }), truePositionOf({ journey, world, lost })]) {
      if ('x' in at && world.map?.hexes && !countryIdAt(world.map.hexes, hexAt(world.map.grid, at)))
        refuse(`${name} is out in open country there, and would be left off the map.`);
    }
}

function paintOn(campaign: Campaign, hexes: readonly Hex[], countryId: string | null): void {
  paint(hexesOf(campaign), hexes, countryId);
  if (countryId === null) requireGroupsOnHexes(campaign);
}

function usualCountryId({ library: { countries } }: Campaign): string | null {
  return (byId(countries, 'open') ?? countries[0])?.id ?? null;
}

export const hexCommands = {
  /**
   * Lays hexes, or lays them anew over the same land, and begins a map if need be. With a `grid`, `miles` sets the
   * scale. Without one, it is the size of regular hexes at the scale that there is. Unless an `area` is given they
   * cover the whole map. `countryId` is that of unpainted hexes, when they are first laid.
   */
  layHexes: command(
    {
      ...gridSchema.pick({ shape: true, offset: true }).partial().shape,
      grid: gridSchema.optional(),
      miles: milesSchema.optional(),
      area: areaSchema.optional(),
      numbering: numbering.optional(),
      countryId: countryId.optional(),
    },
    'Lay hexes',
    ({ campaign }, { shape = 'flat', offset = 'odd', miles, ...given }) => {
      const [whole, before] = [wholeOf(campaign), peek(campaign.world)];
      const box = boxOfWorld(before);
      const milesPerUnit = before.map?.milesPerUnit ?? 1;
      const across = (miles ?? USUAL_HEX_MILES) / milesPerUnit;
      const grid = checked(
        gridSchema,
        given.grid ?? regularGrid({ shape, offset }, across, box && { x: box.left, y: box.top }),
      );
      const area = given.area ?? (box ? areaOver(grid, box) : USUAL_AREA);
      const map = (campaign.world.map ??= { milesPerUnit, picture: null, grid, hexes: null });
      if (given.grid && miles)
        map.milesPerUnit = checked(mapSchema.shape.milesPerUnit, miles / acrossOf(grid));
      regrid(whole, map, grid, area);
      const unpainted = given.countryId === undefined ? usualCountryId(campaign) : given.countryId;
      const hexes = (map.hexes ??= { ...blankHexes(area.columns, area.rows, unpainted), ...area });
      const from = { col: 1 - area.first.col, row: 1 - area.first.row };
      hexes.numbering = given.numbering ?? { ...plain(hexes.numbering), from };
      checked(hexesSchema, peek(hexes));
      requireGroupsOnHexes(campaign);
    },
  ),

  /** Each hex keeps its number and all that is in it, as when the offset was mistaken. */
  reshapeHexes: command({ grid: gridSchema }, 'Reshape the hexes', (play, { grid }) => {
    const { campaign } = play;
    hexesOf(campaign);
    setAllRight(play);
    reshape(wholeOf(campaign), mapOf(campaign), grid);
  }),

  /** Adds hexes at the edges, or takes them away. */
  resizeHexes: command(areaSchema.shape, 'Resize the map', ({ campaign }, area) => {
    const [map, hexes] = [mapOf(campaign), peek(hexesOf(campaign))];
    requireRoom(area);
    const lost = hexes.notes.find(({ hex }) => !hasHex(area, hex));
    if (lost) refuse(`That would cut off hex ${hexNumber(hexes, lost.hex)}, which has a note.`);
    regrid(wholeOf(campaign), map, plain(map.grid), area);
    requireGroupsOnHexes(campaign);
  }),

  numberHexes: command({ numbering }, 'Number the hexes', ({ campaign }, { numbering }) => {
    hexesOf(campaign).numbering = numbering;
  }),

  removeHexes: command({}, 'Remove the hexes', ({ campaign }) => {
    const [whole, map] = [wholeOf(campaign), mapOf(campaign)];
    hexesOf(campaign);
    const box = boxOfWorld(peek(whole.world));
    map.hexes = null;
    refine(whole, map, box);
  }),

  /** One stroke of the brush. */
  paintHexes: command(
    { hexes: listOf(hexSchema, MOST_HEXES), countryId },
    'Paint hexes',
    ({ campaign }, { hexes, countryId }) => paintOn(campaign, hexes, countryId),
  ),

  /** Paints a hex, and all of the same country that joins it. */
  fillHexes: command({ hex: hexSchema, countryId }, 'Fill hexes', ({ campaign }, { hex, countryId }) => {
    paintOn(campaign, patchAround(peek(mapOf(campaign).grid), peek(hexesOf(campaign)), hex), countryId);
  }),

  /** No text takes the note away. */
  noteHex: command(
    { hex: hexSchema, text: prose },
    ({ hex }, campaign) => `Write a note on hex ${hexNumber(hexesOf(campaign), hex)}`,
    ({ campaign }, { hex, text }) => {
      const hexes = hexesOf(campaign);
      if (!hasHex(hexes, hex)) refuse('That hex is off the map.');
      const notes = peek(hexes.notes);
      const at = notes.findIndex((note) => isSameHex(note.hex, hex));
      if (text.trim() !== '') hexes.notes[at < 0 ? notes.length : at] = { hex, text };
      else if (at >= 0) hexes.notes.splice(at, 1);
    },
  ),
};
