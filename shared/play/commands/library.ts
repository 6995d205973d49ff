import { z } from 'zod';
import { byId, namesOf, peek, putAll, refuse, removeWhere } from '../../core';
import {
  type Campaign,
  climateSchema,
  id,
  type Library,
  librarySchema,
  type Shelf,
  SHELVES,
  WEATHER_SEASONS,
  type WholeCampaign,
} from '../../model';
import { BUILT_IN_CONDITIONS } from '../../rules/ailments';
import { fromLibrary, type Play, type RecordOn } from '../../rules/engine';
import { endIllness, illnessOf } from '../../rules/hazards';
import { dropOutbreaks } from '../../rules/outbreaks';
import { isDead } from '../../rules/party';
import { bringArrivals, refuseCircle } from '../../rules/tables';
import { wholeOf } from '../../world';
import { command } from '../command';
import { listCommand } from '../list-command';
import { dropWeakReferences, requireUnused } from '../references';

type Shelved = RecordOn<Shelf>;

/** A change to one of these bears on whoever already suffers from it, so the journal keeps it. */
const RULE_SHELVES: Shelf[] = ['diseases', 'poisons', 'conditions'];

function shelfOf(campaign: Pick<Campaign, 'library'>, shelf: Shelf): Shelved[] {
  return campaign.library[shelf];
}

/** The GM cannot change the dead, so what ails them goes with its record. */
function releaseTheDead({ party }: WholeCampaign, shelf: Shelf, id: string): void {
  for (const character of party.filter(isDead)) {
    if (shelf === 'diseases' && illnessOf(character, id)) endIllness(character, id);
    if (shelf === 'conditions') removeWhere(character.afflictions, ({ conditionId }) => conditionId === id);
  }
}

export function reportEdit({ journal }: Play, shelf: Shelf, { name }: Shelved): void {
  if (RULE_SHELVES.includes(shelf)) journal?.add('recordEdit', { record: name });
}

export function shelve(play: Play, records: Partial<Library>): void {
  const { campaign } = play;
  bringArrivals(campaign.library, records.creatures ?? []);
  for (const shelf of SHELVES) {
    const added: Shelved[] = records[shelf] ?? [];
    for (const record of RULE_SHELVES.includes(shelf) ? added : [])
      if (byId(shelfOf(campaign, shelf), record.id)) reportEdit(play, shelf, record);
    if (added.length > 0) putAll(shelfOf(campaign, shelf), added);
  }
}

export const libraryCommands = {
  /** Takes in what an import or a pack brings. A record replaces any of the same id. */
  shelve: command(
    librarySchema.partial().shape,
    (records) => {
      const all = Object.values<Shelved[]>(records).flat();
      return `Add ${all.length > 3 ? `${all.length} records` : namesOf(all)} to the library`;
    },
    shelve,
    ({ library }, { tables = [] }) => refuseCircle(library.tables, tables),
  ),

  editWeatherTable: listCommand({
    noun: 'weather',
    schema: climateSchema.shape.seasons.valueType,
    owner: { id, season: z.enum(WEATHER_SEASONS) },
    get: (campaign, { id, season }) => fromLibrary(campaign, 'climates', id).seasons[season],
    put: ({ campaign }, rows, { id, season }) => {
      fromLibrary(campaign, 'climates', id).seasons[season] = rows;
    },
  }),

  unshelve: command(
    { shelf: z.enum(SHELVES), id },
    ({ shelf, id }, campaign) => `Remove ${fromLibrary(campaign, shelf, id).name}`,
    ({ campaign }, { shelf, id }) => {
      if (shelf === 'conditions' && BUILT_IN_CONDITIONS.some((condition) => condition.id === id)) {
        refuse('The rules use that condition, so it stays.');
      }
      releaseTheDead(wholeOf(campaign), shelf, id);
      if (shelf === 'diseases') dropOutbreaks(wholeOf(campaign), ({ diseaseId }) => diseaseId === id);
      dropWeakReferences(wholeOf(campaign), shelf, id);
      // Splicing would make a draft of every later record, and immer looks inside a new list unless it is frozen.
      const rest = Object.freeze(peek(shelfOf(campaign, shelf)).filter((record) => record.id !== id));
      Object.assign(campaign.library, { [shelf]: rest });
    },
    (after, { shelf, id }) => {
      if (!shelfOf(after, shelf).some((record) => record.id === id)) requireUnused(after, shelf, id);
    },
  ),
};
