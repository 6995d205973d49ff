import type { Command } from '../play';
import { type Move, pick } from './picks';

/** Goes inside, and then plays what can be done in there. */
export const insideMove: Move = ({ inside, library }, n) =>
  inside
    ? pick<Command>(
        [
          { type: 'explore', turns: 1 + (n % 30) },
          { type: 'explore' },
          { type: 'editPlace', id: inside.placeId, changes: { tableId: pick(library.tables, n >> 3)?.id } },
          { type: 'setLamp', lamp: pick(['torch', 'oil', null] as const, n >> 3) },
          { type: 'comeOut' },
        ],
        n,
      )
    : { type: 'goInside' };
