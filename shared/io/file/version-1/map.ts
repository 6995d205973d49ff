interface Unmapped {
  world: { places: object[]; ways: object[] };
  groups: { known: object }[];
}

/** Version 1 had no map. */
export function leaveUnmapped(campaign: object): void {
  const { world, groups } = campaign as Unmapped;
  Object.assign(world, { map: null });
  for (const place of world.places) Object.assign(place, { onMap: null, hiddenDc: null });
  for (const way of world.ways) Object.assign(way, { bends: [], isMeasured: false });
  for (const { known } of groups) Object.assign(known, { hexes: {} });
}
