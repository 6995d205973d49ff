import type { Gear } from '../../../model';
import { CLOTHING, type Clothing, USUAL_GEAR } from '../../../rules/gear';

interface Campaign {
  nextId: number;
  party: ({ id: string; groupId: string } & Partial<Record<Clothing, boolean>>)[];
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

/** Tents sleep everyone, each unit of fuel's load is a night's fire, and what someone wore is their own. No load changes. */
export function countGear(campaign: object): void {
  const old = campaign as Campaign;
  for (const { id, supplies } of old.groups) {
    const members = old.party.filter(({ groupId }) => groupId === id);
    for (const item of supplies.gear) countUp(item, members.length);
    for (const character of members)
      for (const use of CLOTHING) {
        if (character[use])
          supplies.gear.push({ id: `#${old.nextId++}`, ...USUAL_GEAR[use], count: 1, ownerId: character.id });
        delete character[use];
      }
  }
}
