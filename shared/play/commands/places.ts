import { z } from 'zod';
import { mustFind, peek, refuse, removeWhere } from '../../core';
import { id, suppliesSchema } from '../../model';
import type { Play } from '../../rules/engine';
import { KEEP_IN_WORDS, keepOfAnimals, setKnown, stashAt } from '../../rules/places';
import {
  allOf,
  holdWater,
  noSupplies,
  passThings,
  type Things,
  thingsInWords,
  thingsSchema,
} from '../../rules/supplies';
import { currentPlace } from '../../world';
import { checked, command } from '../command';

const selection = thingsSchema.partial().shape;

/** Moves things between the group and the stash where it stands. */
function exchange(
  { campaign, journal }: Play,
  event: 'thingsLeft' | 'thingsPickedUp',
  chosen: Partial<Things>,
): void {
  const { world, supplies } = campaign;
  const { id, name } =
    currentPlace(campaign) ?? refuse('Things are left at a place. Stop here and name it first.');
  const [stash, moved] = [stashAt(peek(world), id), noSupplies()];
  const [from, to] = event === 'thingsLeft' ? [supplies, stash] : [stash, supplies];
  passThings(from, moved, { stores: {}, animalIds: [], gear: {}, ...chosen });
  const things = thingsInWords(moved);
  if (things.length === 0) refuse('Choose something.');
  const keep = to === stash && moved.animals.length > 0 && keepOfAnimals(campaign);
  if (keep === 'thirsty' || keep === 'hungry') refuse(KEEP_IN_WORDS[keep]);
  passThings(moved, to, allOf(moved));
  holdWater(supplies);
  removeWhere(world.stashes, ({ placeId }) => placeId === id);
  if (thingsInWords(stash).length > 0) world.stashes.push({ placeId: id, ...checked(suppliesSchema, stash) });
  journal?.add(event, { place: name, things });
}

export const placeCommands = {
  leaveThings: command(selection, 'Leave things', (play, chosen) => exchange(play, 'thingsLeft', chosen)),

  pickUpThings: command(selection, 'Pick things up', (play, chosen) =>
    exchange(play, 'thingsPickedUp', chosen),
  ),

  tellPlayers: command(
    { list: z.enum(['places', 'ways']), id, isKnown: z.boolean().default(true) },
    ({ list, id, isKnown }, { world }) => {
      const { name } = mustFind<{ id: string; name: string }>(
        world[list],
        id,
        list === 'ways' ? 'way' : 'place',
      );
      return isKnown ? `Tell the players of ${name}` : `Keep ${name} from the players`;
    },
    ({ campaign }, { list, id, isKnown }) => setKnown(campaign, list, id, isKnown),
  ),
};
