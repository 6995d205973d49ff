import { expect, it } from 'vitest';
import { adoptTables } from '../../shared/io/import/tables/adopt';
import { chosenTables } from '../../shared/io/import/tables/previews';
import { READERS } from './readers';

const file = (name: string, text: string) => ({ key: name, fileName: name, text, options: {} });

function imported(...files: ReturnType<typeof file>[]) {
  let next = 0;
  const previews = [...READERS.tables(files)].map(({ read }) => ({ read, leftOut: [], replacing: [] }));
  const { tables } = adoptTables({ tables: chosenTables(previews) }, { tables: [] }, () => `table ${++next}`);
  return {
    problems: previews.flatMap(({ read }) => read.problems),
    links: tables.map(({ rows }) => rows[0]!.tableIds),
  };
}

it('lets one file link to a table in another', () => {
  expect(
    imported(file('Road.md', '1. Roll on [[Loot]]\n2. Rain'), file('Loot.md', '1. A ring\n2. A boot')),
  ).toEqual({
    problems: [],
    links: [['table 2'], []],
  });
});

it('keeps each file’s links with its own table where two files use one name', () => {
  const text = (place: string) =>
    `## ${place}\n1. Roll on [[Loot]]\n2. Rain\n\n## Loot\n1. A ring\n2. A boot`;
  expect(imported(file('a.md', text('Road')), file('b.md', text('Fen'))).links).toEqual([
    ['table 2'],
    [],
    ['table 4'],
    [],
  ]);
});
