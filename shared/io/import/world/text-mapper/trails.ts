import { type Grid, type Hex, MOST_BENDS } from '../../../../model';
import { centreOf, hexKey, isSameHex, neighbourOf } from '../../../../world';
import { Unreadable } from '../../limits';
import { type MapWay, refuseMoreThanRoom } from '../found-map';

export interface Path {
  through: Hex[];
  type: string;
  name: string;
}

interface Step {
  ends: [Stop, Stop];
  type: string;
  name: string;
  isTaken?: boolean;
}

interface Stop {
  hex: Hex;
  steps: Step[];
}

const MOST_STEPS = 1_000_000;
/** Text Mapper tries the north-west first and goes clockwise, which settles a tie. */
const SIDES_TRIED = [5, 0, 1, 2, 3, 4];

/** The hexes that Text Mapper draws a path through: each is the neighbour whose numbers are nearest the next waypoint's. */
function* hexesOf(grid: Grid, [first, ...waypoints]: Hex[]): Generator<Hex> {
  if (!first) return;
  let here = first;
  yield here;
  for (const goal of waypoints) {
    const off = ({ col, row }: Hex): number => (col - goal.col) ** 2 + (row - goal.row) ** 2;
    while (!isSameHex(here, goal)) {
      const from = here;
      const around = SIDES_TRIED.map((side) => neighbourOf(grid, from, side));
      here = around.reduce((best, hex) => (off(hex) < off(best) ? hex : best));
      yield here;
    }
  }
}

const beyond = ({ ends: [a, b] }: Step, stop: Stop): Stop => (a === stop ? b : a);

/** Paths that run together are one. */
function stopsOf(
  grid: Grid,
  paths: readonly Path[],
  isOnMap: (hex: Hex) => boolean,
): { stops: Stop[]; leaving: Path[] } {
  const stops = new Map<string, Stop>();
  const leaving = new Set<Path>();
  let count = 0;
  for (const path of paths) {
    const { type, name } = path;
    let last: Stop | undefined;
    for (const hex of hexesOf(grid, path.through)) {
      if (++count > MOST_STEPS)
        throw new Unreadable('This map’s trails cross more than 1,000,000 hexes, which is too many.');
      const stop = isOnMap(hex) ? (stops.get(hexKey(hex)) ?? { hex, steps: [] }) : undefined;
      if (stop) stops.set(hexKey(hex), stop);
      else leaving.add(path);
      if (stop && last) {
        const laid = last.steps.find(({ ends }) => ends.includes(stop));
        if (laid) laid.name ||= name;
        else {
          const step: Step = { ends: [last, stop], type, name };
          for (const { steps } of step.ends) steps.push(step);
        }
      }
      last = stop;
    }
  }
  return { stops: [...stops.values()].filter(({ steps }) => steps.length > 0), leaving: [...leaving] };
}

/** Cuts paths into ways at places, forks and ends. A way's keys are those of its hexes. */
export function waysAlong(
  grid: Grid,
  paths: readonly Path[],
  { isOnMap, hasPlace }: Record<'isOnMap' | 'hasPlace', (hex: Hex) => boolean>,
): { ways: MapWay[]; junctions: { hex: Hex; isEnd: boolean }[]; leaving: Path[] } {
  const { stops, leaving } = stopsOf(grid, paths, isOnMap);
  const cuts = new Set(
    stops.filter(
      ({ hex, steps }) => hasPlace(hex) || steps.length !== 2 || steps[0]?.type !== steps[1]?.type,
    ),
  );
  const ways: MapWay[] = [];
  function add(line: Stop[], type: string, name: string): void {
    const [from, to] = [line[0], line.at(-1)] as [Stop, Stop];
    // A way joins two different places, so a ring is cut in half.
    if (from === to || line.length > MOST_BENDS) {
      const middle = line.length >> 1;
      for (const half of [line.slice(0, middle + 1), line.slice(middle)]) add(half, type, name);
      return;
    }
    cuts.add(from).add(to);
    const bends = line.slice(1, -1).map(({ hex }) => centreOf(grid, hex));
    refuseMoreThanRoom(
      'ways',
      ways.push({
        fromKey: hexKey(from.hex),
        toKey: hexKey(to.hex),
        bends,
        word: type,
        ...(name && { name }),
      }),
    );
  }
  // Any stop that is not reached from a cut is on a ring.
  for (const start of [...cuts, ...stops])
    for (const first of start.steps) {
      if (first.isTaken) continue;
      const line = [start];
      let name = '';
      for (let step: Step | undefined = first, here = start; step;) {
        step.isTaken = true;
        name ||= step.name;
        line.push((here = beyond(step, here)));
        step = cuts.has(here) ? undefined : here.steps.find(({ isTaken }) => !isTaken);
      }
      add(line, first.type, name);
    }
  const junctions = [...cuts].filter(({ hex }) => !hasPlace(hex));
  return {
    ways,
    junctions: junctions.map(({ hex, steps }) => ({ hex, isEnd: steps.length === 1 })),
    leaving,
  };
}
