import { peek, recordOf } from '../../core';
import { type Campaign, type Gear, GEAR_USES, type GearUse } from '../../model';
import { placesIn } from './kinds';

interface Held {
  count: number;
  /** How many people it serves at once. */
  places: number;
  /** The ids of those who have one of their own. */
  owners: string[];
}

interface Totals extends Record<GearUse, Held> {
  load: number;
}

function addUp(gear: readonly Gear[]): Totals {
  const totals: Totals = {
    load: 0,
    ...recordOf(GEAR_USES, (): Held => ({ count: 0, places: 0, owners: [] })),
  };
  for (const item of gear) {
    const { count, load, use, ownerId } = item;
    totals.load += count * load;
    if (!use) continue;
    totals[use].count += count;
    totals[use].places += count * placesIn(item);
    if (ownerId !== undefined) totals[use].owners.push(ownerId);
  }
  return totals;
}

const known = new WeakMap<readonly Gear[], Totals>();
let lastList: readonly Gear[] = [];
let lastTotals = addUp(lastList);

/** A forecast asks on every step, so each list is added up once. That is why a list is replaced, and never changed. */
export function totalsOf(gear: readonly Gear[]): Totals {
  if (gear === lastList) return lastTotals;
  lastList = peek(gear);
  lastTotals = known.get(lastList) ?? addUp(lastList);
  known.set(lastList, lastTotals);
  return lastTotals;
}

/** How many things of this use the group has, whoever owns them. */
export function countOf({ supplies }: Pick<Campaign, 'supplies'>, use: GearUse): number {
  return totalsOf(supplies.gear)[use].count;
}

export function carries(campaign: Pick<Campaign, 'supplies'>, use: GearUse): boolean {
  return countOf(campaign, use) > 0;
}
