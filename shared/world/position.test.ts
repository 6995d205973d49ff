import { expect, test } from 'vitest';
import { goToHex, hex, paint, pairOnHexes } from '../testing/hex-world';
import { currentLeg, groundOf } from './position';

test('a group at the water’s edge stands on the land until it puts out', () => {
  const game = pairOnHexes();
  const boat = (has: boolean) => ({ type: 'setCampGear', use: 'boat', has }) as const;
  const sea = [2, 3].flatMap((col) => Array.from({ length: 20 }, (_, row) => hex(col, row)));
  game.play(paint('sea', ...sea), boat(true), goToHex(3), boat(false), { type: 'montage' });
  expect([currentLeg(game.campaign)?.terrain, groundOf(game.campaign).terrain]).toEqual(['sea', 'open']);
  game.play(boat(true), { type: 'advance', hours: 1, activity: 'travel' });
  expect(groundOf(game.campaign).terrain).toBe('sea');
});
