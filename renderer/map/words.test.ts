import { expect, test } from 'vitest';
import { centreOf } from '#shared/world';
import { scaleOf } from './scale';
import { sceneOf } from './test-support';
import { describeLength } from './words';

const scene = sceneOf({ columns: 12, rows: 12, places: 1 });

test('the ruler adds up its stretches, in the campaign’s units', () => {
  const line = [
    [0, 0],
    [0, 3],
    [0, 1],
  ].map(([col = 0, row = 0]) => centreOf(scene.map.grid, { col, row }));
  expect(describeLength(scene, line)).toBe('30 mi · 5 hexes');
  expect(describeLength({ map: { ...scene.map, hexes: null }, units: 'kilometres' }, line)).toBe('48.3 km');
});

test('the scale bar is a round distance, drawn at its true length', () => {
  expect(scaleOf(scene, 2)).toEqual({ words: '50 mi', pixels: 100 });
  expect(scaleOf(scene, 500)).toEqual({ words: '0.2 mi', pixels: 100 });
  expect(scaleOf({ ...scene, units: 'kilometres' }, 1.609344)).toEqual({ words: '100 km', pixels: 100 });
});
