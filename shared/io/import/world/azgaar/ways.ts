import { z } from 'zod';
import { counted } from '../../../../core';
import { groupBy } from '../../../../core/text';
import { MOST_BENDS, type Point } from '../../../../model';
import { type MapPlace, type MapWay, refuseMoreThanRoom } from '../found-map';
import { nearestOf, squaredGap } from './cells';
import { nameIn, type Site } from './places';
import { pixelsSchema } from './save';

const WORDS = new Map([
  ['roads', 'Road'],
  ['trails', 'Trail'],
  ['searoutes', 'Sea route'],
]);

const routeSchema = z.object({
  group: z.string(),
  name: z.string().nullish(),
  points: z
    .array(z.tuple([pixelsSchema, pixelsSchema, z.int()]))
    .min(2)
    .max(MOST_BENDS),
});

/** A route's run through one cell, which up a winding river has several points. */
interface Pass {
  cell: number;
  /** The same for passes that meet. A ship and a road that share a cell meet only if it has a town. */
  key: string;
  points: Point[];
  isAtSea: boolean;
  isEnd: boolean;
}

function passesOf({ group, points }: z.infer<typeof routeSchema>): Pass[] {
  const isAtSea = group === 'searoutes';
  const passes: Pass[] = [];
  points.forEach(([x, y, cell], at) => {
    const key = `${isAtSea ? 'sea ' : ''}junction ${cell}`;
    if (passes.at(-1)?.cell !== cell) passes.push({ cell, key, points: [], isAtSea, isEnd: at === 0 });
    const pass = passes.at(-1) as Pass;
    pass.points.push({ x, y });
    if (at === points.length - 1) pass.isEnd = true;
  });
  return passes;
}

/** Cuts each route into ways, at every town or inn that it passes and wherever it meets another. */
export function waysIn(
  records: readonly unknown[],
  towns: readonly Site[],
  markers: readonly Site[],
): { ways: MapWay[]; junctions: Site[]; leftOut: string[] } {
  refuseMoreThanRoom('ways', records.length);
  const routes = records
    .flatMap((record) => routeSchema.safeParse(record).data ?? [])
    .map((route) => ({ ...route, passes: passesOf(route) }))
    .filter(({ passes }) => passes.length > 1);
  const byCell = (sites: readonly Site[]): Map<number | undefined, MapPlace> =>
    new Map(sites.map(({ cell, place }) => [cell, place]));
  const [townIn, innIn] = [byCell(towns), byCell(markers.filter(({ place }) => place.kind === 'inn'))];
  const nearestTown = towns.length > 0 ? nearestOf(towns.map(({ place }) => place.at)) : undefined;

  const junctions: Site[] = [];
  function stopFor(meeting: readonly Pass[]): MapPlace | undefined {
    const { cell, key, points, isAtSea, isEnd } = meeting[0] as Pass;
    const site = townIn.get(cell) ?? (isAtSea ? undefined : innIn.get(cell));
    if (site || (meeting.length === 1 && !isEnd)) return site;
    const at = points[0] as Point;
    const what = isAtSea ? 'Waters' : meeting.length > 1 ? 'Junction' : 'Road’s end';
    const near = nearestTown && towns[nearestTown(at)]?.place.name;
    const name = nameIn(near ? `${what} near ${near}` : what);
    const place: MapPlace = { key, name, at, kind: 'crossroads', isJunction: true };
    junctions.push({ place, cell });
    return place;
  }
  const meetings = groupBy(
    routes.flatMap(({ passes }) => passes),
    ({ key }) => key,
  );
  const stops = new Map([...meetings].map(([key, meeting]) => [key, stopFor(meeting)]));

  const ways: MapWay[] = [];
  let unread = records.length - routes.length;
  for (const { group, name, passes } of routes) {
    const word = WORDS.get(group) ?? nameIn(group.replace(/^route-/, ''));
    const ships = group === 'searoutes' && { hasShips: true };
    let from: MapPlace | undefined;
    let bends: Point[] = [];
    for (const { key, points } of passes) {
      const stop = stops.get(key);
      if (!stop) {
        bends.push(...points);
        continue;
      }
      // The place stands in for the point that is nearest to it.
      const gaps = points.map((point) => squaredGap(point, stop.at));
      const at = gaps.indexOf(Math.min(...gaps));
      bends.push(...points.slice(0, at));
      if (from === stop) unread++;
      else if (from)
        ways.push({
          fromKey: from.key,
          toKey: stop.key,
          bends,
          word,
          name: nameIn(name) || undefined,
          ...ships,
        });
      [from, bends] = [stop, points.slice(at + 1)];
    }
  }
  refuseMoreThanRoom('ways', ways.length);
  const leftOut = `Left out: ${counted(unread, 'route that is damaged or ends where it starts', 'routes that are damaged or end where they start')}.`;
  return { ways, junctions, leftOut: unread > 0 ? [leftOut] : [] };
}
