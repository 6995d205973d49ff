import { campaignWithJournal } from '../e2e/storage/helpers';
import { button } from '../e2e/support/play';
import { azgaarRecords } from '../shared/testing/azgaar';
import { withFile } from './clicks';
import { atMost, median, type Row } from './measure';

const [COLUMNS, ROWS] = [140, 70];
const BYTES = 3_000_000;

/** The generator's usual 10,000 cells, with a town on every ninth cell of land and trails between them. */
function largeSave(): string {
  const heightAt = (col: number, row: number): number => Math.sin(col / 11) + Math.cos(row / 7 + col / 23);
  const markAt = (col: number, row: number): string => '~~~.tnAA'.charAt(2 * heightAt(col, row) + 4);
  const sketch = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, col) => markAt(col, row) || 'A').join(''),
  );
  const pointOf = (cell: number): [number, number, number] => [
    (cell % COLUMNS) * 10 + 5,
    Math.floor(cell / COLUMNS) * 10 + 5,
    cell,
  ];
  const cells = sketch.flatMap((line, row) =>
    line
      .split('')
      .flatMap((mark, col) => (mark !== '~' && row % 3 === 0 && col % 3 === 0 ? row * COLUMNS + col : [])),
  );
  const burgs = cells.map((cell, at) => {
    const [x, y] = pointOf(cell);
    return { i: at + 1, name: `Town ${at + 1}`, x, y, cell, population: at % 25 };
  });
  const towns = new Set(cells);
  const routes = cells.flatMap((cell) =>
    [1, COLUMNS]
      .filter((step) => towns.has(cell + 3 * step))
      .map((step) => ({ group: 'trails', points: [0, 1, 2, 3].map((at) => pointOf(cell + at * step)) })),
  );
  const markers = burgs.slice(0, 100).map(({ x, y }, i) => ({ i, x: x + 4, y, type: 'ruins' }));
  const notes = markers.map(({ i }) => ({
    id: `marker${i}`,
    name: `Ruin ${i}`,
    legend: '<p>Old stones.</p>',
  }));
  // At this scale the map has nearly as many hexes as there is room for.
  const world = { sketch, version: '1.108.2', unit: 'mi', scale: 2.8, burgs, markers, notes, routes };
  const saveWith = (drawing: string): string => azgaarRecords({ ...world, drawing }).join('\r\n');
  return saveWith('<g/>'.repeat((BYTES - saveWith('').length) / 4));
}

/** From the drop until a frame has been drawn with the map in it. */
export function benchImport(): Promise<Row[]> {
  return withFile(campaignWithJournal(0), async (page) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'large.map'));
      return data;
    }, largeSave());
    const times: number[] = [];
    for (let round = 0; round < 5; round++) {
      const start = performance.now();
      await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
      await page.getByLabel('Preview of the map').waitFor();
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
      times.push(performance.now() - start);
      await button(page, 'Cancel').click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    const first = `${Math.round(times[0] ?? NaN).toLocaleString('en-GB')} ms the first time`;
    return [atMost('Preview a 3 MB Azgaar save, on 248,000 hexes', median(times), 2000, ' ms', first)];
  });
}
