import { Game } from '.';
import { type WholeCampaign } from '../model';
import type { Command } from '../play';
import { regularGrid } from '../world';
import { hexesAround } from '../world/grid';
import { type Move, pick } from './picks';

/** Makes a map or changes it. */
export const mapEdit: Move = ({ world, library, journey }, n) => {
  const placeId = pick(world.places, n >> 4).id;
  const wayId = pick([journey.ahead[0]?.wayId, pick(world.ways, n >> 5)?.id], n >> 4) ?? 'nothing';
  const countryId = pick([...library.countries, null], n >> 5)?.id ?? null;
  const [at, hex] = [
    { x: n % 97, y: n % 71 },
    { col: n % 7, row: n % 5 },
  ];
  const lie = { shape: pick(['flat', 'pointed'], n >> 5), offset: pick(['odd', 'even'], n >> 6) } as const;
  const picture = { hash: 'a'.repeat(64), type: 'image/png', width: 100 + (n % 9), height: 80 } as const;
  const pins = world.places
    .slice(0, 12)
    .map(({ id }, index) => ({ type: 'pinPlace', id, at: { x: 9 * index, y: (n * index) % 60 } }) as const);
  return pick<Command>(
    [
      { type: 'batch', label: 'Map it', commands: [{ type: 'setPicture', picture }, ...pins] },
      { type: 'layHexes', ...lie, miles: 6 + (n % 19) },
      { type: 'fitPicture', at, pixel: 1 + (n % 3) },
      { type: 'setScale', milesPerUnit: 0.5 + (n % 4) },
      { type: 'pinPlace', id: placeId, at: n % 5 === 0 ? null : at },
      { type: 'bendWay', id: wayId, bends: [at] },
      { type: 'editWay', id: wayId, changes: { isMeasured: true } },
      { type: 'reshapeHexes', grid: regularGrid(lie, 5 + (n % 4)) },
      { type: 'resizeHexes', first: { col: -1, row: 0 }, columns: 4 + (n % 20), rows: 4 + (n % 15) },
      { type: 'paintHexes', hexes: hexesAround(lie, hex, n % 3), countryId },
      { type: 'fillHexes', hex, countryId },
      { type: 'revealHexes', hexes: hexesAround(lie, hex, n % 4), isKnown: n % 3 > 0 },
      { type: 'revealMap', isKnown: n % 3 > 0 },
      { type: 'noteHex', hex, text: pick(['', 'A cairn'], n >> 4) },
      pick<Command>(
        [{ type: 'removeHexes' }, { type: 'removeMap' }, { type: 'setPicture', picture: null }],
        n >> 4,
      ),
    ],
    n,
  );
};

/** The campaign on a small map of mixed country, with measured ways, bound for a hex that no way leads to. */
export function onHexes(campaign: WholeCampaign, n: number): WholeCampaign {
  const lie = { shape: pick(['flat', 'pointed'], n), offset: pick(['odd', 'even'], n >> 1) } as const;
  const { places, ways } = campaign.world;
  const game = new Game(campaign);
  game.play(
    { type: 'layHexes', grid: regularGrid(lie, 6) },
    ...['forest', 'swamp', 'hills', 'water'].map((countryId, at): Command => {
      const hexes = hexesAround(lie, { col: 2 + ((n >> at) % 8), row: 2 + 2 * at }, at === 3 ? 1 : 2);
      return { type: 'paintHexes', hexes, countryId };
    }),
    ...places.map(({ id }, at): Command => ({ type: 'pinPlace', id, at: { x: 14 * at, y: (17 * at) % 40 } })),
    ...ways.slice(1).map(({ id }): Command => ({ type: 'editWay', id, changes: { isMeasured: true } })),
    { type: 'goTo', point: { x: 90, y: 70 } },
  );
  return game.whole;
}
