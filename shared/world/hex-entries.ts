import { peek } from '../core';
import type { Campaign, Grid, Hex, Leg, Place, Point, WorldMap, WrongTurn } from '../model';
import { turnedBy } from './astray';
import { partsOf } from './crossings';
import { everyHexAlong, hexAt, isSameHex, spanInHexes } from './grid';
import { type Atlas } from './legs';
import { lineOfLeg } from './on-map';
import { stepsOf } from './position';
import { NONE } from './raster';
import { spotsOf } from './spots';

/** A hex that a leg passes through, and the step of the leg that enters it. The first step enters the first. */
export interface HexEntry {
  hex: Hex;
  steps: number;
}

function entriesAlong(map: WorldMap, line: readonly Point[], steps: number, isAstray: boolean): HexEntry[] {
  const entered: { hex: Hex; span: number }[] = [];
  let [from, span] = [line[0] as Point, 0];
  // Nobody chose a line that was walked astray, so the corner that it cuts may be of a lake.
  for (const { hex, to } of partsOf(map, line, isAstray ? everyHexAlong : undefined)) {
    if (!isSameHex(hex, entered.at(-1)?.hex)) entered.push({ hex, span });
    span += spanInHexes(map.grid, from, to);
    from = to;
  }
  return entered.map((entry) => ({
    hex: entry.hex,
    steps: Math.max(1, Math.round((entry.span / span) * steps)),
  }));
}

/** By what the line was made from. The clock asks at each of its stops, and a forecast in each of its runs. */
const kept = new WeakMap<object, { source: object; grid: Grid; miles: number; entries: HexEntry[] }>();

/** The hexes along a leg that lies ahead, or along the line really walked for it after a wrong turn. */
export function hexesOfLeg(campaign: Campaign, index: number, turn?: WrongTurn): HexEntry[] {
  const { journey, legs, world } = campaign;
  const [map, leg] = [peek(world.map), legs[index] as Leg];
  const stretch = journey.ahead[index - journey.behind.length];
  if (!map || !stretch) return [];
  // A leg is made anew whenever its way may have changed.
  const source = stretch.wayId === null ? peek(stretch.line) : leg;
  const key = turn ? peek(turn) : source;
  const old = kept.get(key);
  // At another scale, the same line is of other miles.
  if (old?.source === source && old.grid === map.grid && old.miles === leg.miles) return old.entries;
  const line = lineOfLeg(campaign, index) ?? [];
  const walked = turn ? line.map((point) => turnedBy(map, turn, point)) : line;
  const entries = entriesAlong(map, walked, stepsOf(leg), turn !== undefined);
  kept.set(key, { source, grid: map.grid, miles: leg.miles, entries });
  return entries;
}

/** By column, and then by row. */
const pinned = new WeakMap<readonly Place[], { grid: Grid; byHex: Place[][][] }>();

/** The places that are pinned in these hexes. */
export function placesIn({ world }: Pick<Campaign, 'world'>, hexes: readonly Hex[]): Place[] {
  const [places, map] = [peek(world.places), peek(world.map)];
  if (!map) return [];
  const { grid } = map;
  if (pinned.get(places)?.grid !== grid) {
    const byHex: Place[][][] = [];
    for (const place of places) {
      const hex = place.onMap && hexAt(grid, place.onMap);
      if (hex) ((byHex[hex.col] ??= [])[hex.row] ??= []).push(place);
    }
    pinned.set(places, { grid, byHex });
  }
  const byHex = pinned.get(places)?.byHex;
  const found: Place[] = [];
  for (const { col, row } of hexes) {
    const here = byHex?.[col]?.[row];
    if (here) found.push(...here);
  }
  return found;
}

/** Whether a way can be joined in this hex. */
export function hasWayThrough({ places, ways, map }: Atlas, hex: Hex): boolean {
  if (!map?.hexes) return false;
  const spots = spotsOf(places, ways, map.grid, map.hexes);
  for (const spot of spots.in(spots.raster.cellOf(hex))) if (spots.firstArcs[spot] !== NONE) return true;
  return false;
}
