import { byId } from '../../core';
import type { Campaign, Leg, Library, Terrain } from '../../model';
import { blankLeg, blankPlace } from './blank';

/** Per cent of checks that are quiet on a table that is all encounters, until the GM says otherwise. */
export const USUAL_QUIET_SHARE = 80;

/** Ids in the starting library. A terrain's day table has the terrain as its id. */
const SUITED: Record<Terrain, { night: string | null; climate: string }> = {
  road: { night: 'lowland-night', climate: 'temperate' },
  open: { night: 'lowland-night', climate: 'temperate' },
  forest: { night: 'forest-night', climate: 'temperate' },
  hills: { night: 'upland-night', climate: 'temperate' },
  desert: { night: 'desert-night', climate: 'desert' },
  mountains: { night: 'upland-night', climate: 'highland' },
  swamp: { night: 'swamp-night', climate: 'marsh' },
  water: { night: null, climate: 'coast' },
};

type Suited = Pick<Leg, 'dayTableId' | 'nightTableId' | 'climateId' | 'dry' | 'barren'>;

function suitedTo({ tables, climates }: Library, terrain: Terrain): Suited {
  return {
    dayTableId: byId(tables, terrain)?.id ?? null,
    nightTableId: byId(tables, SUITED[terrain].night)?.id ?? null,
    climateId: (byId(climates, SUITED[terrain].climate) ?? climates[0])?.id ?? null,
    dry: terrain === 'desert',
    barren: terrain === 'desert',
  };
}

/** Whether one of the leg's tables is all encounters, so that the leg's quiet share counts. */
export function needsQuietShare({ tables }: Library, leg: Leg): boolean {
  return [leg.dayTableId, leg.nightTableId].some(
    (id) => byId(tables, id)?.rows.some(({ quiet }) => quiet) === false,
  );
}

/** A leg whose table has just become one with no quiet rows would otherwise meet something at every check. */
function withUsualQuietShare(library: Library, before: Leg, leg: Leg): Leg {
  const isNew = leg.quietShare === 0 && needsQuietShare(library, leg) && !needsQuietShare(library, before);
  return isNew ? { ...leg, quietShare: USUAL_QUIET_SHARE } : leg;
}

/** A leg over open country, ready to travel, under names that the route does not use yet. */
export function newLeg({ journey, library }: Campaign, id: string): Leg {
  const names = new Set(journey.legs.flatMap((leg) => [leg.name, leg.to.name]));
  let number = journey.legs.length + 1;
  while (names.has(`Leg ${number}`) || names.has(`Stop ${number}`)) number++;
  const blank = blankLeg(id, { name: `Leg ${number}`, to: blankPlace(`Stop ${number}`) });
  return withUsualQuietShare(library, blank, { ...blank, ...suitedTo(library, blank.terrain) });
}

/** Whatever went with the old terrain follows the new one. What the GM chose stays. */
export function withTerrain(library: Library, leg: Leg, terrain: Terrain): Leg {
  const [old, suited] = [suitedTo(library, leg.terrain), suitedTo(library, terrain)];
  const unlessChanged = <Key extends keyof Suited>(key: Key): Suited[Key] =>
    leg[key] === old[key] ? suited[key] : leg[key];
  return withUsualQuietShare(library, leg, {
    ...leg,
    terrain,
    dayTableId: unlessChanged('dayTableId'),
    nightTableId: leg.dayTableId === old.dayTableId ? unlessChanged('nightTableId') : leg.nightTableId,
    climateId: unlessChanged('climateId'),
    dry: unlessChanged('dry'),
    barren: unlessChanged('barren'),
  });
}

/** A table that the GM picks for the day serves by night too, unless they picked that one as well. */
export function withDayTable(library: Library, leg: Leg, dayTableId: string | null): Leg {
  const suited = suitedTo(library, leg.terrain);
  const usualNight = (day: string | null): string | null =>
    day === suited.dayTableId ? suited.nightTableId : null;
  const nightTableId =
    leg.nightTableId === usualNight(leg.dayTableId) ? usualNight(dayTableId) : leg.nightTableId;
  return withUsualQuietShare(library, leg, { ...leg, dayTableId, nightTableId });
}

export function withNightTable(library: Library, leg: Leg, nightTableId: string | null): Leg {
  return withUsualQuietShare(library, leg, { ...leg, nightTableId });
}
