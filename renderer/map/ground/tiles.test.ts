import { expect, test } from 'vitest';
import { setValues } from '#shared/world';
import type { MapScene } from '../scene';
import { sceneOf } from '../test-support';
import type { TileJob } from './job';
import { Tiles } from './tiles';

/** Three tiles by two. */
const VIEW = { k: 4, x: 0, y: 0, width: 960, height: 640 };
const scene = sceneOf({ columns: 64, rows: 48, places: 1 });

/** Gives a function that draws until nothing is awaited, and says what was painted meanwhile. */
function screen(): (shown: MapScene, view?: typeof VIEW, isAtRest?: boolean) => Promise<TileJob[]> {
  const painted: TileJob[] = [];
  const tiles = new Tiles(
    () => {},
    (job) => (painted.push(job), Promise.resolve({ close() {} })),
  );
  return async (shown, view = VIEW, isAtRest = true) => {
    const look = { scene: shown, colour: String, ratio: 1 };
    for (let frame = 0; frame < 30; frame++) {
      tiles.show(view, look, isAtRest);
      await new Promise((done) => setTimeout(done));
    }
    return painted.splice(0);
  };
}

test('a stroke of the brush repaints only the tiles near it', async () => {
  const show = screen();
  // Those in view, and a ring about them.
  expect(await show(scene)).toHaveLength(5 * 4);
  expect(await show({ ...scene })).toEqual([]);

  const hexes = { ...scene.map.hexes!, countries: { ...scene.map.hexes!.countries } };
  setValues(hexes.countries, [{ col: 2, row: 2 }], () => 1);
  const repainted = await show({ ...scene, map: { ...scene.map, hexes } });
  // Its block covers the first tile, and reaches into those beside it.
  expect(repainted.map(({ view }) => [-view.x / 320 + 0, -view.y / 320 + 0])).toContainEqual([0, 0]);
  expect(repainted.filter(({ view }) => Math.min(view.x, view.y) < -320)).toEqual([]);
});

test('tiles are stretched during a zoom, and painted at the new scale when it stops', async () => {
  const show = screen();
  await show(scene);
  expect(await show(scene, { ...VIEW, k: 5 }, false)).toEqual([]);
  expect(new Set((await show(scene, { ...VIEW, k: 5 })).map(({ view }) => view.k))).toEqual(new Set([5]));
  expect(await show(scene)).toEqual([]);
});
