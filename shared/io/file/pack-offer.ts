import { byId, namer } from '../../core';
import {
  type Campaign,
  type Country,
  type Library,
  type Place,
  type Region,
  type Rules,
  SHELVES,
  type Way,
  type WorldMap,
} from '../../model';
import type { SingleCommand } from '../../play';
import { type Start, usualStart } from '../../world';
import { type Difference, differences, isAlike } from './differences';
import { houseRulesOf, type Pack, PACK_SETTINGS, type PackSetting } from './pack';
import { type Match, matchList } from './pack-identity';
import {
  carriedIn,
  type Holdings,
  holdingsIn,
  holdingsOf,
  isCarried,
  libraryIn,
  namesIn,
  PACK_LISTS,
  type Packed,
  packKey,
  type PackList,
  relink,
  type Rename,
} from './pack-links';
import { areOneLand, mapDifferences, offTheMap, onTheirMap, relinkMap } from './pack-map';

export type Keep = 'mine' | 'theirs' | 'both';

/** A record or setting that a pack or an import offers, and how it stands with what the campaign has. */
export interface Offered {
  /** Its `packKey` as it came, or the setting's name. */
  key: string;
  kind: PackList | PackSetting;
  name: string;
  status: 'new' | 'same' | 'different';
  /** Links are given by name. */
  differences: () => Iterable<Difference>;
}

export interface Offer {
  items: Offered[];
  /**
   * What takes the offer up. `keep` is asked about all but what is the same; "mine" leaves a new record out, which
   * is right only where nothing links to it. A setting cannot be kept twice, so "both" leaves it alone.
   */
  commands: (keep: (item: Offered) => Keep) => SingleCommand[];
}

interface OfferedRecord extends Offered {
  kind: PackList;
  match: Match;
  /** The GM's record that it was compared with, and the name that it keeps if theirs is taken. */
  rival?: { record: Packed; name: string };
}

type Roots = Record<'mine' | 'theirs', Rename>;

/** "Omens (2)" is what "Omens" is called where that name was taken. */
const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, '');

/**
 * Their version of a record in the place of mine. A place keeps its spot on my diagram and a way its ends, and
 * both keep their spots on my map unless theirs have one.
 */
function inPlaceOf(mine: Packed, theirs: Packed, name: string): Packed {
  const fitted = { ...theirs, id: mine.id, name };
  if ('onMap' in mine && 'onMap' in theirs)
    return { ...fitted, onDiagram: mine.onDiagram, onMap: theirs.onMap ?? mine.onMap } as Place;
  if (!('toId' in mine && 'toId' in theirs)) return fitted;
  const isOpposite = theirs.fromId === mine.toId && theirs.toId === mine.fromId;
  const isDrawn = theirs.isMeasured || theirs.bends.length > 0;
  const keepsEnds = !(isOpposite && theirs.oneWay);
  const { bends } = isDrawn ? theirs : mine;
  const runsBackwards = isOpposite && isDrawn === keepsEnds;
  return {
    ...fitted,
    ...(keepsEnds && { fromId: mine.fromId, toId: mine.toId }),
    bends: runsBackwards ? bends.toReversed() : bends,
    isMeasured: isDrawn ? theirs.isMeasured : mine.isMeasured && mine.miles === theirs.miles,
  } as Way;
}

/** `roots` give a record and its match one id. */
function compareRecords(
  holdings: Holdings,
  incoming: Partial<Holdings>,
): { records: OfferedRecord[]; roots: Roots } {
  const [myNames, theirNames] = [namesIn(holdings), namesIn(incoming)];
  // A link to a record and a link to its kept copy count as one, so a change never spreads to what leads to it.
  const [myRoots, theirRoots] = [new Map<string, string>(), new Map<string, string>()];
  const roots = { mine: via(myRoots), theirs: via(theirRoots) };
  const all = PACK_LISTS.flatMap((kind) =>
    matchList(kind, holdings[kind], incoming[kind] ?? [], theirNames, roots).map((match) => {
      const { mine, copies, namesakes, id } = match.repeats ?? match;
      const root = (mine ?? copies[0])?.id ?? id;
      theirRoots.set(packKey(kind, match.theirs.id), root);
      for (const copy of [...copies, ...namesakes]) myRoots.set(packKey(kind, copy.id), root);
      return { kind, match };
    }),
  );

  const records = all.map(({ kind, match }): OfferedRecord => {
    const { theirs, mine, copies, namesakes } = match;
    const nameFor = (held: Packed): string =>
      held !== mine || unnumbered(held.name) === theirs.name ? held.name : theirs.name;
    const compare = (held: Packed, myLinks: Rename, theirLinks: Rename): Generator<Difference> => {
      const linked = relink(kind, held, myLinks);
      return differences(linked, inPlaceOf(linked, relink(kind, theirs, theirLinks), nameFor(held)));
    };
    const versions = mine ? [mine, ...copies] : copies;
    const same = [...versions, ...namesakes].find(
      (held) => compare(held, roots.mine, roots.theirs).next().done,
    );
    const rival = same ?? versions.at(-1);
    const ends =
      'toId' in theirs ? [theirs.fromId, theirs.toId].map((id) => theirNames('places', id)) : undefined;
    return {
      key: packKey(kind, theirs.id),
      kind,
      name: ends ? `${theirs.name} (${ends.join(' to ')})` : theirs.name,
      status: same || match.repeats ? 'same' : rival ? 'different' : 'new',
      differences: () => (rival ? compare(rival, myNames, theirNames) : []),
      match,
      rival: rival && { record: rival, name: nameFor(rival) },
    };
  });
  return { records, roots };
}

function via(ids: ReadonlyMap<string, string>): Rename {
  return (list, id) => ids.get(packKey(list, id)) ?? id;
}

/** The records that come in, under the ids and names that they will have. */
function takenUp(
  holdings: Holdings,
  records: OfferedRecord[],
  keep: (item: Offered) => Keep,
): { taken: Holdings; links: Rename } {
  const ids = new Map<Match, string>();
  const wanted = records.flatMap((record) => {
    const { status, match, rival } = record;
    const kept = status === 'same' ? 'mine' : keep(record);
    const replaced = kept === 'both' ? undefined : rival;
    ids.set(match, (replaced?.record ?? match).id);
    return kept === 'mine' ? [] : { ...record, replaced };
  });
  const links = via(new Map(records.map(({ key, match }) => [key, ids.get(match.repeats ?? match) ?? ''])));
  // Spots from another diagram would fall among mine.
  const isArranged = holdings.places.some(({ onDiagram }) => onDiagram);
  const taken = holdingsOf((list) => {
    const freeName = namer(
      holdings[list].map(({ name }) => name),
      (name) => name.toLowerCase(),
    );
    return wanted
      .filter(({ kind }) => kind === list)
      .map(({ match: { theirs, id }, replaced }) => {
        const linked = relink(list, theirs, links);
        if (replaced) return inPlaceOf(replaced.record, linked, replaced.name);
        if ('onDiagram' in linked && isArranged) linked.onDiagram = null;
        return {
          ...linked,
          id,
          name: list === 'ways' || isCarried(list) ? theirs.name : freeName(theirs.name),
        };
      });
  });
  return { taken, links };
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
  const byId = mine.map((held) => take(({ id }) => id === held.id));
  const laid = mine.map((held, at) => ({
    ...(byId[at] ?? take(({ name }) => name === held.name) ?? held),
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
