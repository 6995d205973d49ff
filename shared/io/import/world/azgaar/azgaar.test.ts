import { describe, expect, test } from 'vitest';
import { azgaarExport, azgaarRecords, type AzgaarWorld } from '../../../../testing/azgaar';
import { acrossOf, hexAt } from '../../../../world';
import type { FoundMap, MapOptions } from '../found-map';
import { readWorld } from '../read-world';
import { azgaarReader } from '.';

/** The centre of a cell of the sketch, and its number. */
const at = (col: number, row: number) => ({ x: col * 10 + 5, y: row * 10 + 5, cell: row * 8 + col });
const route = (group: string, cells: [number, number][], name?: string) => ({
  group,
  name,
  points: cells.map((cell) => Object.values(at(...cell))),
});

// prettier-ignore
const ISLE: AzgaarWorld = {
  sketch: [
    '~~~~~~~~',
    '~......~',
    '~t.onNA~',
    '~......~',
    '~~~~~~~~',
  ],
  version: '1.108.2',
  unit: 'mi',
  scale: 3,
  burgs: [
    { i: 1, name: 'Ash', ...at(1, 1), x: 10.01, capital: 1, population: 8 },
    { i: 2, name: 'Gone', ...at(2, 1), removed: true },
    { i: 3, name: 'Birch', ...at(4, 1), population: 0.4 },
    { i: 4, name: 'Ash', ...at(6, 1), population: 5, port: '1' },
    { i: 5, name: 'Cole', ...at(2, 3), population: 0.3, group: 'fort' },
  ],
  markers: [{ i: 0, type: 'dungeons', ...at(5, 2) }, { i: 1, type: 'hot-springs', ...at(5, 3) }],
  notes: [
    { id: 'marker0', name: 'The Pit', legend: '<p>Deep &amp; <b>dark</b>, 2*3*4.</p><script>x()</script>See <a href="https://example.org/pit">the plan</a>' },
    { id: 'burg3', name: 'Old name', legend: 'Ask for <name> at 50% off, in Åby.' },
    { id: 'regiment1-0', name: 'First Foot', legend: 'Pikes' },
  ],
  routes: [
    route('roads', [[1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [6, 1]], 'King’s road'),
    route('trails', [[2, 3], [2, 2], [2, 1]]),
    route('searoutes', [[1, 1], [3, 0], [6, 1]]),
  ],
  drawing: '<g/>',
};

const mapOf = (changes: Partial<AzgaarWorld> = {}, lineEnd = '\r\n') =>
  azgaarRecords({ ...ISLE, ...changes }).join(lineEnd);
const withRecords = (records: Record<number, string>) =>
  Object.assign(azgaarRecords(ISLE), records).join('\r\n');
function read(text: string, options: MapOptions = {}): FoundMap {
  expect(azgaarReader.recognises(text)).toBe(true);
  return azgaarReader.read(text, options, () => {});
}
function wordAt({ grid, hexes }: FoundMap, point: { x: number; y: number }) {
  const { col, row } = hexAt(grid, point);
  return hexes?.words[hexes.wordAt[row * hexes.columns + col] ?? 0];
}
const hexMilesOf = ({ grid, milesPerUnit = 0 }: FoundMap) => acrossOf(grid) * milesPerUnit;
const endsOf = ({ ways }: FoundMap) =>
  ways.map(({ fromKey, toKey, word }) => `${word}: ${fromKey} to ${toKey}`);

describe('places', () => {
  test('towns and markers keep their numbers as keys, and a removed town is left out', () => {
    expect(read(mapOf()).places.map(({ key, name, kind }) => [key, name, kind])).toEqual([
      ['burg 1', 'Ash', 'city'],
      ['burg 3', 'Birch', 'village'],
      ['burg 4', 'Ash', 'port'],
      ['burg 5', 'Cole', 'castle'],
      ['marker 0', 'The Pit', 'dungeon'],
      ['marker 1', 'Hot springs', 'landmark'],
      ['junction 10', 'Junction near Ash', 'crossroads'],
    ]);
  });

  test('notes become plain text, a dungeon is hidden, and other notes are counted', () => {
    const { places, leftOut } = read(mapOf());
    expect(places[4]).toMatchObject({
      notes: 'Deep & dark, 2*3*4.\nSee the plan (https://example.org/pit)',
      isHidden: true,
    });
    expect(places[1]?.notes).toBe('Ask for <name> at 50% off, in Åby.');
    expect(leftOut.join(' ')).toMatch(/1 note on other things.*2 rivers/);
  });

  test('a marker on a town’s very point stands beside it', () => {
    const [, town, , , marker] = read(mapOf({ markers: [{ i: 0, ...at(4, 1) }] })).places;
    expect([town.at, marker.at]).toEqual([
      { x: 45, y: 15 },
      { x: 46.5, y: 15 },
    ]);
  });

  test('two markers with one number each get a key and their own note', () => {
    const markers = [
      { i: 0, ...at(1, 2) },
      { i: 0, ...at(2, 2) },
    ];
    const notes = [
      { id: 'marker0', name: 'One' },
      { id: 'marker0', name: 'Two' },
    ];
    const { places } = read(mapOf({ burgs: [], routes: [], markers, notes }));
    expect(places.map(({ name }) => name)).toEqual(['One', 'Two']);
    expect(places[0]?.key).not.toBe(places[1]?.key);
  });

  test('a very long note is cut and named', () => {
    const { places, leftOut } = read(mapOf({ notes: [{ id: 'burg1', legend: '*'.repeat(60_000) }] }));
    expect(places[0]?.notes).toHaveLength(20_000);
    expect(leftOut[0]).toMatch(/20,000 characters .* Ash/);
  });

  test('a town with no position is named', () => {
    const { leftOut } = read(mapOf({ burgs: [{ i: 1, name: 'Adrift', x: null, y: 4 }] }));
    expect(leftOut).toContain('Left out for want of a position on the map: Adrift.');
  });
});

describe('terrain', () => {
  test('height makes hills from 50 and mountains above 70, and the biome names the rest', () => {
    const map = read(mapOf());
    const words = [0, 1, 2, 3, 4, 5, 6].map((col) => wordAt(map, at(col, 2)));
    expect(words).toEqual(['Sea', 'Taiga', 'Grassland', 'Lake', 'Hills', 'Hills', 'Mountains']);
  });

  test.each([3, 7, 24, 50, 100])('no town stands in water on hexes of %i miles', (hexMiles) => {
    const map = read(mapOf({ burgs: [...ISLE.burgs, { i: 6, name: 'Stilts', ...at(7, 4) }] }), { hexMiles });
    expect(hexMilesOf(map)).toBeCloseTo(hexMiles);
    for (const place of map.places.slice(0, 5)) expect(wordAt(map, place.at)).toMatch(/land$/);
  });

  test.each([
    [3, 1.5],
    [20, 6],
    [50, 12],
  ])('at %i miles to the pixel a hex is %d miles', (scale, miles) => {
    expect(hexMilesOf(read(mapOf({ scale })))).toBeCloseTo(miles);
  });

  test('hexes that are too small are refused with a size that fits', () => {
    expect(() => read(mapOf({ scale: 50 }), { hexMiles: 6 })).toThrow(/250,000.*Try 12 miles/);
  });

  test('biomes that do not fit the cells are left out, not misplaced', () => {
    const { hexes, leftOut } = read(withRecords({ 16: '0,1,1' }));
    expect(hexes).toBeNull();
    expect(leftOut[0]).toMatch(/terrain is left out/);
  });
});

describe('routes', () => {
  test('are cut at towns and where they meet', () => {
    const map = read(mapOf());
    expect(endsOf(map)).toEqual([
      'Road: burg 1 to junction 10',
      'Road: junction 10 to burg 3',
      'Road: burg 3 to burg 4',
      'Trail: burg 5 to junction 10',
      'Sea route: burg 1 to burg 4',
    ]);
    expect(map.ways[1]).toMatchObject({ name: 'King’s road', bends: [{ x: 35, y: 15 }] });
  });

  test('a road stops at an inn, and does not join a ship’s route that it crosses', () => {
    const routes = [
      route('route-paths', [
        [1, 1],
        [2, 2],
        [1, 3],
        [2, 3],
      ]),
      route('searoutes', [
        [4, 1],
        [2, 2],
        [0, 2],
      ]),
    ];
    expect(endsOf(read(mapOf({ routes, markers: [{ i: 7, type: 'inns', ...at(1, 3) }] })))).toEqual([
      'paths: burg 1 to marker 7',
      'paths: marker 7 to burg 5',
      'Sea route: burg 3 to sea junction 16',
    ]);
  });

  test('those that cannot be ways are counted', () => {
    const routes = [
      route('roads', [[1, 1]]),
      route('roads', [
        [1, 1],
        [2, 2],
        [1, 2],
        [1, 1],
      ]),
      null,
    ];
    const { ways, leftOut } = read(mapOf({ routes }));
    expect(ways).toEqual([]);
    expect(leftOut.join(' ')).toContain('3 routes that are damaged');
  });

  test.each(['1.98.07', '1.73', '1.652'])('a save of version %s says that they are not read', (version) => {
    const { leftOut, hexes } = read(mapOf({ version, routes: undefined }));
    expect(leftOut[0]).toMatch(/^Routes are not read .* before version 1\.99/);
    expect(hexes).not.toBeNull();
  });
});

describe('the scale', () => {
  test.each([
    ['mi', 2],
    ['km', 1.2427],
    ['lg', 6],
    ['vr', 1.3258],
    ['nmi', 2.3016],
    ['nlg', 6.9047],
    ['Leagues', 6],
  ])('2 %s is %d miles', (unit, miles) => {
    expect(read(mapOf({ unit, scale: '2' })).milesPerUnit).toBeCloseTo(miles, 3);
  });

  test('an invented unit is named', () => {
    expect(read(mapOf({ unit: 'strides' })).leftOut[0]).toContain('“strides”');
  });
});

describe('forms of the file', () => {
  const full = azgaarExport(ISLE);
  const { biomes, ...oldPack } = full.pack;
  const oldBiomes = { name: biomes.map(({ name }) => name) };
  test.each([
    ['LF line ends', mapOf({}, '\n')],
    ['CRLF inside the drawing', mapOf({}, '\n').replaceAll('\n', '\r\n')],
    ['the generator’s base64', btoa(encodeURIComponent(mapOf()))],
    ['plain base64, wrapped', Buffer.from(mapOf()).toString('base64').replace(/.{76}/g, '$&\n')],
    [
      'settings and biomes as JSON',
      withRecords({
        1: '{"units":{"distance":{"unit":"mi","scale":3}},"lore":{"name":"Tarn Isle"}}',
        3: JSON.stringify(biomes),
      }),
    ],
    ['Full JSON', JSON.stringify(full, null, 2)],
    ['JSON with no description', JSON.stringify({ ...full, info: { ...full.info, description: '' } })],
    ['older Full JSON', JSON.stringify({ ...full, pack: oldPack, biomesData: oldBiomes })],
    ['the first Full JSON', JSON.stringify({ ...full, pack: undefined, cells: oldPack, biomes: oldBiomes })],
  ])('%s gives the same map', (_, text) => {
    const [map, usual] = [read(text, { hexMiles: 7 }), read(mapOf(), { hexMiles: 7 })];
    expect(map).toEqual(usual);
  });

  test('Minimal JSON has places and ways, and says that it has no terrain', () => {
    const map = read(JSON.stringify({ ...full, pack: { ...full.pack, cells: undefined } }));
    expect(map).toMatchObject({ hexes: null, asks: [], ways: read(mapOf()).ways });
    expect(map.leftOut[0]).toMatch(/no terrain/);
  });

  test('an export with no size is as large as its cells', () => {
    const map = read(JSON.stringify({ ...full, info: { ...full.info, width: undefined } }));
    expect(wordAt(map, at(7, 4))).toBe('Sea');
  });

  test('a late save keeps each note on its marker', () => {
    const markers = JSON.stringify([{ i: 0, name: 'Well', note: '<p>Dry</p>', ...at(1, 2) }]);
    expect(read(withRecords({ 4: '', 35: markers })).places[4]).toMatchObject({ name: 'Well', notes: 'Dry' });
  });

  test.each(['Ash - Birch 12 miles', '1.5|Ash|Birch', '{"name":"Azgaar"}', ''])(
    '%j is not recognised',
    (text) => {
      expect(azgaarReader.recognises(text)).toBe(false);
    },
  );
});

describe('refusals', () => {
  test('a file that is cut anywhere says so', () => {
    for (const text of [mapOf(), btoa(encodeURIComponent(mapOf())), JSON.stringify(azgaarExport(ISLE))])
      for (let length = 120; length < text.length - 4; length += 7)
        expect(() => read(text.slice(0, length))).toThrow(/cut short/);
  });

  test.each([
    [{ 15: '[{},{"i":1' }, 'towns'],
    [{ 7: '1,2,x' }, 'terrain'],
    [{ 37: 'null' }, 'routes'],
    [{ 1: 'mi|0' }, 'scale'],
  ])('damage to %j is named', (records, what) => {
    expect(() => read(withRecords(records))).toThrow(`its ${what} cannot be read`);
  });

  test('too many places are refused', () => {
    const burgs = Array.from({ length: 10_001 }, (_, i) => ({ i: i + 1 }));
    expect(() => read(mapOf({ burgs, markers: [] }))).toThrow(/10,001 places/);
  });
});

test('progress rises to the whole', () => {
  const heard: number[] = [];
  azgaarReader.read(mapOf(), {}, (done) => heard.push(done));
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect([heard.length > 3, heard.at(-1)]).toEqual([true, 1]);
});

test('ships sail its sea routes, and nothing runs on its roads', async () => {
  const { world } = await readWorld(new TextEncoder().encode(mapOf()), 'isle.map');
  const served = world.ways.filter(({ transport }) => transport);
  expect(served).toMatchObject([{ countryId: 'sea', transport: { name: 'Ship', fare: 0, byNight: true } }]);
});
