import { z } from 'zod';
import { byId, mustFind, peek, plain, refuse } from '../../core';
import {
  gainsSchema,
  gearSchema,
  gearUseSchema,
  id,
  listOf,
  MOST_SPOILS,
  seconds,
  suppliesSchema,
} from '../../model';
import type { Play } from '../../rules/engine';
import { dropSpoils, searchFallen } from '../../rules/fights';
import {
  addGear,
  CLOTHING,
  type Clothing,
  countLacking,
  gearInWords,
  gearOf,
  isSameKind,
  ownsOne,
  setOwner,
  takeGear,
  USUAL_GEAR,
} from '../../rules/gear';
import { livingCharacter } from '../../rules/party';
import { command, several } from '../command';
import { gainOrLose } from '../gains';
import { listCommand } from '../list-command';

/** One of the group's sets becomes theirs. If it has none, they are taken to have had one all along. */
function claimClothing(play: Play, ownerId: string, use: Clothing): void {
  const { supplies } = play.campaign;
  const common = gearOf(supplies, undefined).find((item) => item.use === use);
  if (common) setOwner(supplies, common.id, ownerId, 1);
  else addGear(play, { ...USUAL_GEAR[use], count: 1, ownerId });
}

/** A set that has a name, a load or a value goes back to the group. A plain one was only ever a tick. */
function giveUpClothing({ campaign: { supplies } }: Play, ownerId: string, use: Clothing): void {
  for (const item of gearOf(supplies, ownerId)) {
    if (isSameKind(item, USUAL_GEAR[use])) takeGear(supplies, item.id);
    else if (item.use === use) setOwner(supplies, item.id, undefined);
  }
}

/** The fights whose loot is meant, by when they ended. */
const times = listOf(seconds, MOST_SPOILS);

export const gearCommands = {
  /** What the GM has made of a rolled result. If that was loot, whatever else was found is left. */
  giveThings: command(
    { gains: gainsSchema, lootOf: times.default([]) },
    ({ lootOf }) => (lootOf.length > 0 ? 'Take loot' : 'Give things'),
    (play, { gains, lootOf }) => {
      gainOrLose(play, gains);
      dropSpoils(play.campaign, lootOf);
    },
  ),

  searchFallen: command({ times }, 'Search the fallen', (play, input) => searchFallen(play, input.times)),

  leaveLoot: command({ times }, 'Leave the loot', (play, input) => dropSpoils(play.campaign, input.times)),

  /** The list is one character's own things, or else what the group has in common. */
  editGear: listCommand({
    noun: 'gear',
    schema: suppliesSchema.shape.gear,
    owner: { who: id.optional() },
    get: ({ supplies }, { who }) => gearOf(supplies, who),
    put: ({ campaign: { supplies, party }, journal }, items, { who }) => {
      if (who !== undefined) mustFind(party, who, 'character');
      const others = peek(supplies.gear).filter(({ ownerId }) => ownerId !== who);
      if (items.some((item) => byId(others, item.id))) refuse('Two records have the same id.');
      supplies.gear = [...others, ...plain(items.map((item) => ({ ...item, ownerId: who })))];
      journal?.add('baggageEdit', { of: 'gear' });
    },
  }),

  /** So many of a thing, or all, pass to a character or else to the group. */
  passGear: command(
    { gearId: id, to: id.optional(), count: gearSchema.shape.count.optional() },
    ({ gearId }, { supplies }) => `Hand over ${mustFind(supplies.gear, gearId, 'gear').name}`,
    ({ campaign, journal }, { gearId, to, count }) => {
      const item = mustFind(peek(campaign.supplies.gear), gearId, 'gear');
      if (item.ownerId === to) return;
      const about = to === undefined ? [] : [livingCharacter(campaign, to)];
      setOwner(campaign.supplies, gearId, to, count);
      const things = [gearInWords({ ...item, count: count ?? item.count })];
      journal?.add('thingsGained', { owner: about[0]?.name, things, about, quiet: true });
    },
  ),

  /** Gives the group enough of the plainest kind, or `count` more, or takes away all that it has. */
  setCampGear: command(
    { use: gearUseSchema, has: z.boolean(), count: gearSchema.shape.count.optional() },
    'Change gear',
    (play, { use, has, count = countLacking(play.campaign, use) }) => {
      const { supplies } = play.campaign;
      if (has && count === 0) return;
      if (has) addGear(play, { ...USUAL_GEAR[use], count });
      else supplies.gear = peek(supplies.gear).filter((item) => item.use !== use);
      play.journal?.add('baggageEdit', { of: 'gear' });
    },
  ),

  setOwnClothing: command(
    { use: z.enum(CLOTHING), who: several, has: z.boolean() },
    ({ use }) => `Change ${USUAL_GEAR[use].name.toLowerCase()}`,
    (play, { use, who, has }) => {
      for (const one of who) {
        const character = livingCharacter(play.campaign, one);
        if (ownsOne(play.campaign, character, use) === has) continue;
        (has ? claimClothing : giveUpClothing)(play, one, use);
        const fields = [{ field: use, to: has }];
        play.journal?.add('characterEdit', { being: character.name, fields, sheet: [], about: [character] });
      }
    },
  ),
};
