import { peek } from '../../core';
import type { Random } from '../../core/dice';
import { type Campaign, type Disease, MOST_OUTBREAKS, type Outbreak } from '../../model';
import { type Land, nextSettlements, openWaysFrom } from './roads';
import { atStage, figuresOf, isCarriedOn } from './stages';

// The list of outbreaks and its records are replaced and never changed. So a forecast's runs can share them, and a
// montage makes no drafts of them.

/** All that an outbreak's course depends on. */
export interface Realm extends Land {
  diseases: readonly Disease[];
}

export function realmOf({ world, library }: Pick<Campaign, 'world' | 'library'>): Realm {
  return {
    places: peek(world.places),
    ways: peek(world.ways),
    countries: peek(library.countries),
    diseases: peek(library.diseases),
  };
}

export function happensOneIn(times: number, random: Random): boolean {
  return times > 0 && random() * times < 1;
}

/** Those who set out with a disease at this dawn, by where they are going. Of two bound for one place, the sooner counts. */
function carriersAt(
  realm: Realm,
  outbreaks: readonly Outbreak[],
  day: number,
  random: Random,
): Map<string, Outbreak[]> {
  const carriers = new Map<string, Outbreak[]>();
  for (const outbreak of outbreaks) {
    if (!isCarriedOn(outbreak)) continue;
    const { diseaseId } = outbreak;
    const { carriedOneIn } = figuresOf(realm.diseases, outbreak);
    for (const way of openWaysFrom(realm.ways, outbreak.placeId)) {
      if (!happensOneIn(carriedOneIn, random)) continue;
      const ends = nextSettlements(realm, outbreak.placeId, way);
      const end = ends[ends.length > 1 ? Math.floor(random() * ends.length) : 0];
      if (!end) continue;
      const bound = carriers.get(end.placeId) ?? [];
      const same = bound.find((carrier) => carrier.diseaseId === diseaseId);
      if (same) same.until = Math.min(same.until, day + end.days);
      else bound.push({ placeId: end.placeId, diseaseId, stage: 'coming', until: day + end.days });
      carriers.set(end.placeId, bound);
    }
  }
  return carriers;
}

const NEXT_STAGE = {
  coming: 'brewing',
  brewing: 'spreading',
  spreading: 'raging',
  raging: 'waning',
  waning: 'over',
} as const;

/**
 * The outbreaks after the dawn of `day`, or the same list if nothing has changed. Each that was spreading or raging
 * through the night may be carried on, and then those whose time is up move to their next stage.
 */
export function afterDawn(realm: Realm, outbreaks: Outbreak[], day: number, random: Random): Outbreak[] {
  const carriers = carriersAt(realm, outbreaks, day, random);
  if (carriers.size === 0 && outbreaks.every(({ until }) => until > day)) return outbreaks;
  const after: Outbreak[] = [];
  for (let outbreak of outbreaks) {
    if (outbreak.until <= day) {
      if (outbreak.stage === 'over') continue;
      outbreak = atStage(realm.diseases, outbreak, NEXT_STAGE[outbreak.stage], day);
    }
    const bound = carriers.get(outbreak.placeId);
    const at = bound ? bound.findIndex(({ diseaseId }) => diseaseId === outbreak.diseaseId) : -1;
    const carrier = at < 0 ? undefined : bound?.splice(at, 1)[0];
    // A place that has it, or is spared it, takes no harm from a carrier.
    const isSooner = carrier && outbreak.stage === 'coming' && carrier.until < outbreak.until;
    after.push(isSooner ? carrier : outbreak);
  }
  for (const bound of carriers.values())
    for (const carrier of bound) if (after.length < MOST_OUTBREAKS) after.push(carrier);
  return after;
}
