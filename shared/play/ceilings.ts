import { refuse } from '../core';
import {
  LARGEST_PARTY,
  LARGEST_SHELF,
  LONGEST_LIST,
  MOST_ANIMALS,
  MOST_COINS,
  MOST_COUNTED,
  MOST_FOES,
  MOST_PEOPLE,
  MOST_PLACES,
  MOST_REMINDERS,
  SHELVES,
  type WholeCampaign,
} from '../model';
import { requireRoomFor } from '../world';

/** Refuses a step that overfills one of the things that many commands, and the clock, add to. */
export function refuseOverflow({ party, reminders, groups, world, library }: WholeCampaign): void {
  const fit = ({ length }: unknown[], most: number): void => {
    if (length > most) refuse(`There is room for ${most} at most.`, 'invalid');
  };
  fit(party, LARGEST_PARTY);
  fit(groups, LARGEST_PARTY);
  fit(reminders, MOST_REMINDERS);
  for (const shelf of SHELVES) fit(library[shelf], LARGEST_SHELF);
  requireRoomFor('places', world.places.length);
  requireRoomFor('ways', world.ways.length);
  fit(world.people, MOST_PEOPLE);
  fit(world.traps, MOST_PLACES);
  for (const { journey, supplies, scene } of groups) {
    for (const list of [journey.behind, journey.ahead, supplies.gear]) fit(list, LONGEST_LIST);
    fit(supplies.animals, MOST_ANIMALS);
    fit(scene.foes, MOST_FOES);
    const { rations, water, waterskins, medicine, purse } = supplies;
    if (Math.max(rations, water, waterskins, medicine) > MOST_COUNTED)
      refuse(`The most allowed is ${MOST_COUNTED}.`, 'invalid');
    if (purse > MOST_COINS) refuse(`The most allowed is ${MOST_COINS}.`, 'invalid');
  }
}
