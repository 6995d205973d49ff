import { expect, test } from 'vitest';
import type { Point } from '#shared/model';
import { type Box, overlaps } from '#shared/world';
import { boxAt, moved } from '../viewport/geometry';
import { Labels, offsetsWithin } from './labels';
import type { ScenePlace } from './scene';
import { placesWithin, placesToDraw } from './search';
import { sceneOf } from './test-support';

const widthOf = (text: string): number => text.length * 7;
const EVERYWHERE = boxAt({ x: 0, y: 0 }, 1e6);

function boxesAt(k: number, places: readonly ScenePlace[]): Box[] {
  const labels = new Labels(k, 1, places.length, widthOf);
  labels.settle(placesWithin(places, EVERYWHERE));
  return places.flatMap(({ id, at }) => {
    const { radius, label } = labels.emblemOf(id) ?? {};
    if (!radius) return [];
    const [x, y] = [at.x * k, at.y * k];
    const emblem = boxAt({ x, y }, 2 * radius - 2);
    return label
      ? [
          emblem,
          boxAt({ x: x + label.offset.x, y: y + label.offset.y }, widthOf(label.text), label.lettering.size),
        ]
      : [emblem];
  });
}

test.each([100, 300])('with %i places nothing overlaps, and more shows the closer the view', (count) => {
  const { places } = sceneOf({ columns: 50, rows: 40, places: count });
  const counts = [1, 4, 40].map((k) => {
    const boxes = boxesAt(k, places);
    expect(boxes.some((a, at) => boxes.slice(0, at).some((b) => overlaps(a, b)))).toBe(false);
    return boxes.length;
  });
  expect(counts[0]).toBeLessThan(counts[1]!);
  expect(counts[2]).toBe(2 * count);
});

test('a city is shown before a village on the same spot, unless the village is a chief place', () => {
  const places = (['village', 'city'] as const).map((kind) => ({
    id: kind,
    name: kind,
    kind,
    at: { x: 0, y: 0 },
  }));
  const shown = (chief: ScenePlace[]): string[] => {
    const labels = new Labels(1, 1, 2, widthOf);
    labels.settle(placesWithin(places, EVERYWHERE), chief);
    return places.filter(({ id }) => labels.emblemOf(id)?.label).map(({ id }) => id);
  };
  expect(shown([])).toEqual(['city']);
  expect(shown(places.slice(0, 1))).toEqual(['village']);
});

test('a chief place keeps its name in a crowd, and takes no neighbour’s emblem for it', () => {
  const places = [0, -20, 20].flatMap((x) =>
    [0, -20, 20].map((y) => ({
      id: `${x} ${y}`,
      name: 'Greybridge',
      kind: 'village' as const,
      at: { x, y },
    })),
  );
  const settled = (chief: ScenePlace[]): Labels => {
    const labels = new Labels(1, 1, places.length, widthOf);
    labels.settle(places, chief);
    return labels;
  };
  expect(settled([]).emblemOf('0 0')?.label).toBeUndefined();
  const labels = settled(places.slice(0, 1));
  expect(labels.emblemOf('0 0')?.label?.text).toBe('Greybridge');
  expect(places.every(({ id }) => labels.emblemOf(id))).toBe(true);
});

test('among many ways, a junction is drawn only from close by', () => {
  const at = { x: 0, y: 0 };
  const scene = {
    places: [{ id: 'fork', name: 'Fork', kind: 'crossroads', at, isJunction: true }],
    ways: Array.from({ length: 400 }, () => ({ kind: 'road', line: [at, { x: 10, y: 0 }] })),
  };
  expect([1, 20].map((k) => placesToDraw(scene, EVERYWHERE, k).length)).toEqual([0, 1]);
});

const FRAME = { left: 0, top: 0, right: 400, bottom: 300 };

/** The boxes of the names of villages at some points. Each is 74 by 15. */
function namesAt(points: Point[], covered: Box[] = []): (Box | undefined)[] {
  const places = points.map((at, id) => ({ id: `${id}`, name: 'Greybridge', kind: 'village' as const, at }));
  const labels = new Labels(1, 1, places.length, widthOf);
  labels.settle(places);
  const shown = places.map(({ id, at }) => ({ at, emblem: labels.emblemOf(id)! }));
  return offsetsWithin(shown, { frame: FRAME, covered }).map(
    (offset, at) => offset && boxAt(moved(points[at]!, offset), 74, 15),
  );
}

test('the name of a place at any edge or corner is whole, and clear of its emblem', () => {
  const points = [2, 200, 398].flatMap((x) => [2, 150, 298].map((y) => ({ x, y })));
  for (const [at, box] of namesAt(points).entries()) {
    expect(Math.min(box!.left, box!.top, 400 - box!.right, 300 - box!.bottom)).toBeGreaterThanOrEqual(0);
    expect(overlaps(box!, boxAt(points[at]!, 16))).toBe(false);
  }
});

test('no scrap shows of the name of a place that is out of view', () => {
  expect(namesAt([{ x: -10, y: 100 }])).toEqual([undefined]);
});

test('a name moves out from under a token’s label, and stays where every side is covered', () => {
  const [place, below] = [{ x: 200, y: 150 }, boxAt({ x: 200, y: 172.5 }, 74, 15)];
  const label = boxAt({ x: 230, y: 170 }, 120, 18);
  expect(namesAt([place])).toEqual([below]);
  expect(overlaps(namesAt([place], [label])[0]!, label)).toBe(false);
  expect(namesAt([place], [FRAME])).toEqual([below]);
});
