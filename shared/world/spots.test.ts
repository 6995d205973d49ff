import { expect, test } from 'vitest';
import { largeWorld } from '../testing';
import { Raster } from './raster';
import { Spots } from './spots';

const { places, ways, map } = largeWorld({ columns: 24, rows: 20, places: 30 }).world;
const raster = new Raster(map!.grid, map!.hexes!);
const [place, way] = [places.find(({ id }) => id === ways[0]!.toId)!, ways[0]!];
const swapped = <Item>(items: Item[], old: Item, changes: Partial<Item>): Item[] =>
  items.map((item) => (item === old ? { ...old, ...changes } : item));

test.each([
  ['a place is moved', swapped(places, place, { onMap: { x: 3, y: 9 } }), ways],
  ['a place is unpinned', swapped(places, place, { onMap: null }), ways],
  ['the places change order', places.toReversed(), ways],
  ['a way is lengthened', places, swapped(ways, way, { miles: 90 })],
  ['a way is made one-way', places, swapped(ways, way, { oneWay: true })],
  ['a way is removed', places, ways.slice(1)],
])('after %s, the spots made from the old ones are those made afresh', (_, newPlaces, newWays) => {
  const old = new Spots(places, ways, raster);
  const afresh = new Spots(structuredClone(newPlaces), structuredClone(newWays), raster);
  expect(new Spots(newPlaces, newWays, raster, old)).toEqual(afresh);
});
