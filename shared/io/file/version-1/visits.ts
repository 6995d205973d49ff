interface Leg {
  wayId: string | null;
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
      marks: { kind: string; at: number }[];
    };
  }[];
}

/**
 * The players know what lies behind them, and every leg ahead was typed for its route. A visit is dated by its
 * arrival alone, since no departure was kept.
 */
export function rememberTravels(campaign: object): void {
  const { world, groups } = campaign as Travelled;
  const [places, ways, visits] = [new Set<string>(), new Set<string>(), [] as object[]];
  for (const { id: groupId, journey } of groups) {
    const { origin, behind, ahead, progress, marks, startedAt } = journey;
    const arrivals = marks.filter(({ kind }) => kind === 'place').map(({ at }) => at);
    const times = arrivals.length === behind.length ? [startedAt, ...arrivals] : [];
    for (const [index, { wayId, end }] of [origin, ...behind].entries()) {
      const [{ placeId }, at] = [end, times[index]];
      if (wayId !== null) ways.add(wayId);
      if (placeId !== undefined) places.add(placeId);
      if (placeId !== undefined && at !== undefined && (index < behind.length || progress > 0))
        visits.push({ placeId, groupId, from: at, until: at });
    }
    if (ahead[0] && progress > 0) ways.add(ahead[0].wayId);
    for (const stretch of ahead) stretch.typed = true;
  }
  Object.assign(world, { stashes: [], visits, known: { places: [...places], ways: [...ways] } });
}
