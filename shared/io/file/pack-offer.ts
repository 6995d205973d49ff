import { namer } from '../../core';
import { type Campaign, type Library, type Rules, type Shelf, SHELVES } from '../../model';
import type { SingleCommand } from '../../play';
import { type Difference, differences, isAlike } from './differences';
import { houseRulesOf, type Pack, PACK_SETTINGS, type PackSetting } from './pack';
import { type Match, matchShelf } from './pack-identity';
import { libraryOf, namesIn, packKey, relink, type Rename, type Shelved } from './pack-links';

export type Keep = 'mine' | 'theirs' | 'both';

/** A record or setting that a pack or an import offers, and how it stands with what the campaign has. */
export interface Offered {
  /** Its `packKey` as it came, or the setting's name. */
  key: string;
  kind: Shelf | PackSetting;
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
  kind: Shelf;
  match: Match;
  /** The library's record that it was compared with, and the name that it keeps if theirs is taken. */
  rival?: { id: string; name: string };
}

/** "Omens (2)" is what "Omens" is called where that name was taken. */
const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, '');

function compareRecords(library: Library, incoming: Partial<Library>): OfferedRecord[] {
  const [myNames, theirNames] = [namesIn(library), namesIn(incoming)];
  const all = SHELVES.flatMap((kind) =>
    matchShelf(kind, library[kind], incoming[kind] ?? [], theirNames).map((match) => ({ kind, match })),
  );
  // A link to a record and a link to its kept copy count as one, so a change never spreads to what leads to it.
  const [myRoots, theirRoots] = [new Map<string, string>(), new Map<string, string>()];
  for (const { kind, match } of all) {
    const { mine, copies, namesakes, id } = match.repeats ?? match;
    const root = (mine ?? copies[0])?.id ?? id;
    theirRoots.set(packKey(kind, match.theirs.id), root);
    for (const copy of [...copies, ...namesakes]) myRoots.set(packKey(kind, copy.id), root);
  }

  return all.map(({ kind, match }): OfferedRecord => {
    const { theirs, mine, copies, namesakes } = match;
    const nameFor = (held: Shelved): string =>
      held !== mine || unnumbered(held.name) === theirs.name ? held.name : theirs.name;
    const compare = (held: Shelved, myLinks: Rename, theirLinks: Rename): Generator<Difference> =>
      differences(relink(kind, held, myLinks), {
        ...relink(kind, theirs, theirLinks),
        id: held.id,
        name: nameFor(held),
      });
    const versions = mine ? [mine, ...copies] : copies;
    const same = [...versions, ...namesakes].find(
      (held) => compare(held, via(myRoots), via(theirRoots)).next().done,
    );
    const rival = same ?? versions.at(-1);
    return {
      key: packKey(kind, theirs.id),
      kind,
      name: theirs.name,
      status: same || match.repeats ? 'same' : rival ? 'different' : 'new',
      differences: () => (rival ? compare(rival, myNames, theirNames) : []),
      match,
      rival: rival && { id: rival.id, name: nameFor(rival) },
    };
  });
}

function via(ids: ReadonlyMap<string, string>): Rename {
  return (shelf, id) => ids.get(packKey(shelf, id)) ?? id;
}

function shelving(
  library: Library,
  records: OfferedRecord[],
  keep: (item: Offered) => Keep,
): SingleCommand[] {
  const ids = new Map<Match, string>();
  const wanted = records.flatMap((record) => {
    const { status, match, rival } = record;
    const kept = status === 'same' ? 'mine' : keep(record);
    const replaced = kept === 'both' ? undefined : rival;
    ids.set(match, (replaced ?? match).id);
    return kept === 'mine' ? [] : { ...record, replaced };
  });
  if (wanted.length === 0) return [];
  const links = via(new Map(records.map(({ key, match }) => [key, ids.get(match.repeats ?? match) ?? ''])));
  const shelves = libraryOf((shelf) => {
    const freeName = namer(
      library[shelf].map(({ name }) => name),
      (name) => name.toLowerCase(),
    );
    return wanted
      .filter(({ kind }) => kind === shelf)
      .map(({ match: { theirs, id }, replaced }) => ({
        ...relink(shelf, theirs, links),
        ...(replaced ?? { id, name: freeName(theirs.name) }),
      }));
  });
  // New creatures join the rows that name them. A table that the pack also has must stay as it was compared.
  const kept = new Set(records.flatMap(({ kind, rival }) => (kind === 'tables' && rival ? rival.id : [])));
  const unchanged = shelves.creatures.length > 0 ? library.tables.filter(({ id }) => kept.has(id)) : [];
  return [{ type: 'shelve', ...shelves, tables: [...unchanged, ...shelves.tables] }];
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

/** Sets a pack, or records read from another tool's file, beside what the campaign has. */
export function offerOf(
  campaign: Pick<Campaign, 'library' | 'calendar' | 'rules'>,
  { library, calendar, rules }: Omit<Pack, 'library'> & { library: Partial<Library> },
): Offer {
  const records = compareRecords(campaign.library, library);
  const changes = rules && withTraining(rules, campaign.rules);
  const settings = [
    calendar && setting('calendar', campaign.calendar, calendar, { type: 'setCalendar', calendar }),
    changes && setting('rules', houseRulesOf(campaign), changes, { type: 'setRules', changes }),
  ].filter((each) => each !== undefined);
  return {
    items: [...settings, ...records],
    commands: (keep) => [
      ...settings
        .filter((each) => each.status === 'different' && keep(each) === 'theirs')
        .map(({ command }) => command),
      ...shelving(campaign.library, records, keep),
    ],
  };
}
