import type { Command } from '../play';
import { type Move, pick } from './picks';

/** Builds on the world or takes from it, most often where the group is. */
export const worldEdit: Move = ({ world, library, journey, nextId, clock }, n) => {
  const [place, other] = [pick(world.places, n >> 4), pick(world.places, n >> 7)];
  const wayId = pick([journey.ahead[0]?.wayId, pick(world.ways, n >> 5)?.id], n >> 4) ?? 'nothing';
  const [id, countryId] = [`made ${nextId} ${clock} ${n}`, pick(library.countries, n >> 4)?.id ?? 'nothing'];
  return pick<Command>(
    [
      { type: 'addPlace', id },
      { type: 'addWay', id, fromId: place.id, toId: other.id, miles: 1 + (n % 60), countryId },
      { type: 'editWay', id: wayId, changes: { miles: 1 + (n % 90), countryId } },
      { type: 'reverseWay', id: wayId },
      { type: 'arrangePlaces', points: [{ id: place.id, point: { x: n % 200, y: n % 170 } }] },
      {
        type: 'addRegion',
        places: [
          { ...place, id },
          { ...other, feeds: !other.feeds },
        ],
        ways: world.ways
          .filter((way) => way.id === wayId)
          .flatMap((way) => [
            { ...way, miles: 1 + (n % 70), transport: null },
            { ...way, id, toId: id },
          ]),
      },
      { type: 'removePlace', id: place.id },
      { type: 'removeWay', id: wayId },
      { type: 'mergePlaces', id: place.id, intoId: other.id },
      { type: 'replaceCountry', id: countryId, byId: 'forest' },
    ],
    n,
  );
};
