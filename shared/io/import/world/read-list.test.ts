import { describe, expect, test } from 'vitest';
import { STARTING_LIBRARY } from '../../../content';
import { adoptLists } from './adopt';
import { readList } from './read-list';
import { readWorld } from './read-world';

async function read(text, fileName) {
  const { world, problems } = await readWorld(new TextEncoder().encode(text), fileName);
  const nameOf = (id) => world.places.find((place) => place.id === id).name;
  return {
    places: world.places.map(({ name, notes }) => (notes ? `${name} (${notes})` : name)),
    ways: world.ways.map(
      ({ fromId, toId, miles, countryId }) =>
        `${nameOf(fromId)}-${nameOf(toId)} ${+miles.toFixed(2)} ${countryId}`,
    ),
    problems: problems.map(({ message }) => message),
  };
}

test.each([
  'Alder to Brack, 40 mi, forest\nbrack to Cobb, 25.5 mi, road',
  '# Roads\n\n- Alder → Brack: 40 miles through the woods\n- Brack - Cobb (25,5 mi) highway',
  '1. From Alder to Brack 40mi forest\n2. Brack–Cobb; ~25.5 miles; by road',
  'From,To,Miles,Terrain\nAlder,Brack,40,Forest\n\nBrack,Cobb,25.5,road\n',
  'Our roads;;;\n;;;\nTerrain;Distance (mi);Start;End\nforest;40;Alder;Brack\nroad;25,5;Brack;Cobb',
  '\tFrom\tTo\tDistance\tUnit\tCountry\n\tAlder\tBrack\t40\tmiles\tforest\n\tBrack\tCobb\t8.5\tleagues\troad',
  'Alder to Brack, forest, 40 mi\nBrack to Cobb (road): 25.5 mi',
  'Alder,Brack,40 mi,forest\nBrack,Cobb,25.5 mi,road',
  '## Ways\n\n| From | To | Miles | Country |\n|---|---|---|---|\n| [[Alder]] | **Brack** | 40 | forest |\n| Brack | Cobb | 25.5 | road |',
])('two ways are read from %j', async (text) => {
  expect(await read(text)).toEqual({
    places: ['Alder', 'Brack', 'Cobb'],
    ways: ['Alder-Brack 40 forest', 'Brack-Cobb 25.5 road'],
    problems: [],
  });
});

test.each([
  'Alder: a market town\nSt. Ives\n\nThe Old Mill',
  'Places:\n* Alder - a market town\n* St. Ives\n* The Old Mill',
  'Towns of the Weald\n\nAlder: a market town\nSt. Ives\nThe Old Mill',
  'Name\nAlder: a market town\nSt. Ives\nThe Old Mill',
  'Name,Notes\nAlder,a market town\nSt. Ives,\nThe Old Mill,',
])('three places are read from %j', async (text) => {
  expect(await read(text)).toEqual({
    places: ['Alder (a market town)', 'St. Ives', 'The Old Mill'],
    ways: [],
    problems: [],
  });
});

describe('a table of distances', () => {
  test.each([
    'Miles by road\n,Alder,Brack,Cobb\nAlder,-\nBrack,40,-\nCobb,65,25,-',
    'Miles by road\n,Brack,Cobb\nAlder,40,65\nBrack,,25',
    '# By road\n\n| Miles | Ald. | Bra. | Cobb |\n|-|-|-|-|\n| Alder | -- | 40 | 65 |\n| Brack | 40 | -- | 25 |\n| Cobb | 65 | 25 | 0 |\n\n# Days\n\n| | Alder | Brack |\n|-|-|-|\n| Alder | -- | 2 |\n| Brack | 2 | -- |',
  ])('makes no way of a distance that only adds up two others: %j', async (text) => {
    const { ways, problems } = await read(text);
    expect(
      ways.map((way) => way.replace('Brack-Alder', 'Alder-Brack').replace('Cobb-Brack', 'Brack-Cobb')),
    ).toEqual(['Alder-Brack 40 road', 'Brack-Cobb 25 road']);
    expect(problems).toContain('1 distance only added up two others, and so made no way.');
  });

  test('may name its one origin in its title', async () => {
    expect((await read('Distances from Alder (km)\nPlace,Distance\nBrack,16.09344')).ways).toEqual([
      'Alder-Brack 10 open',
    ]);
  });

  test('may show its figures with an exponent', async () => {
    expect((await read('From,To,Miles\nAlder,Brack,4.05E+01')).ways).toEqual(['Alder-Brack 40.5 open']);
  });

  test('gives miles and not pixels', async () => {
    expect(
      await read('City A,City B,Distance (pixels),Distance (miles)\nAlder,Brack,138,18.5'),
    ).toMatchObject({
      ways: ['Alder-Brack 18.5 open'],
      problems: ['Left out: the column “Distance (pixels)”.'],
    });
  });
});

test.each([
  [
    'Alder to Cobb, 3 days',
    'Line 2: left out, as “3 days” is not a distance in miles, kilometres or leagues.',
  ],
  ['Alder to Cobb, 20-30 mi', 'Line 2: left out'],
  ['Alder to Cobb', 'Line 2: left out, as “Alder to Cobb” is neither'],
  ['Alder to alder, 3 mi', 'to the same place'],
  ['Alder to Cobb, 0 mi', 'is not a distance from'],
  ['Alder to Cobb to Dunn, 9 mi', 'more than two places'],
  ['Brack to Alder, 45 mi', 'line 1 has already given'],
])('%j is left out, and named', async (line, message) => {
  expect(await read(`Alder to Brack, 40 mi\n${line}`)).toMatchObject({
    ways: ['Alder-Brack 40 open'],
    problems: [expect.stringContaining(message)],
  });
});

test('a mark before three digits follows the other figures, and is otherwise pointed out', async () => {
  expect((await read('From;To;Miles\nA;B;1.200\nB;C;2,5')).ways).toEqual(['A-B 1200 open', 'B-C 2.5 open']);
  expect(await read('Alder to Brack, 1,200 mi')).toMatchObject({
    ways: ['Alder-Brack 1200 open'],
    problems: [expect.stringContaining('“1,200” was read as 1200')],
  });
});

test.each([
  ['', 'There is nothing here'],
  ['Cobb;Brack;\n-;24;64;Cobb', 'No places or ways were found'],
  ['{"pack":{"burgs":[]}}', 'another program’s file'],
  ['It was a dark night, and the party was lost.', 'No places or ways were found'],
  [Array.from({ length: 10_001 }, (_, n) => `Place ${n}x`).join('\n'), 'the limit is 10,000 places or ways'],
])('what is no list gives nothing, and says why (%#)', async (text, message) => {
  const { places, problems } = await read(text);
  expect([places, problems[0]]).toEqual([[], expect.stringContaining(message)]);
});

test('a second import finds its places and ways, updates them and keeps the GM’s notes', () => {
  let count = 0;
  const adopt = (world, text) =>
    adoptLists(
      [readList(text)],
      { world, countries: STARTING_LIBRARY.countries },
      { unit: 'leagues', countryIds: { gloom: 'swamp' } },
      () => `${++count}`,
    );
  const worldOf = ({ places, ways }) => ({
    places: places.map(({ after }) => after),
    ways: ways.map(({ after }) => after),
  });
  const list = 'Alder to Brack, 10, gloom, floods\nAlder to Brack, 50 mi, river\nAlder: a town';
  const world = worldOf(adopt({ places: [], ways: [] }, list));
  expect(world.ways).toMatchObject([
    { miles: 30, countryId: 'swamp', notes: 'floods' },
    { miles: 50, countryId: 'river' },
  ]);
  const again = adopt(world, list);
  expect([...again.places, ...again.ways].filter(({ before, after }) => before !== after)).toEqual([]);

  world.places[0].notes = 'Mine';
  expect(worldOf(adopt(world, 'BRACK to alder, 35 mi, road\nalder: a city'))).toEqual({
    places: [{ ...world.places[0], notes: 'Mine\n\na city' }, world.places[1]],
    ways: [{ ...world.ways[0], name: 'Road', miles: 35, countryId: 'road' }],
  });
});
