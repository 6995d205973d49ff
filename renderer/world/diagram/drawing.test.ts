import { expect, test } from 'vitest';
import { blankPlace } from '#shared/world';
import type { Chart } from './chart';
import { drawingOf } from './drawing';

test('a long name is cut narrower, and not lost, for a place that must not be crowded out', () => {
  const place = blankPlace('home', 'Ashford under the Old Grey Mountain');
  const spots = new Map([['home', { place, at: { x: 0, y: 0 }, exits: [] }]]);
  const chart: Chart = { spots, lines: new Map(), usual: Infinity };
  // The view is too low for a name above or below, and leaves about 100 pixels to the left.
  const view = { k: 1, x: 120, y: 25, width: 140, height: 50 };
  const roomWith = (first: string[]) => drawingOf(chart, view, first, []).badges.map(({ room }) => room);
  expect(roomWith([])).toEqual([undefined]);
  expect(roomWith(['home'])).toEqual([{ side: 'left', widest: 96 }]);
});
