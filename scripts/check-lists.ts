/** Checks the reader of lists against a folder of worlds and its expected.json: `npx tsx scripts/check-lists.ts FOLDER`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readWorld } from '#shared/io/import';
import { fromUnits, measure } from '#shared/world';

/** What a hex key says of its hexes is not compared, since only its places are read. */
const listSchema = z.object({
  places_named: z.int(),
  ways: z.int().optional(),
  places: z.array(z.object({ name: z.string() })).default([]),
  distances: z
    .array(z.object({ from: z.string(), to: z.string(), value: z.number(), unit: z.enum(['mi', 'km']) }))
    .default([]),
});

async function missesIn(path: string, expected: z.infer<typeof listSchema>): Promise<string[]> {
  const { world } = await readWorld(readFileSync(path), path);
  const idOf = (wanted: string): string => world.places.find(({ name }) => name === wanted)?.id ?? '';
  return [
    world.places.length !== expected.places_named &&
      `${world.places.length} places, not ${expected.places_named}`,
    world.ways.length !== (expected.ways ?? world.ways.length) &&
      `${world.ways.length} ways, not ${expected.ways}`,
    ...expected.places.map(({ name }) => !idOf(name) && `${name} is missing`),
    ...expected.distances.map(({ from, to, value, unit }) => {
      const [found, miles] = [
        measure({ ...world, map: null }, idOf(from), idOf(to)).byWays,
        fromUnits(value, unit === 'km' ? 'kilometres' : 'miles'),
      ];
      return (
        Math.abs((found ?? Infinity) - miles) > 0.01 && `${from} to ${to} is ${found} miles, not ${miles}`
      );
    }),
  ].filter((miss) => miss !== false);
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npx tsx scripts/check-lists.ts FOLDER');
  process.exit(2);
}
const all = z
  .record(z.string(), z.unknown())
  .parse(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));
const lists = Object.entries(all).filter(([name]) => name.startsWith('lists/'));

let failed = 0;
for (const [name, expected] of lists) {
  const misses = await missesIn(join(folder, name), listSchema.parse(expected));
  for (const miss of misses) console.error(`${name}: ${miss}`);
  if (misses.length > 0) failed++;
}
console.log(`${lists.length - failed} of ${lists.length} lists read as expected.`);
process.exitCode = failed > 0 || lists.length === 0 ? 1 : 0;
