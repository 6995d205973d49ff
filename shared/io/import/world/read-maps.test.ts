import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { regionSchema } from '../../../model';
import { readNote } from '../../../views/journal';
import { countryIdAt, everyHex, hexAt, hexMiles, hexNumber, measure } from '../../../world';
import { readWorld } from './read-world';

async function read(source, fileName) {
  const { world, problems } = await readWorld(
    typeof source === 'string' ? new TextEncoder().encode(source) : source,
    fileName,
  );
  regionSchema.parse(world);
  const { hexes, grid } = world.map ?? {};
  const numberAt = (point) => hexNumber(hexes, hexAt(grid, point));
  const place = (id) => world.places.find((each) => each.id === id);
  const idOf = (name) => world.places.find((each) => each.name === name).id;
  return {
    world,
    lie: grid && `${grid.shape} ${grid.offset}`,
    miles: grid && hexMiles(world.map),
    land:
      hexes &&
      Object.fromEntries(
        [...everyHex(hexes)]
          .map((hex) => [hexNumber(hexes, hex), countryIdAt(hexes, hex)])
          .filter(([, id]) => id),
      ),
    places: world.places.map(({ name, onMap, notes }) =>
      [onMap && numberAt(onMap), name, notes].filter(Boolean).join(' / '),
    ),
    notes: hexes?.notes.map(({ hex, text }) => `${hexNumber(hexes, hex)} ${text}`),
    ways: world.ways
      .map(({ fromId, toId, bends, miles }) => {
        const line = [place(fromId).onMap, ...bends, place(toId).onMap].map(numberAt);
        return `${(line[0] < line.at(-1) ? line : line.reverse()).join('-')} ${miles}`;
      })
      .sort(),
    between: (a, b) => measure(world, idOf(a), idOf(b)),
    said: problems.map(({ message }) => message).join('\n'),
    refusal: problems.find(({ kind }) => kind === 'file')?.message,
  };
}

const two = (n) => String(n).padStart(2, '0');
const plains = (side) =>
  Array.from(
    { length: side * side },
    (_, n) => `${two(1 + (n % side))}${two(1 + Math.floor(n / side))} plain`,
  ).join('\n');

describe('Text Mapper', () => {
  test('a stack of words gives a terrain and a place', async () => {
    const map = await read(
      '# The vale\r\n0101 green fir-hill\r\n0102 soil town “Alder” 30\r\n0201 water "water"\r\n0202 grey swamp2 thorp\r\n0301 sand cave\r\n0302 forest name="Yew Seat" note="old"\r\ninclude https://example.invalid/tiles.txt\r\nwhat is this',
    );
    expect(map).toMatchObject({
      lie: 'flat even',
      miles: 6,
      land: {
        '0101': 'hills',
        '0102': 'open',
        '0201': 'water',
        '0202': 'swamp',
        '0301': 'desert',
        '0302': 'forest',
      },
      places: ['0102 / Alder', '0202 / Thorp 0202', '0302 / Yew Seat / old'],
      notes: ['0301 Cave'],
    });
    expect(map.world.places.map(({ kind, feeds }) => [kind, feeds])).toEqual([
      ['town', true],
      ['village', true],
      ['place', false],
    ]);
    expect(map.said).toMatch(
      /Line 9: left out[^]*example.invalid\/tiles.txt” was not fetched[^]*only repeats its terrain/,
    );
  });

  test.each([
    ['', 'flat even', 1],
    ['option swap-even-odd', 'flat odd', 2],
    ['option horizontal', 'pointed even', 1],
  ])('an Obsidian block with %j is %s', async (option, lie, hexes) => {
    const map = await read(
      `# Notes\n1066 was a year.\n\n\`\`\`text-mapper\n${option}\n0102 hill "Alder note|Alder"\n0201 hill "Brack"\n\`\`\`\n0909 sea`,
    );
    expect(map).toMatchObject({ lie, places: ['0102 / Alder', '0201 / Brack'] });
    expect(map.between('Alder', 'Brack').hexes).toBe(hexes);
  });

  test('negative and long numbers are read, and other levels are named', async () => {
    expect(await read('-01-01 hill "A"\n0000 forest\n000001 swamp "Below"')).toMatchObject({
      land: { '-01-01': 'hills', '0000': 'forest' },
      said: expect.stringContaining('1 hex or path on another level'),
    });
    expect((await read('100.100 hill "A"\n101.100 hill "B"\n100.100-101.100 road')).ways).toEqual([
      '100.100-101.100 6',
    ]);
  });

  test('trails are filled in, cut at places and forks, and end with the map', async () => {
    const map = await read(
      `${plains(5)}\n0101 town "Alder"\n0105 town "Brack"\n0101-0107 road\n0101-0103 road "Kings Way"\n0103-0403 trail\n0501-0505 river`,
    );
    expect(map.ways).toEqual(['0101-0102-0103 12', '0103-0104-0105 12', '0103-0203-0303-0403 18']);
    expect(map.between('Alder', 'Brack')).toEqual({ straight: 24, hexes: 4, byWays: 24 });
    expect(map.world.ways.map(({ name }) => name).sort()).toEqual(['Kings Way', 'Road', 'Trail']);
    expect(map.said).toMatch(/“river”[^]*1 trail that is off the map/);
  });

  test('a ring road is cut in two', async () => {
    const { ways } = await read(`${plains(3)}\n0101-0201-0102-0101 road`);
    expect(ways.map((way) => Number(way.split(' ')[1])).sort((a, b) => a - b)).toEqual([6, 12]);
  });
});

describe('a hex key', () => {
  test.each([
    'The Weald, in 5-mile hexes\n\n0101 Forest. The Old Mill: it turns.\n0102 Hills\n0201 Swamp. Eels breed here.',
    '1 hex = 5 miles\n- **0101** Forest – **The Old Mill**. it turns.\n- **0102** Hills\n- **0201** (Swamp) Eels breed here.',
    'Scale: 5 miles\n0101: The Old Mill (forest)\n  it turns.\n0102: hills\n0201: swamp, Eels breed here.',
    '# Weald\nHexes are 5 miles across.\n\n### Hex 0101 - Forest\nName: The Old Mill\n\nit turns.\n\n### Hex 0102 - Hills\n### Hex 0201\n- **Terrain:** swamp\n\nEels breed here.',
    '5 miles per hex\n\n| Hex | Terrain | Feature |\n|---|---|---|\n| 0101 | Forest | **The Old Mill**: it turns. |\n| 0102 | Hills | — |\n| 0201 | Swamp | Eels breed here. |',
    'Our 5 mile hexes;;;\nNotes;Hex;Name;Terrain\nit turns.;101;The Old Mill;Forest\n;102;;Hills\n;;;\nEels breed here.;201;;Swamp',
    '5-mile hexes\n0101  Dense forest  The Old Mill: it turns.\n0102  Hills\n0201  Open swamp: Eels breed here.',
    '5-mile hexes\n0101\tForest\tThe Old Mill\tit turns.\n0102\tHills\n0201\tSwamp\t\tEels breed here.',
  ])('is read from %j', async (text) => {
    expect(await read(text)).toMatchObject({
      miles: 5,
      land: { '0101': 'forest', '0102': 'hills', '0201': 'swamp' },
      places: ['0101 / The Old Mill / it turns.'],
      notes: ['0201 Eels breed here.'],
      said: expect.not.stringContaining('left out'),
    });
  });

  test('tells a name from a terrain, and an invented terrain from a name', async () => {
    const map = await read(
      '0101 Forest\n0102 Crow Hill: a beacon\n0103 Ashlands. St. Ives: a well\n0104 Ashlands\n0105 Swamp',
    );
    expect(map.places).toEqual(['0102 / Crow Hill / a beacon', '0103 / St. Ives / a well']);
    expect(map.said).toContain('No country is called “Ashlands”');
  });

  test('a spreadsheet’s 3.1 is row 10', async () => {
    expect((await read('Hex,Terrain\n3.09,Forest\n3.1,Hills')).land).toEqual({
      '03.09': 'forest',
      '03.10': 'hills',
    });
  });

  test('is not found in a list of places that opens with a year', async () => {
    expect((await read('1901 Alder: a town\nBrack: a fort\nCobb')).world.map).toBeNull();
  });

  test('the gaps of a sparse key are open land', async () => {
    const { land } = await read('Hex A1: Forest\nHex C2: Hills');
    expect(land).toEqual({ A1: 'forest', B1: 'open', C1: 'open', A2: 'open', B2: 'open', C2: 'hills' });
  });

  test('keeps the ways that are listed after it', async () => {
    const map = await read(
      '0101 Forest. Alder: a town\n0104 Hills. Brack: a fort\n\nAlder to Brack, 25 mi, road',
    );
    expect(map.ways).toEqual(['0101-0104 25']);
  });

  test('is not found in a list of ways that opens with its miles', async () => {
    const { world } = await readWorld(
      new TextEncoder().encode('Miles,From,To\n1200,Alder,Brack\n1350,Brack,Cobb'),
    );
    expect([world.map, world.ways.length]).toEqual([null, 2]);
  });
});

function worldographer({ orientation = 'COLUMNS', wide = 2, features = '', end = '</map>' } = {}) {
  const xml = `\uFEFF<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="${orientation}">
<gridandnumbering numberFirstCol="1" numberFirstRow="1" numberOrder="COL_ROW" numberSeparator="."/>
<terrainmap>Classic/Hills Forest Jungle\t0\tBlank\t2\tClassic/Water Sea\t1</terrainmap>
<tiles viewLevel="WORLD" tilesWide="${wide}" tilesHigh="3">
<tilerow>\n0\t1\t0\t0\t0\tZ\n0\t1\t0\t0\t0\tZ\n1\t1\t0\t0\t0\tZ\n</tilerow>
<tilerow>\n2\t1\t0\t0\t0\tZ\n0\t1\t0\t0\t0\tZ\n1\t1\t0\t0\t0\tZ\n</tilerow>
</tiles><mapkey scaleText="1 Hex = 2 leagues"></mapkey><features>${features}</features>
<labels><label><location/>The Deep</label></labels><shapes><shape><p/></shape></shapes>${end}`;
  return gzipSync(
    Uint8Array.from(xml.split('').flatMap((char) => [char.charCodeAt(0) >> 8, char.charCodeAt(0) & 255])),
  );
}

const feature = (name, x, y, more = '') =>
  `<feature type="Classic/Settlement Town" ${more}><location viewLevel="WORLD" x="${x}" y="${y}"/><label><location x="0" y="0"/>${name}</label></feature>`;

describe('Worldographer', () => {
  test.each([
    ['COLUMNS', 'flat odd', 375, 600],
    ['ROWS', 'pointed odd', 600, 375],
  ])('%s are %s', async (orientation, lie, x, y) => {
    const features =
      feature('Salt &amp; Tar', x, y) + feature('Den', 150, 150, 'isGMOnly="true"') + feature('', 150, 150);
    const map = await read(worldographer({ orientation, features }), 'a.wxx');
    expect(map).toMatchObject({ lie, miles: 6, places: ['02.02 / Salt & Tar', '01.01 / Den'] });
    expect(map.land).toEqual({
      '01.01': 'hills',
      '01.02': 'hills',
      '01.03': 'sea',
      '02.02': 'hills',
      '02.03': 'sea',
    });
    expect(map.world.places.map(({ kind, hiddenDc }) => [kind, hiddenDc])).toEqual([
      ['town', null],
      ['town', 15],
    ]);
    expect(map.said).toMatch(/1 feature with no name[^]*“The Deep”[^]*1 drawn line/);
  });
});

test.each([
  ['too many hexes', '001.001 hill "A"\n600.600 hill', 'has 360,000 hexes'],
  ['too many in a key', '001001 Hills\n600600 Hills', 'has 360,000 hexes'],
  ['too many tiles', worldographer({ wide: 100_000 }), 'has 300,000 hexes'],
  [
    'too many places',
    Array.from({ length: 10_001 }, (_, n) => `${100 + (n % 101)}.${100 + Math.floor(n / 101)} hill "P"`).join(
      '\n',
    ),
    'has 10,001 places',
  ],
  ['missing tiles', worldographer({ wide: 3 }), 'damaged or cut short'],
  ['no end', worldographer({ end: '' }), 'damaged or cut short'],
  ['half a file', worldographer().slice(0, 200), 'damaged or cut short'],
  ['squares', worldographer({ orientation: 'SQUARE' }), 'not made of hexes'],
  ['only an include', 'include https://example.invalid/map.txt', 'no hexes of its own'],
])('%s is refused with the reason', async (_, source, reason) => {
  expect(await read(source)).toMatchObject({ refusal: expect.stringContaining(reason), places: [] });
});

test('names and notes stay text', async () => {
  const text = '# <img src=x> *a* [b](c) `d` &amp; 1. e';
  const { world } = await read(`0101 hill "<b>Tor</b>" "${text}"\n0102 hill`);
  const [{ name, notes }] = world.places;
  const [paragraph, ...more] = readNote(notes);
  expect([name, paragraph.type, more]).toEqual(['<b>Tor</b>', 'paragraph', []]);
  expect(new Set(paragraph.tokens.map(({ type }) => type))).toEqual(new Set(['escape', 'text']));
});
