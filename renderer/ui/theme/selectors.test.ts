import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const RENDERER = join(import.meta.dirname, '../..');

// The browser then restyles the whole page whenever any element comes or goes, which made a day's travel a third slower.
test('no style asks whether the page as a whole holds something', () => {
  const sheets = readdirSync(RENDERER, { recursive: true }).filter((name) => name.endsWith('.css'));
  const asking = sheets.filter((name) =>
    /(?:^|body|html|:root):has\((?!>)/m.test(readFileSync(join(RENDERER, name), 'utf8')),
  );
  expect(sheets).not.toEqual([]);
  expect(asking).toEqual([]);
});
