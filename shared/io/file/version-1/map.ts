import { noFlame } from '../../../model';

interface Unmapped {
  world: { places: object[]; ways: object[] };
  groups: { known: object; protocols: object }[];
}

/** Version 1 had no map, and no inside to a place. */
export function leaveUnmapped(campaign: object): void {
  const { world, groups } = campaign as Unmapped;
  Object.assign(world, { map: null });
  for (const place of world.places) Object.assign(place, { onMap: null, hiddenDc: null });
  for (const way of world.ways) Object.assign(way, { bends: [], isMeasured: false });
  for (const group of groups) {
    Object.assign(group, { lost: null, navigatedOn: 0, searchEndsAt: null, inside: null, flame: noFlame() });
    Object.assign(group.known, { hexes: {} });
    Object.assign(group.protocols, { guideId: null });
  }
}
