import { z } from 'zod';
import { counted, peek } from '../../core';
import {
  type Campaign,
  type Grid,
  type Hex,
  type HexLayer,
  hexSchema,
  listOf,
  MOST_HEXES,
  type Point,
  type World,
} from '../../model';
import { raiseTo, SEEN } from '../../rules/places';
import {
  areaOver,
  boxAround,
  boxOfWorld,
  centreOf,
  everyHex,
  hexAt,
  hexesAlong,
  lineOfWay,
  overlaps,
  requireRoom,
  setValues,
  valueAt,
} from '../../world';
import { command } from '../command';
import { mapOf } from './map';

const isKnown = z.boolean().default(true);

function touches(grid: Grid, layer: HexLayer, line: readonly Point[] = []): boolean {
  return line.some((to, at) => hexesAlong(grid, line[at - 1] ?? to, to).some((hex) => valueAt(layer, hex)));
}

/** The places in some hexes, and the ways that pass through them. */
function lyingIn({ places, ways }: World, grid: Grid, hexes: readonly Hex[]): Pick<World, 'places' | 'ways'> {
  const layer: HexLayer = {};
  setValues(layer, hexes, () => 1);
  const area = boxAround(
    hexes.map((hex) => centreOf(grid, hex)),
    Math.max(grid.spacing.x, grid.spacing.y),
  );
  const isNear = (line: readonly Point[]): boolean => overlaps(boxAround(line), area);
  return {
    places: places.filter(({ onMap }) => onMap && isNear([onMap]) && valueAt(layer, hexAt(grid, onMap))),
    ways: ways.filter((way) => {
      const line = lineOfWay(places, way);
      return line && isNear(line) && touches(grid, layer, line);
    }),
  };
}

function setAllKnown(
  { known }: Campaign,
  list: 'places' | 'ways',
  records: readonly { id: string }[],
  areKnown: boolean,
): void {
  const ids = new Set(peek(known[list]));
  for (const { id } of records) ids[areKnown ? 'add' : 'delete'](id);
  if (ids.size !== known[list].length) known[list] = [...ids];
}

/** Lifts the fog from all that anyone there could see. A hidden place and the ways to it must still be found. */
function liftFog(campaign: Campaign, hexes: readonly Hex[]): void {
  const [world, { known }] = [peek(campaign.world), campaign];
  const { places, ways } = lyingIn(world, peek(mapOf(campaign).grid), hexes);
  const hidden = new Set(world.places.filter(({ hiddenDc }) => hiddenDc !== null).map(({ id }) => id));
  for (const id of peek(known.places)) hidden.delete(id);
  const inSight = {
    places: places.filter(({ id }) => !hidden.has(id)),
    ways: ways.filter(({ fromId, toId }) => !hidden.has(fromId) && !hidden.has(toId)),
  };
  raiseTo(known.hexes, hexes, SEEN);
  if (known.sketched) setValues(known.sketched, hexes, () => 0);
  for (const list of ['places', 'ways'] as const) setAllKnown(campaign, list, inSight[list], true);
}

/** A way stays known while any of it is out of the fog. */
function lowerFog(campaign: Campaign, hexes: readonly Hex[]): void {
  const [world, grid] = [peek(campaign.world), peek(mapOf(campaign).grid)];
  const { places, ways } = lyingIn(world, grid, hexes);
  const { known, lost } = campaign;
  for (const layer of [known.hexes, lost?.sketch, lost?.seen]) if (layer) setValues(layer, hexes, () => 0);
  const left = peek(known.hexes);
  const covered = ways.filter((way) => !touches(grid, left, lineOfWay(world.places, way)));
  setAllKnown(campaign, 'places', places, false);
  setAllKnown(campaign, 'ways', covered, false);
}

function wholeMap(campaign: Campaign): Hex[] {
  const { grid, hexes } = peek(mapOf(campaign));
  const box = boxOfWorld(peek(campaign.world));
  const area = hexes ?? (box && areaOver(grid, box));
  if (!area) return [];
  requireRoom(area);
  return [...everyHex(area)];
}

export const revealCommands = {
  /** One stroke of the brush, with the places and ways in it. */
  revealHexes: command(
    { hexes: listOf(hexSchema, MOST_HEXES), isKnown },
    ({ hexes, isKnown }, campaign) => {
      const what = mapOf(campaign).hexes ? counted(hexes.length, 'hex', 'hexes') : 'part of the map';
      return isKnown ? `Reveal ${what}` : `Hide ${what}`;
    },
    ({ campaign }, { hexes, isKnown }) => (isKnown ? liftFog : lowerFog)(campaign, hexes),
  ),

  revealMap: command(
    { isKnown },
    ({ isKnown }) => (isKnown ? 'Reveal the whole map' : 'Hide the whole map'),
    ({ campaign }, { isKnown }) => {
      if (isKnown) return liftFog(campaign, wholeMap(campaign));
      lowerFog(campaign, wholeMap(campaign));
      campaign.known.hexes = {};
    },
  ),
};
