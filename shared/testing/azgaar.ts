// Makes saves in the forms of Azgaar's Fantasy Map Generator, from a sketch of the land.

export interface AzgaarWorld {
  /** A character for each cell, ten pixels wide: see `GROUND`. */
  sketch: string[];
  version: string;
  unit: string;
  scale: number | string;
  burgs: unknown[];
  markers: unknown[];
  notes: unknown[];
  routes: unknown[] | undefined;
  drawing: string;
}

const BIOMES = ['Marine', 'Grassland', 'Taiga'];
const FEATURES = [0, { type: 'ocean' }, { type: 'island' }, { type: 'lake' }];

/** Height, biome, feature and distance from the coast. */
const GROUND: Record<string, { h: number; biome: number; f: number; t: number }> = {
  '~': { h: 19, biome: 0, f: 1, t: -1 },
  o: { h: 19, biome: 0, f: 3, t: -1 },
  '.': { h: 20, biome: 1, f: 2, t: 2 },
  t: { h: 49, biome: 2, f: 2, t: 2 },
  n: { h: 50, biome: 2, f: 2, t: 2 },
  N: { h: 70, biome: 2, f: 2, t: 2 },
  A: { h: 71, biome: 1, f: 2, t: 2 },
};

function cellsOf({ sketch }: AzgaarWorld) {
  const cells = sketch.flatMap((line, row) =>
    line.split('').map((mark, col) => ({ ...GROUND[mark], p: [col * 10 + 5, row * 10 + 5] })),
  );
  return { cells, width: (sketch[0]?.length ?? 0) * 10, height: sketch.length * 10 };
}

/** The records of a `.map`, to be joined with line ends. */
export function azgaarRecords(world: AzgaarWorld): string[] {
  const { cells, width, height } = cellsOf(world);
  const boundary = [-20, width + 20].flatMap((x) => [-20, height + 20].map((y) => [x, y]));
  const column = (key: 'h' | 'f' | 't' | 'biome'): string => cells.map((cell) => cell[key]).join(',');
  const records = {
    0: `${world.version}|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2026-1-1|77|${width}|${height}|1`,
    1: `${world.unit}|${world.scale}|square|ft|{"era":"Old|New"}|Tarn Isle|default`,
    3: `#00f,#0f0,#080|0,30,12|${BIOMES.join(',')}`,
    4: JSON.stringify(world.notes),
    5: `<svg id="map">\n${world.drawing}\n</svg>`,
    // No two points are this far apart, so none is added between them.
    6: JSON.stringify({ spacing: 1e6, boundary, points: cells.map(({ p }) => p), features: FEATURES }),
    7: column('h'),
    9: column('f'),
    10: column('t'),
    15: JSON.stringify([{}, ...world.burgs]),
    16: column('biome'),
    32: '[{"i":1},{"i":2}]',
    35: JSON.stringify(world.markers),
    ...(world.routes && { 37: JSON.stringify(world.routes) }),
  };
  return Array.from(Object.assign([] as (string | undefined)[], records), (record) => record ?? '');
}

/** The Full JSON export, as an object. */
export function azgaarExport(world: AzgaarWorld) {
  const { cells, width, height } = cellsOf(world);
  const { version, unit, scale, burgs, markers, notes, routes } = world;
  const description = "Azgaar's Fantasy Map Generator output";
  const biomes = BIOMES.map((name) => ({ name }));
  return {
    info: { version, description, mapName: 'Tarn Isle', width, height, seed: '77', mapId: 2 },
    settings: { distanceUnit: unit, distanceScale: scale },
    pack: { cells, features: FEATURES, biomes, burgs: [0, ...burgs], rivers: [{}, {}], markers, routes },
    notes,
  };
}
