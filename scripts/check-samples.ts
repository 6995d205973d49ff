/** Checks the importers against a folder of files and its expected.json: `npx tsx scripts/check-samples.ts FOLDER`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { parseDice } from '#shared/core/dice';
import { openFile, readCreatures, type ReadTable, readTables } from '#shared/io/import';
import { creatureSchema } from '#shared/model';

const tableSchema = z.strictObject({
  /** Only a suggestion, so it is not compared. */
  name: z.string().nullable(),
  die: z.string().nullable(),
  rows: z.int(),
  checks: z.array(z.strictObject({ roll: z.int(), starts_with: z.string() })),
});

/** Strict, so that an expectation which this script does not know fails instead of passing unchecked. */
const sampleSchema = z.strictObject({
  tables: z.array(tableSchema).optional(),
  creature_count: z.int().optional(),
  problem: z.string().optional(),
  /** The GM's answer, should the file need one. */
  encoding: z.string().optional(),
  notes: z.string().optional(),
});
type Sample = z.infer<typeof sampleSchema>;

const differs = (what: string, found: unknown, expected: unknown): string[] =>
  found === expected ? [] : [`${what} is ${String(found)}, not ${String(expected)}`];

/** `dice: [[Note#^block]]` in a spot check means that the row links to the table with that block id. */
function linkedTable(start: string, text: string, fileName: string): string | undefined {
  if (!start.includes('[[')) return undefined;
  const probe = `${text}\n\n## Probe\n\n| d1 | Result |\n|-|-|\n| 1 | ${start} |\n`;
  return readTables(probe, fileName).tables.at(-1)?.rows[0]?.links[0] ?? start;
}

function tableMisses(
  table: ReadTable,
  expected: z.infer<typeof tableSchema>,
  text: string,
  fileName: string,
): string[] {
  const spots = expected.checks.flatMap(({ roll, starts_with: start }) => {
    const row = table.rows.find(({ min, max }) => min <= roll && roll <= max);
    const target = linkedTable(start, text, fileName);
    const linked = row?.links.some((link) => target === undefined || link === target);
    return (start.startsWith('dice:') ? linked : row?.text.startsWith(start))
      ? []
      : [`${roll} gives "${row?.text}", not "${start}"`];
  });
  return [
    ...(expected.die === null ? [] : differs('the die', table.die, parseDice(expected.die).text)),
    ...differs('the row count', table.rows.length, expected.rows),
    ...spots,
  ].map((miss) => `${table.name}: ${miss}`);
}

function misses(text: string, fileName: string, sample: Sample): string[] {
  if (sample.creature_count !== undefined) {
    const { creatures } = readCreatures(text, fileName);
    const invalid = creatures.filter((creature) => !creatureSchema.safeParse(creature).success);
    return [
      ...differs('the creature count', creatures.length, sample.creature_count),
      ...invalid.map(({ name }) => `${name} is not valid`),
    ];
  }
  const { tables, problems } = readTables(text, fileName);
  const word = sample.problem?.toLowerCase();
  // A message opens with its table's name, which must not count as naming the problem.
  const wording = problems.map(({ message, table = -1 }) =>
    message.slice(tables[table]?.name.length).toLowerCase(),
  );
  return [
    ...(word === undefined || wording.some((message) => message.includes(word))
      ? []
      : [`no problem mentions "${word}"`]),
    ...(sample.tables ? differs('the table count', tables.length, sample.tables.length) : []),
    ...tables.flatMap((table, at) =>
      sample.tables?.[at] ? tableMisses(table, sample.tables[at], text, fileName) : [],
    ),
  ];
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npx tsx scripts/check-samples.ts FOLDER');
  process.exit(2);
}
const samples = Object.entries(
  z.record(z.string(), sampleSchema).parse(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))),
);

async function missesIn(path: string, name: string, sample: Sample): Promise<string[]> {
  const file = new File([readFileSync(path)], name);
  const unasked = await openFile(file);
  const opened = 'needsEncoding' in unasked ? await openFile(file, sample.encoding) : unasked;
  if ('failure' in opened) return [opened.failure];
  if ('needsEncoding' in opened) return ['it is not valid text'];
  return opened.texts.flatMap(({ text, fileName }) => misses(text, fileName, sample));
}

let failed = 0;
for (const [name, sample] of samples) {
  const found = await missesIn(join(folder, name), name, sample);
  for (const miss of found) console.error(`${name}: ${miss}`);
  if (found.length > 0) failed++;
}
console.log(`${samples.length - failed} of ${samples.length} files read as expected.`);
process.exitCode = failed > 0 || samples.length === 0 ? 1 : 0;
