// What a pack offers, and the commands that take it up.
import { byId } from '../../core';
import {
  type Campaign,
  type Country,
  type Library,
  type Place,
  type Region,
  type Rules,
  SHELVES,
  type WorldMap,
} from '../../model';
import type { SingleCommand } from '../../play';
import { offTheMap, type Start, usualStart } from '../../world';
import { differences, isAlike } from './differences';
import { houseRulesOf, type Pack, PACK_SETTINGS, type PackSetting } from './pack';
import { carriedIn, type Holdings, holdingsIn, libraryIn } from './pack-links';
import { areOneLand, mapDifferences, onTheirMap, relinkMap } from './pack-map';
import {
  compareRecords,
  type Keep,
  type Offered,
  type OfferedRecord,
  type Roots,
  takenUp,
} from './pack-records';

export interface Offer {
  items: Offered[];
  /**
   * What takes the offer up. `keep` is asked about all but what is the same; "mine" leaves a new record out, which
   * is right only where nothing links to it. A setting cannot be kept twice, so "both" leaves it alone.
   */
  commands: (keep: (item: Offered) => Keep) => SingleCommand[];
}

/** A pack's map, and the places and ways as they lie on it. */
interface OfferedMap extends Offered {
  region: Region & { map: WorldMap };
  isOneLand: boolean;
}

/** A new campaign's party starts on the map, and its empty Home gives way. */
function settlingIn(
  home: Place | undefined,
  region: OfferedMap['region'],
  countries: Country[],
): { start?: Start; goneIds?: string[] } {
  const start = home && !byId(region.places, home.id) && usualStart(region, countries);
  return start ? { start, goneIds: [home.id] } : {};
}

function adding(
  holdings: Holdings,
  records: OfferedRecord[],
  map: OfferedMap | undefined,
  home: Place | undefined,
  keep: (item: Offered) => Keep,
): SingleCommand[] {
  const { taken, links } = takenUp(holdings, records, keep);
  const [{ places, ways }, shelves, carried] = [taken, libraryIn(taken), carriedIn(taken)];
  // New creatures join the rows that name them. A table that the pack also has must stay as it was compared.
  const kept = new Set(
    records.flatMap(({ kind, rival }) => (kind === 'tables' && rival ? rival.record.id : [])),
  );
  const unchanged = shelves.creatures.length > 0 ? holdings.tables.filter(({ id }) => kept.has(id)) : [];
  const commands: SingleCommand[] = [];
  if (SHELVES.some((shelf) => shelves[shelf].length > 0))
    commands.push({ type: 'shelve', ...shelves, tables: [...unchanged, ...shelves.tables] });
  if (map && map.status !== 'same' && keep(map) === 'theirs') {
    const region = {
      ...(map.isOneLand ? { places, ways } : onTheirMap(holdings, taken, map.region, links)),
      map: relinkMap(map.region.map, links),
    };
    const settling = settlingIn(home, region, [...shelves.countries, ...holdings.countries]);
    commands.push({ type: 'addRegion', ...region, ...carried, ...settling, isSameLand: map.isOneLand });
  } else if (places.length + ways.length + Object.keys(carried).length > 0)
    commands.push({ type: 'addRegion', places, ways, ...carried });
  return commands;
}

/** Their list laid over mine. None of mine goes, since characters may be trained in it. */
function overlaid<Item extends { id: string; name: string }>(mine: Item[], theirs: Item[]): Item[] {
  const spare = new Set(theirs);
  const take = (alike: (item: Item) => boolean): Item | undefined =>
    theirs.find((item) => alike(item) && spare.delete(item));
  const sameId = mine.map((held) => take(({ id }) => id === held.id));
  const laid = mine.map((held, at) => ({
    ...(sameId[at] ?? take(({ name }) => name === held.name) ?? held),
    id: held.id,
  }));
  return [...laid, ...spare];
}

function withTraining(theirs: NonNullable<Pack['rules']>, { skills, toolsets }: Rules): typeof theirs {
  return {
    ...theirs,
    skills: overlaid(skills, theirs.skills),
    toolsets: overlaid(toolsets, theirs.toolsets),
  };
}

function setting(
  kind: PackSetting,
  mine: object,
  theirs: object,
  command: SingleCommand,
): Offered & { command: SingleCommand } {
  return {
    key: kind,
    kind,
    name: PACK_SETTINGS[kind],
    status: isAlike(mine, theirs) ? 'same' : 'different',
    differences: () => differences(mine, theirs),
    command,
  };
}

function offerMap(
  held: Region['map'],
  region: OfferedMap['region'],
  isOneLand: boolean,
  roots: Roots,
): OfferedMap {
  const found = held
    ? mapDifferences(relinkMap(held, roots.mine), relinkMap(region.map, roots.theirs), isOneLand)
    : [];
  const status = !held ? 'new' : found.length > 0 ? 'different' : 'same';
  return {
    key: 'map',
    kind: 'map',
    name: PACK_SETTINGS.map,
    status,
    differences: () => found,
    region,
    isOneLand,
  };
}

/** Sets a pack, or records read from another tool's file, beside what the campaign has. `home` is its `unusedHome`. */
export function offerOf(
  campaign: Campaign,
  { library, region, calendar, rules }: Omit<Pack, 'library'> & { library: Partial<Library> },
  home?: Place,
): Offer {
  const holdings = holdingsIn(campaign);
  const isOneLand = region !== undefined && areOneLand(campaign.world, region);
  const { records, roots } = compareRecords(holdings, {
    ...library,
    ...region,
    ...(region && !isOneLand && offTheMap(region)),
  });
  const map = region?.map
    ? offerMap(campaign.world.map, { ...region, map: region.map }, isOneLand, roots)
    : undefined;
  const changes = rules && withTraining(rules, campaign.rules);
  const settings = [
    calendar && setting('calendar', campaign.calendar, calendar, { type: 'setCalendar', calendar }),
    changes && setting('rules', houseRulesOf(campaign), changes, { type: 'setRules', changes }),
  ].filter((each) => each !== undefined);
  return {
    items: [...(map ? [map] : []), ...settings, ...records],
    commands: (keep) => [
      ...settings
        .filter((each) => each.status === 'different' && keep(each) === 'theirs')
        .map(({ command }) => command),
      ...adding(holdings, records, map, home, keep),
    ],
  };
}
