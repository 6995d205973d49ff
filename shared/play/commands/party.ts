import { z } from 'zod';
import { mustFind, namesOf, plain, refuse, removeWhere } from '../../core';
import {
  type Campaign,
  type Character,
  characterProfileSchema,
  characterSchema,
  count,
  diceText,
  id,
  LARGEST_PARTY,
  listOf,
  name,
  newcomerSchema,
  PROVISIONS,
  type Sheet,
  sheetSchema,
} from '../../model';
import { breakCharms, forgetCharmers, usualDealer } from '../../rules/ailments';
import { fromLibrary, type Play } from '../../rules/engine';
import {
  addGear,
  CLOTHING,
  gearInWords,
  gearOf,
  isWorthListing,
  takeGear,
  USUAL_GEAR,
} from '../../rules/gear';
import { exposeToPoison, setDaysWithout } from '../../rules/hazards';
import {
  beingOf,
  changeHealth,
  findBeing,
  livingBeing,
  newCharacter,
  renameOnTrail,
} from '../../rules/party';
import { cardOf, seeOff } from '../../rules/people';
import { currentEndurance, rulesetOf } from '../../rules/rulesets';
import { bringKit } from '../../rules/supplies';
import { campaignsOf, wholeOf } from '../../world';
import { checked, command, several } from '../command';
import { listCommand } from '../list-command';
import { sheetEdits } from './character-edits';

const characterChanges = characterProfileSchema
  .omit({ id: true })
  .extend({
    health: count,
    willpower: characterSchema.shape.willpower,
    daysWithout: characterSchema.shape.daysWithout,
  })
  .partial();
type Changes = z.infer<typeof characterChanges>;

/** A new value, if it is short enough for a line of the journal. */
function briefly(key: string, value: unknown): string | number | boolean | null {
  if (typeof value === 'string') return key === 'notes' ? null : value;
  return typeof value === 'boolean' || typeof value === 'number' ? value : null;
}

function reportEdit({ campaign, journal }: Play, character: Character, { sheet, ...changes }: Changes): void {
  const fields = Object.entries(changes).map(([field, value]) => ({ field, to: briefly(field, value) }));
  const onSheet = sheet ? sheetEdits(campaign, character.sheet, sheet) : [];
  if (fields.length + onSheet.length === 0) return;
  journal?.add('characterEdit', { being: character.name, fields, sheet: onSheet, about: [character] });
}

function requireOwnGame(campaign: Campaign, sheet: Sheet): void {
  if (sheet.ruleset !== campaign.ruleset)
    refuse(`This campaign plays ${rulesetOf(campaign).name}.`, 'invalid');
}

function edit(play: Play, character: Character, changes: Changes): void {
  const ruleset = rulesetOf(play.campaign);
  if (changes.sheet) requireOwnGame(play.campaign, changes.sheet);
  const wasUnhurt = character.health === character.maxHealth;
  const spent = ruleset.fullWillpower(character.sheet) - character.willpower;
  reportEdit(play, character, changes);
  const { daysWithout, ...fields } = changes;
  if (fields.name) {
    renameOnTrail(play, character, fields.name);
    const card = cardOf(play.campaign, character.id);
    if (card) card.name = fields.name;
  }
  Object.assign(character, fields);
  if (daysWithout)
    for (const provision of PROVISIONS) setDaysWithout(play, character, provision, daysWithout[provision]);
  if (changes.health !== undefined && changes.health > character.maxHealth) {
    refuse(`${character.name}’s full health is ${character.maxHealth}.`, 'invalid');
  }
  if (changes.sheet && character.death === null && currentEndurance(character) === 0) {
    refuse(
      `${character.name} has lost that much Endurance already. Restore some on the Ailments screen first.`,
    );
  }
  // While a sheet is being filled in, what was full stays full.
  if (changes.health === undefined && (wasUnhurt || character.health > character.maxHealth)) {
    character.health = character.maxHealth;
  }
  const full = ruleset.fullWillpower(character.sheet);
  if (changes.willpower === undefined) character.willpower = Math.max(0, full - spent);
  else if (changes.willpower > full) refuse(`${character.name} has ${full} Willpower at most.`, 'invalid');
}

function member({ party }: Campaign, id: string): Character {
  return mustFind(party, id, 'character');
}

const healthChange = {
  who: several,
  /** Dice or a plain number; `total` is a real roll of it. */
  amount: diceText,
  total: z.int().optional(),
  source: name.optional(),
};

export const partyCommands = {
  addCharacters: command(
    { profiles: listOf(newcomerSchema, LARGEST_PARTY).min(1) },
    ({ profiles }) => `Add ${namesOf(profiles)}`,
    (play, { profiles }) => {
      const { campaign, journal } = play;
      for (const profile of profiles) {
        requireOwnGame(campaign, profile.sheet);
        if (campaignsOf(campaign).some((each) => findBeing(each, profile.id)))
          refuse('Two records have the same id.');
        const character = newCharacter(profile, campaign.groupId);
        wholeOf(campaign).party.push(character);
        bringKit(play);
        for (const use of CLOTHING)
          if (profile[use]) addGear(play, { ...USUAL_GEAR[use], count: 1, ownerId: profile.id });
        journal?.add('joins', { who: character });
      }
    },
  ),

  editCharacter: command(
    { id, changes: characterChanges },
    ({ id }, campaign) => `Edit ${member(campaign, id).name}`,
    (play, { id, changes }) => edit(play, member(play.campaign, id), changes),
  ),

  editAttacks: listCommand({
    noun: 'an attack',
    schema: characterSchema.shape.attacks,
    owner: { id },
    get: (campaign, { id }) => member(campaign, id).attacks,
    put: (play, attacks, { id }) => edit(play, member(play.campaign, id), { attacks }),
  }),

  editBonuses: listCommand({
    noun: 'a bonus',
    schema: characterSchema.shape.bonuses,
    owner: { id },
    get: (campaign, { id }) => member(campaign, id).bonuses,
    put: (play, bonuses, { id }) => edit(play, member(play.campaign, id), { bonuses }),
  }),

  /** Ticks or unticks `what` in one of the lists on a sheet, such as its skills. */
  train: command(
    { id, list: z.string(), what: id, isTrained: z.boolean() },
    ({ id, list }, campaign) => `Change ${member(campaign, id).name}’s ${list}`,
    (play, { id, list, what, isTrained }) => {
      const character = member(play.campaign, id);
      const sheet: Record<string, unknown> = plain(character.sheet);
      const others = checked(z.array(z.string()), sheet[list]).filter((other) => other !== what);
      sheet[list] = isTrained ? [...others, what] : others;
      edit(play, character, { sheet: checked(sheetSchema, sheet) });
    },
  ),

  /** The living take their own things with them. Those of the dead become the group's. */
  removeCharacter: command(
    { id },
    ({ id }, campaign) => `Remove ${member(campaign, id).name}`,
    (play, { id }) => {
      const { campaign, journal } = play;
      const character = member(campaign, id);
      journal?.add('leaves', { who: character });
      seeOff(play, character);
      const own = character.death ? [] : gearOf(campaign.supplies, id);
      const things = own
        .map((item) => takeGear(campaign.supplies, item.id))
        .filter(isWorthListing)
        .map(gearInWords);
      if (things.length > 0) journal?.add('thingsTakenAway', { who: character, things });
      removeWhere(wholeOf(campaign).party, (other) => other.id === id);
      forgetCharmers(campaign, [id]);
    },
  ),

  moveCharacter: command({ id, to: count }, 'Reorder the party', ({ campaign }, { id, to }) => {
    const { party } = wholeOf(campaign);
    party.splice(to, 0, ...party.splice(party.indexOf(mustFind(party, id, 'character')), 1));
  }),

  /** To characters or foes. With a `poisonId`, the wound is poisoned. `by` deals it, and null is nobody, as for a fall. */
  damage: command(
    { ...healthChange, poisonId: id.nullish(), by: id.nullish() },
    'Deal damage',
    (play, { who, total, poisonId, by, ...change }) => {
      for (const one of who) {
        const victim = livingBeing(play.campaign, one);
        const dealer =
          by === undefined
            ? usualDealer(play.campaign, victim)
            : by === null
              ? undefined
              : beingOf(play.campaign, by);
        changeHealth(play, victim, { ...change, kind: 'damage', typed: total });
        breakCharms(play, victim, dealer);
        if (poisonId)
          exposeToPoison(play, victim, fromLibrary(play.campaign, 'poisons', poisonId), undefined, dealer);
      }
    },
  ),

  heal: command(healthChange, 'Heal', (play, { who, total, ...change }) => {
    for (const one of who) {
      changeHealth(play, livingBeing(play.campaign, one), { ...change, kind: 'healing', typed: total });
    }
  }),
};
