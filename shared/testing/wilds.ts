import type { Hex, Point, RulesetId } from '../model';
import { blankHexes, blankPlace, hexAt, paint, pointOf, truePositionOf } from '../world';
import { type Game, newGame, walker } from '.';
import { centre, EASTWARD } from './hex-world';

/**
 * Ann and Bo at home, in column 10 and row 10 of 40 by 30 pointed six-mile hexes of open country, with no ways.
 * One unit is a mile, and they walk three miles an hour in any country.
 */
export function inTheWilds(seed: number | string = 1, ruleset: RulesetId = 'proficiency'): Game {
  const game = newGame({ ruleset, seed, party: ['Ann', 'Bo'].map((name) => walker(name, {}, ruleset)) });
  const { world, library, rules } = game.whole;
  rules.hazards.gettingLost = true;
  for (const country of library.countries) country.footPace = 24;
  world.map = { milesPerUnit: 1, picture: null, grid: EASTWARD, hexes: blankHexes(40, 30, 'open') };
  world.places = [blankPlace('home', 'Home', { onMap: centre(10, 10) })];
  return game;
}

export function paintHexes({ whole }: Game, countryId: string, ...hexes: [number, number][]): void {
  const painted = hexes.map(([col, row]) => ({ col, row }));
  if (whole.world.map?.hexes) paint(whole.world.map.hexes, painted, countryId);
}

/** Its id is its name. */
export function pin({ whole }: Game, name: string, onMap: Point, hiddenDc: number | null = null): void {
  whole.world.places = [...whole.world.places, blankPlace(name, name, { onMap, hiddenDc })];
}

export function trueHex({ campaign }: Game): Hex | undefined {
  const point = pointOf(campaign.world, truePositionOf(campaign));
  return point && hexAt(EASTWARD, point);
}
