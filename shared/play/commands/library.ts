import { z } from 'zod';
import { byId, mustFind, namesOf, peek, putAll, refuse, removeWhere, someNames } from '../../core';
import {
  type Attack,
  type Campaign,
  climateSchema,
  id,
  librarySchema,
  type Shelf,
  WEATHER_SEASONS,
} from '../../model';
import { afflictionsInScene, BUILT_IN_CONDITIONS } from '../../rules/ailments';
import { endIllness, illnessOf } from '../../rules/hazards';
import { isDead } from '../../rules/party';
import { bringArrivals } from '../../rules/tables';
import { command } from '../command';
import { listCommand } from '../list-command';

interface Shelved {
  id: string;
  name: string;
}

/** A change to one of these bears on whoever already suffers from it, so the journal keeps it. */
const RULE_SHELVES = ['diseases', 'poisons', 'conditions'] as const;

function shelfOf(campaign: Campaign, shelf: Shelf): Shelved[] {
  return campaign.library[shelf];
}

function forgetDisease({ party }: Campaign, id: string): void {
  for (const character of party) {
    removeWhere(character.survived, (other) => other === id);
    if (character.death && illnessOf(character, id)) endIllness(character, id);
  }
}

/** Whoever is under its effect stays so. */
function forgetPoison(campaign: Campaign, id: string): void {
  const { party, scene, library } = campaign;
  const venomous = peek(library.creatures).flatMap(({ attacks }, place) =>
    attacks.some(({ poisonId }) => poisonId === id) ? (library.creatures[place] ?? []) : [],
  );
  const attacks: Attack[] = [...party, ...scene.foes, ...venomous].flatMap((being) => being.attacks);
  for (const poisoned of [...attacks, ...scene.traps, ...afflictionsInScene(campaign)])
    if (poisoned.poisonId === id) poisoned.poisonId = null;
}

/**
 * Lets go of the references that are only a preference, and of those on the dead, which the GM cannot change.
 * Any other makes the removal a refusal.
 */
function forget(campaign: Campaign, shelf: Shelf, id: string): void {
  if (shelf === 'diseases') forgetDisease(campaign, id);
  if (shelf === 'poisons') forgetPoison(campaign, id);
  if (shelf === 'conditions')
    for (const { afflictions } of campaign.party.filter(isDead))
      removeWhere(afflictions, ({ conditionId }) => conditionId === id);
  if (shelf !== 'tables') return;
  for (const leg of campaign.journey.legs) {
    if (leg.dayTableId === id) leg.dayTableId = null;
    if (leg.nightTableId === id) leg.nightTableId = null;
  }
}

export const libraryCommands = {
  /** Adds records to the library, or replaces those with the same ids. */
  shelve: command(
    librarySchema.partial().shape,
    (records) => {
      const all = Object.values<Shelved[]>(records).flat();
      return all.length > 3 ? `Add ${all.length} records to the library` : `Edit ${namesOf(all)}`;
    },
    ({ campaign, journal }, records) => {
      for (const shelf of RULE_SHELVES) {
        for (const { id, name } of records[shelf] ?? []) {
          if (byId(shelfOf(campaign, shelf), id)) journal?.add('recordEdit', { record: name });
        }
      }
      bringArrivals(campaign.library, records.creatures ?? []);
      for (const shelf of librarySchema.keyof().options) {
        const added = records[shelf];
        if (added) putAll(shelfOf(campaign, shelf), added);
      }
    },
  ),

  editWeatherTable: listCommand({
    noun: 'weather',
    schema: climateSchema.shape.seasons.valueType,
    owner: { id, season: z.enum(WEATHER_SEASONS) },
    get: ({ library }, { id, season }) => mustFind(library.climates, id, 'climate').seasons[season],
    put: ({ campaign }, rows, { id, season }) => {
      mustFind(campaign.library.climates, id, 'climate').seasons[season] = rows;
    },
  }),

  unshelve: command(
    { shelf: z.enum(librarySchema.keyof().options), id },
    ({ shelf, id }, campaign) => `Remove ${mustFind(shelfOf(campaign, shelf), id, 'record').name}`,
    ({ campaign }, { shelf, id }) => {
      if (shelf === 'conditions' && BUILT_IN_CONDITIONS.some((condition) => condition.id === id)) {
        refuse('The rules use that condition, so it stays.');
      }
      const legs =
        shelf === 'climates' ? campaign.journey.legs.filter(({ climateId }) => climateId === id) : [];
      if (legs.length > 0) refuse(`It is the climate of ${someNames(legs)}. Pick another on Route first.`);
      forget(campaign, shelf, id);
      // Splicing would make a draft of every later record, and immer looks inside a new list unless it is frozen.
      const rest = Object.freeze(peek(shelfOf(campaign, shelf)).filter((record) => record.id !== id));
      Object.assign(campaign.library, { [shelf]: rest });
    },
  ),
};
