import { z } from 'zod';
import { jsonFault } from '../../../../core';
import { Unreadable } from '../../limits';
import { arrayOf, type JsonObject, objectOf, parseJson, textOf } from '../../text/json';
import { biomeCalled, type Cell, checked, pairSchema, refuseSave, type Save, sizeOf } from './save';

export function isJsonExport(text: string): boolean {
  const has = (part: string): boolean => text.includes(part);
  return (
    /^\s*\{/.test(text) && (has('Fantasy Map Generator output') || (has('"distanceScale"') && has('"burgs"')))
  );
}

const cellsSchema = z.array(z.object({ p: pairSchema, h: z.number(), biome: z.int(), f: z.int() })).min(1);

function cellsIn(file: JsonObject, pack: JsonObject): Cell[] {
  const names = Array.isArray(pack.biomes)
    ? pack.biomes.map((biome) => textOf(objectOf(biome).name))
    : arrayOf(objectOf(file.biomesData ?? file.biomes).name).map(textOf);
  const features = arrayOf(pack.features);
  return checked(cellsSchema, pack.cells, 'terrain').map(({ p, h, biome, f }) => ({
    ...p,
    height: h,
    biome: biomeCalled(names, biome),
    isLake: objectOf(features[f]).type === 'lake',
  }));
}

export function readJsonExport(text: string): Save {
  const parsed = parseJson(text);
  const file = 'value' in parsed ? objectOf(parsed.value) : refuseSave(jsonFault(text));
  if (!file.settings)
    throw new Unreadable('This Azgaar export has only cells, and no scale. Export the map as Full JSON.');
  // The first Full exports called the pack "cells".
  const [info, settings, pack] = [
    objectOf(file.info),
    objectOf(file.settings),
    objectOf(file.pack ?? file.cells),
  ];
  const listOf = (value: unknown, what: string): unknown[] => checked(z.array(z.unknown()), value, what);
  return {
    name: textOf(info.mapName),
    seed: textOf(info.seed),
    size: sizeOf(info.width, info.height),
    unit: textOf(settings.distanceUnit),
    scale: Number(settings.distanceScale),
    burgs: listOf(pack.burgs, 'towns'),
    markers: listOf(pack.markers ?? [], 'markers'),
    notes: listOf(file.notes ?? [], 'notes'),
    rivers: arrayOf(pack.rivers),
    routes: pack.routes === undefined ? undefined : listOf(pack.routes, 'routes'),
    cells: pack.cells === undefined ? undefined : cellsIn(file, pack),
    leftOut: pack.cells
      ? []
      : ['A Minimal export has no terrain. For hexes, bring in the .map or the Full JSON.'],
  };
}
