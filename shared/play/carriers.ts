import { byId, peek, putAll, recordOf } from '../core';
import { type Campaign, type Carried, CARRIED_LISTS, type CarriedList } from '../model';
import type { Play } from '../rules/engine';
import { packPlots, unpackPlots } from '../rules/plots';

interface Carrier<Records> {
  /** What one record is called. Several go by the name of their list. */
  noun: string;
  /** The campaign's records, as a pack holds them. */
  read: (campaign: Campaign) => Records;
  /** Takes in a pack's records, after its places and ways. Each replaces any of the same id. */
  put: (play: Play, records: Records) => void;
}

export const CARRIERS: { [List in CarriedList]: Carrier<Carried[List]> } = {
  people: {
    noun: 'person',
    read: ({ world }) =>
      world.people.map(({ met: _met, characterId: _characterId, sheet: _sheet, ...card }) => card),
    put({ campaign: { world } }, cards) {
      const held = peek(world.people);
      putAll(
        world.people,
        cards.map((card) => ({ ...byId(held, card.id), ...card })),
      );
    },
  },
  plots: { noun: 'plot', read: packPlots, put: unpackPlots },
};

export function carriedBy(campaign: Campaign): Carried {
  return recordOf(CARRIED_LISTS, (list) => CARRIERS[list].read(campaign)) as Carried;
}

export function takeIn<List extends CarriedList>(play: Play, list: List, records?: Carried[List]): void {
  if (records?.length) CARRIERS[list].put(play, records);
}
