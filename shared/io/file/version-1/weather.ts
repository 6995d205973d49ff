import { isCloudy, isFogOrStorm } from '../../../content';

interface Sky {
  name: string;
}

interface Weathered {
  library: { climates: { seasons: Record<string, Sky[]> }[] };
  groups: { weather: Sky }[];
}

/** In version 1, only its name told that weather was fog, a storm or cloud. */
export function markFogAndStorms(campaign: object): void {
  const { library, groups } = campaign as Weathered;
  const rows = library.climates.flatMap(({ seasons }) => Object.values(seasons).flat());
  for (const sky of [...rows, ...groups.map(({ weather }) => weather)]) {
    if (isFogOrStorm(sky.name)) Object.assign(sky, { obscures: true });
    if (isCloudy(sky.name)) Object.assign(sky, { isCloudy: true });
  }
}
