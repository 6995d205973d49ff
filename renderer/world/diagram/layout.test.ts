import { expect, test } from 'vitest';
import { blankPlace, blankWay, distance } from '#shared/world';
import { layOut } from './layout';

function worldOf(count: number, ways: [number, number, number][]) {
  return {
    places: Array.from({ length: count }, (_, n) => blankPlace(`${n}`, `Place ${n}`)),
    ways: ways.map(([from, to, miles], n) =>
      blankWay({ id: `${n}`, name: 'Way', fromId: `${from}`, toId: `${to}`, miles, countryId: 'road' }),
    ),
  };
}

function lattice(side: number) {
  const all = Array.from({ length: side * side }, (_, n) => n);
  return worldOf(side * side, [
    ...all.filter((n) => n % side > 0).map((n): [number, number, number] => [n - 1, n, 20]),
    ...all.slice(side).map((n): [number, number, number] => [n - side, n, 20]),
  ]);
}

const SHAPES = {
  road: worldOf(5, [
    [0, 1, 30],
    [1, 2, 60],
    [2, 3, 40],
    [3, 4, 90],
  ]),
  ring: worldOf(5, [
    [0, 1, 30],
    [1, 2, 40],
    [2, 3, 50],
    [3, 4, 40],
    [4, 0, 60],
  ]),
  star: worldOf(
    7,
    [1, 2, 3, 4, 5, 6].map((n) => [0, n, 30 + n * 5]),
  ),
  islands: worldOf(7, [
    [0, 1, 30],
    [2, 3, 30],
    [3, 4, 40],
    [4, 2, 50],
  ]),
  lattice: lattice(12),
};

test.each(Object.entries(SHAPES))(
  'a %s keeps its ways near their miles, and its places apart',
  (_, world) => {
    const points = layOut(world);
    expect(layOut(structuredClone(world))).toEqual(points);
    for (const { fromId, toId, miles } of world.ways) {
      const share = distance(points.get(fromId)!, points.get(toId)!) / miles;
      expect(share).toBeGreaterThan(0.75);
      expect(share).toBeLessThan(1.35);
    }
    const all = [...points.values()];
    expect(Math.min(...all.flatMap((a, n) => all.slice(n + 1).map((b) => distance(a, b))))).toBeGreaterThan(
      10,
    );
  },
);

test('a new place finds room by its neighbour, and moves nothing that was placed', () => {
  const world = worldOf(4, [
    [0, 1, 30],
    [1, 2, 30],
  ]);
  world.places[0]!.onDiagram = { x: 500, y: 500 };
  const points = layOut(world, new Map([['1', { x: 530, y: 500 }]]));
  expect([points.get('0'), points.get('1')]).toEqual([
    { x: 500, y: 500 },
    { x: 530, y: 500 },
  ]);
  expect(distance(points.get('1')!, points.get('2')!)).toBeCloseTo(30, -1);
  expect(distance(points.get('0')!, points.get('3')!)).toBeLessThan(100);
});
