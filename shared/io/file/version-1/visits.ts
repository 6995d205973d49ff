interface Leg {
  wayId: string | null;
  miles: number;
  end: { placeId?: string };
}

interface Travelled {
  world: object;
  groups: {
    id: string;
    journey: {
      startedAt: number;
      origin: Leg;
      behind: Leg[];
      ahead: { wayId: string; typed?: boolean }[];
      progress: number;
      marks: { kind: string; at: number; miles: number }[];
    };
  }[];
}

/**
 * The players know what lies behind them, and every other leg was typed for its route. A visit is dated by its
 * arrival alone, since no departure was kept.
 */
export function rememberTravels(campaign: object): void {
  const { world, groups } = campaign as Travelled;
  const [places, ways, visits] = [new Set<string>(), new Set<string>(), [] as object[]];
  for (const { id: groupId, journey } of groups) {
    const { origin, behind, ahead, progress, marks, startedAt } = journey;
    const arrivals = marks.filter(({ kind }) => kind === 'place');
    let travelled = 0;
    for (const [index, { wayId, miles, end }] of [origin, ...behind].entries()) {
      travelled += miles;
      // Turning back left no mark.
      const at =
        index === 0 ? startedAt : arrivals.find((mark) => Math.abs(mark.miles - travelled) < 0.005)?.at;
      const { placeId } = end;
      if (wayId !== null) ways.add(wayId);
      if (placeId !== undefined) places.add(placeId);
      if (placeId !== undefined && at !== undefined && (index < behind.length || progress > 0))
        visits.push({ placeId, groupId, from: at, until: at });
    }
    if (ahead[0] && progress > 0) ways.add(ahead[0].wayId);
    for (const stretch of ahead)
      if (!behind.some(({ wayId }) => wayId === stretch.wayId)) stretch.typed = true;
  }
  Object.assign(world, { people: [], stashes: [], visits });
  for (const group of groups) Object.assign(group, { known: { places: [...places], ways: [...ways] } });
}
