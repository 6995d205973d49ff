import { byId, peek, plain, refuse } from '../../core';
import {
  type Campaign,
  type Character,
  type CharacterProfile,
  characterProfileSchema,
  type Group,
  type Person,
} from '../../model';
import { currentPlace, everyoneIn, wholeOf } from '../../world';
import { newId, type Play } from '../engine';
import { addGear, gearOf } from '../gear';
import { blankProfile, newCharacter } from '../party';
import { bringWaterskins } from '../supplies';
import { meetPerson } from './meetings';

/** The card of a character who joined from one. */
export function cardOf({ world }: Campaign, characterId: string): Person | undefined {
  const id = peek(world.people).find((person) => person.characterId === characterId)?.id;
  return byId(world.people, id ?? null);
}

export function groupOfGuest(campaign: Campaign, { characterId }: Person): Group | undefined {
  const character = byId(everyoneIn(campaign), characterId ?? null);
  return character && byId(wholeOf(campaign).groups, character.groupId);
}

function firstSheet(play: Play, { name, figures }: Person): CharacterProfile {
  const blank = { ...blankProfile(play.campaign.ruleset, newId(play), name), role: 'guest' } as const;
  if (!figures) return blank;
  const { maxHealth, defence, senses, attacks, alertness } = plain(figures);
  return { ...blank, maxHealth, defence, senses, attacks, alertness };
}

/** Someone who has been a guest before comes back well, with the sheet and the things that they left with. */
export function takeAsGuest(play: Play, person: Person, health?: number): void {
  const { campaign, journal } = play;
  if (groupOfGuest(campaign, person)) refuse(`${person.name} is with the party already.`);
  if (person.isDead) refuse(`${person.name} is dead.`);
  const away = person.away && plain(person.away);
  const profile = away ? { ...away.profile, name: person.name } : firstSheet(play, person);
  if (byId(everyoneIn(campaign), profile.id)) profile.id = newId(play);
  const character = newCharacter(profile, campaign.groupId);
  character.health = Math.min(health ?? Infinity, character.health);
  Object.assign(person, { characterId: character.id, placeId: null });
  meetPerson(play, person);
  wholeOf(campaign).party.push(character);
  if (away) for (const item of away.gear) addGear(play, { ...item, ownerId: character.id });
  else bringWaterskins(play);
  delete person.away;
  journal?.add('joins', { who: character });
}

/** A character is about to leave the party. If they have a card, it takes over. */
export function seeOff({ campaign }: Play, character: Character): void {
  const person = cardOf(campaign, character.id);
  if (!person) return;
  const own = gearOf(campaign.supplies, character.id);
  person.away = {
    profile: characterProfileSchema.strip().parse(plain(character)),
    gear: character.death ? [] : own.map(({ id: _id, ownerId: _ownerId, ...item }) => item),
  };
  person.placeId = currentPlace(campaign)?.id ?? null;
  if (character.death) person.isDead = true;
  delete person.characterId;
}
