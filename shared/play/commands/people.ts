import { z } from 'zod';
import { byId, mustFind, refuse, removeWhere } from '../../core';
import { type Campaign, cardSchema, id, type Person, personSchema, seconds } from '../../model';
import { playOf } from '../../rules/engine';
import { blankCard, groupOfGuest, meetPerson, takeAsGuest, unmeet } from '../../rules/people';
import { command } from '../command';
import { encounterCommands } from './encounters';
import { partyCommands } from './party';

function personOf({ world }: Campaign, id: string): Person {
  return mustFind(world.people, id, 'person');
}

function requirePlace({ world }: Campaign, placeId: string | null | undefined): void {
  if (placeId) mustFind(world.places, placeId, 'place');
}

function named(words: (name: string) => string): (input: { id: string }, campaign: Campaign) => string {
  return ({ id }, campaign) => words(personOf(campaign, id).name);
}

export const peopleCommands = {
  /** With `metAt`, the group met them then, and they are where that was unless the card says where. */
  addPerson: command(
    { ...cardSchema.partial().required({ id: true }).shape, foeId: id.optional(), metAt: seconds.optional() },
    ({ name }) => (name ? `Make a card for ${name}` : 'Make a card'),
    (play, { metAt, ...card }) => {
      const { world, clock, scene } = play.campaign;
      if (byId(world.people, card.id)) refuse('Two records have the same id.', 'invalid');
      if (metAt !== undefined && metAt > clock) refuse('That time has not come yet.', 'invalid');
      requirePlace(play.campaign, card.placeId);
      const person: Person = blankCard(card.id, card);
      if (metAt !== undefined) meetPerson(play, person, metAt);
      if (card.placeId === undefined) person.placeId = person.met?.placeId ?? null;
      world.people.push(person);
      const foe = byId(scene.foes, card.foeId ?? null);
      // The players see the tracker's names, so only one that they have learned goes there.
      if (foe && metAt !== undefined && foe.name !== person.name)
        encounterCommands.editFoe.run(play, { id: foe.id, changes: { name: person.name } });
    },
  ),

  editPerson: command(
    { id, changes: cardSchema.omit({ id: true }).extend({ isDead: personSchema.shape.isDead }).partial() },
    named((name) => `Edit ${name}’s card`),
    (play, { id, changes }) => {
      const person = personOf(play.campaign, id);
      const group = groupOfGuest(play.campaign, person);
      requirePlace(play.campaign, changes.placeId);
      if (group && (changes.placeId || changes.isDead))
        refuse(`${person.name} is with the party. Let them leave it first.`);
      Object.assign(person, changes);
      if (group && changes.name)
        partyCommands.editCharacter.run(playOf(play, group.id), {
          id: person.characterId,
          changes: { name: changes.name },
        });
    },
  ),

  /** A guest stays in the party. */
  removePerson: command(
    { id },
    named((name) => `Remove ${name}’s card`),
    ({ campaign }, { id }) => {
      unmeet(campaign, personOf(campaign, id));
      removeWhere(campaign.world.people, (person) => person.id === id);
    },
  ),

  meetPerson: command(
    { id, isMet: z.boolean().default(true) },
    ({ id, isMet }, campaign) => {
      const { name } = personOf(campaign, id);
      return isMet ? `Introduce ${name}` : `Keep ${name} from the players`;
    },
    (play, { id, isMet }) => {
      const person = personOf(play.campaign, id);
      if (isMet) meetPerson(play, person);
      else unmeet(play.campaign, person);
    },
  ),

  /** One who is in the tracker changes sides, wounds and all. They leave again by `removeCharacter`. */
  joinAsGuest: command(
    { id },
    named((name) => `Take ${name} into the party`),
    (play, { id }) => {
      const person = personOf(play.campaign, id);
      const foe = byId(play.campaign.scene.foes, person.foeId ?? null);
      takeAsGuest(play, person, foe?.health);
      if (foe) encounterCommands.removeFoes.run(play, { ids: [foe.id] });
    },
  ),
};
