// How a pack's records stand with the campaign's, and what they become when they are taken.
import { namer } from '../../core';
import type { Place, Way } from '../../model';
import { type Difference, differences } from './differences';
import type { PackSetting } from './pack';
import { type Match, matchList } from './pack-identity';
import {
  type Holdings,
  holdingsOf,
  isCarried,
  namesIn,
  PACK_LISTS,
  type Packed,
  packKey,
  type PackList,
  relink,
  type Rename,
} from './pack-links';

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

export interface OfferedRecord extends Offered {
  kind: PackList;
  match: Match;
  /** The GM's record that it was compared with, and the name that it keeps if theirs is taken. */
  rival?: { record: Packed; name: string };
}

export type Roots = Record<'mine' | 'theirs', Rename>;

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
export function compareRecords(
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
export function takenUp(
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
