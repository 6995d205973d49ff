import type { z } from 'zod';
import { recordOf, refuse } from '../../core';
import { ANIMAL_KINDS, type Campaign } from '../../model';
import { gearByHead, gearOf, putGear, takeGear } from '../gear';
import { travellers } from '../party';
import { allOf, holdWater, idSet, passThings, type Store, STORES, thingsSchema } from '../supplies';

/** What passes from one group to another. */
export const shareSchema = thingsSchema.extend({ who: idSet });
export type Share = z.infer<typeof shareSchema>;

/** The part of the group's living members that these are, from 0 to 1. */
export function partByHead(campaign: Campaign, who: readonly string[]): number {
  const living = travellers(campaign);
  return living.filter(({ id }) => who.includes(id)).length / Math.max(1, living.length);
}

/** Their share by head of each store and of each kind of animal. Gear that the rules make no use of stays until the GM says who takes it. */
export function shareByHead(campaign: Campaign, who: string[]): Share & { stores: Record<Store, number> } {
  const { supplies } = campaign;
  const part = partByHead(campaign, who);
  const animals = ANIMAL_KINDS.flatMap((kind) => {
    const alike = supplies.animals.filter((animal) => animal.kind === kind);
    return alike.slice(alike.length - Math.round(alike.length * part));
  });
  return {
    who,
    stores: recordOf(STORES, (store) => Math.min(supplies[store], Math.round(supplies[store] * part))),
    animalIds: animals.map(({ id }) => id),
    gear: gearByHead(campaign, who, part),
  };
}

export function everythingOf({ party, supplies }: Campaign): Share {
  return { who: party.map(({ id }) => id), ...allOf(supplies) };
}

export function passShare(from: Campaign, to: Campaign, { who, ...things }: Share): void {
  passThings(from.supplies, to.supplies, things);
  for (const { supplies } of [from, to]) holdWater(supplies);
  for (const id of who) {
    const character =
      from.party.find((one) => one.id === id) ?? refuse('They are in another group.', 'missing');
    character.groupId = to.groupId;
    for (const item of gearOf(from.supplies, id)) putGear(to.supplies, takeGear(from.supplies, item.id));
  }
}
