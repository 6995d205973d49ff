import { refuse } from '../core';
import { MOST_HEXES, MOST_PLACES, MOST_WAYS } from '../model';
import type { HexArea } from './hexes';

export const ROOM = { hexes: MOST_HEXES, places: MOST_PLACES, ways: MOST_WAYS };

export function requireRoomFor(what: keyof typeof ROOM, count: number): void {
  if (count <= ROOM[what]) return;
  const [made, most] = [count, ROOM[what]].map((figure) => figure.toLocaleString('en'));
  refuse(
    `That makes ${made} ${what}, and a ${what === 'hexes' ? 'map' : 'world'} has room for ${most}.`,
    'invalid',
  );
}

export function requireRoom({ columns, rows }: HexArea): void {
  requireRoomFor('hexes', columns * rows);
}
