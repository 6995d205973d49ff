import { byId, peek, putAll, recordOf } from '../core';
import { type Campaign, cardSchema, type Carried, CARRIED_LISTS, type CarriedList } from '../model';
import type { Play } from '../rules/engine';
import { packPlots, unpackPlots } from '../rules/plots';
import { packedOutbreaks, unpackOutbreaks } from '../rules/outbreaks';

const CARD_ALONE = cardSchema.strip();

interface Carrier<Records> {
  /** What one record is called. Several go by the name of their list. */
  noun: string;
  /** The campaign's records, as a pack holds them. */
  read: (campaign: Campaign) => Records;
  /** Takes in a pack's records, after its places and ways. Each replaces any of the same id. */
  put: (play: Play, records: Records) => void;
}

export const CARRIERS: { [List in CarriedList]: Carrier<Carried[List]> } = {
  outbreaks: {
    noun: 'outbreak',
    read: packedOutbreaks,
    put: ({ campaign }, outbreaks) => unpackOutbreaks(campaign, outbreaks),
  },
  people: {
    noun: 'person',
    read: ({ world }) => world.people.map((person) => CARD_ALONE.parse(person)),
    put({ campaign: { world } }, cards) {
      const held = peek(world.people);
      putAll(
        world.people,
        cards.map((card) => {
          const mine = byId(held, card.id);
          // A guest stays with the party, under the name on their sheet.
          return { ...mine, ...card, ...(mine?.characterId && { name: mine.name, placeId: null }) };
        }),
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
