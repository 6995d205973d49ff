import type { Grid, Hex } from '../model';
import { centreOf, regularGrid } from '../world';
import type { Game } from '.';
import { pairAmong } from './crossroads';

/** Hexes are 6 miles across, and one unit is a mile. Unless it is turned, row 0 runs east from home. */
export const EASTWARD = regularGrid({ shape: 'pointed', offset: 'odd' }, 6);

/**
 * Ann and Bo at home, in the first of 30 by 20 hexes of open country, where they never get lost. They make 24 miles a
 * day there, 12 in swamp and 48 on a road.
 */
export function pairOnHexes(grid: Grid = EASTWARD): Game {
  const game = pairAmong();
  const paces: Record<string, number> = { open: 24, swamp: 12, road: 48 };
  const { library } = game.whole;
  library.countries = library.countries.map((one) => ({
    ...one,
    navigationDc: 1,
    footPace: paces[one.id] ?? 24,
  }));
  game.play(
    { type: 'layHexes', grid },
    { type: 'pinPlace', id: 'home', at: centreOf(grid, { col: 0, row: 0 }) },
  );
  return game;
}

export const hex = (col: number, row = 0): Hex => ({ col, row });
export const centre = (col: number, row = 0) => centreOf(EASTWARD, { col, row });
export const goToHex = (col: number, row = 0) => ({ type: 'goTo', point: centre(col, row) }) as const;
export const paint = (countryId: string | null, ...hexes: Hex[]) =>
  ({ type: 'paintHexes', hexes, countryId }) as const;
