import { expect, test } from 'vitest';
import { type Box, overlaps } from '#shared/world';
import { boxAt, moved } from '../viewport/geometry';
import { placeCaptions, placeSigns } from './giving-way';

const FRAME = { left: 0, top: 0, right: 400, bottom: 300 };
const MIDDLE = { x: 200, y: 150 };

function captionsAt(xs: number[], taken: Box[]): (Box | undefined)[] {
  const captions = xs.map((x) => ({ at: { x, y: 150 }, radius: 9, width: 60, height: 12 }));
  return placeCaptions(captions, taken, FRAME).map(
    (by, index) => by && boxAt(moved(captions[index]!.at, by), 60, 12),
  );
}

test('a caption keeps clear of names, other captions and the edge, and is left out where it cannot', () => {
  const name = boxAt({ x: 250, y: 150 }, 74, 15);
  const [first, second] = captionsAt([200, 200], [name]);
  expect([overlaps(first!, name), overlaps(second!, name), overlaps(first!, second!)]).not.toContain(true);
  expect(captionsAt([390], [])[0]!.right).toBeLessThanOrEqual(400);
  expect(captionsAt([200], [FRAME])).toEqual([undefined]);
});

test('a sign stays put in the open, and steps off a town and its name', () => {
  const sign = { box: boxAt(MIDDLE, 30, 16), isOptional: true };
  const town = [boxAt(MIDDLE, 20), boxAt({ x: 200, y: 172 }, 74, 15)];
  expect(placeSigns([sign], [], FRAME)).toEqual([{ x: 0, y: 0 }]);
  const [shift] = placeSigns([sign], town, FRAME);
  expect(town.some((box) => overlaps(box, boxAt(moved(MIDDLE, shift!), 30, 16)))).toBe(false);
});

test('in a crowd a camp has no room, and a warning goes further for it', () => {
  const signs = [true, false].map((isOptional) => ({ box: boxAt(MIDDLE, 30, 16), isOptional }));
  // From the middle of a square of 100, it must go 50 and half its own height.
  expect(placeSigns(signs, [boxAt(MIDDLE, 100)], FRAME)).toEqual([undefined, { x: 0, y: -60 }]);
});
