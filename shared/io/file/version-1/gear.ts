import type { Gear } from '../../../model';

interface Campaign {
  party: { groupId: string }[];
  groups: { id: string; supplies: { gear: Gear[] } }[];
}

/** Gear was only a name and a load, so the name is all there is to go by. */
function countUp(item: Gear, heads: number): void {
  Object.assign(item, { count: 1, value: 0 });
  const divide = (count: number) => ({ count, load: item.load / count });
  if (/\b(tents?|yurts?|pavilions?)\b/i.test(item.name))
    Object.assign(item, { use: 'tents', sleeps: 1, ...divide(Math.max(1, heads)) });
  else if (/\b(fuel|firewood|charcoal|coal|peat)\b/i.test(item.name))
    Object.assign(item, { use: 'fuel', ...divide(Math.max(1, Math.round(item.load))) });
}

/** Tents sleep everyone, and each unit of fuel's load is a night's fire. No load changes. */
export function countGear(campaign: object): void {
  const { party, groups } = campaign as Campaign;
  for (const { supplies } of groups) for (const item of supplies.gear) countUp(item, party.length);
}
