import type { Game } from '.';
import { pairAmong } from './crossroads';
import { EASTWARD } from './hex-world';

/**
 * Ann and Bo at home, in the first of 30 by 20 pointed six-mile hexes. A road runs east along the top row to a ford
 * in column 4 and a port in column 10. A path leads south from the ford to a hidden lair. One unit is a mile.
 */
export function surveyed(): Game {
  const game = pairAmong(['home', 'ford', 24], ['ford', 'port', 36], ['ford', 'lair', 21]);
  const pins = { home: [0, 0], ford: [24, 0], port: [60, 0], lair: [24, 21] } as const;
  game.play(
    { type: 'layHexes', grid: EASTWARD },
    { type: 'editPlace', id: 'lair', changes: { hiddenDc: 15 } },
    ...Object.entries(pins).map(([id, [x, y]]) => ({ type: 'pinPlace', id, at: { x, y } }) as const),
  );
  return game;
}
