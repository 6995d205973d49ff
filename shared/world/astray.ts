import { peek } from '../core';
import type { Campaign, Journey, Point, Position, WorldMap, WrongTurn } from '../model';
import { turnedAbout } from './grid';
import { milesTravelled, positionOf, STEPS_PER_MILE } from './position';
import { partOfLine } from './scale';

// A lost group's journey holds what it believes. These give where it really is.

type Astray = Pick<Campaign, 'journey' | 'world' | 'lost'>;

/** Where a point that the group believes in really lies, after a wrong turn. */
export function turnedBy({ grid }: WorldMap, { believed, really, sides }: WrongTurn, point: Point): Point {
  const { x, y } = turnedAbout(grid, believed, point, sides);
  return { x: x + really.x - believed.x, y: y + really.y - believed.y };
}

/** Where the group really was when, so many miles into its journey, it believed itself at a point. */
export function truePointAt({ world, lost }: Astray, miles: number, believed: Point): Point {
  const turn = lost?.turns.findLast((one) => one.miles <= miles);
  return world.map && turn ? turnedBy(world.map, turn, believed) : believed;
}

export function truePositionOf(campaign: Astray): Position {
  const position = positionOf(campaign);
  return campaign.lost && 'x' in position ? truePointAt(campaign, Infinity, position) : position;
}

/** The line really walked for one that was believed in between two of the journey's miles. */
export function trueLine(campaign: Astray, line: readonly Point[], from: number, to: number): Point[] {
  const { map } = campaign.world;
  if (!map || to <= from) return line.map((point) => truePointAt(campaign, from, point));
  const turns = peek(campaign.lost)?.turns ?? [];
  const cuts = [from, ...turns.map(({ miles }) => miles).filter((miles) => miles > from && miles < to), to];
  const shareAt = (miles = to): number => (miles - from) / (to - from);
  return cuts.slice(0, -1).flatMap((miles, at) =>
    partOfLine(map, line, shareAt(miles), shareAt(cuts[at + 1]))
      .slice(at === 0 ? 0 : 1)
      .map((point) => truePointAt(campaign, miles, point)),
  );
}

/** Each leg behind the group, with the miles of the journey at which it began. */
export function* legsWalked({ behind }: Journey): Generator<[Journey['behind'][number], number]> {
  let miles = 0;
  for (const leg of behind) {
    yield [leg, miles];
    miles += leg.miles;
  }
}

/** The line that a lost group has really walked since it strayed, or since its journey began. */
export function trueTrail(campaign: Astray): Point[] {
  const { journey, world, lost } = campaign;
  const [{ map }, since, now] = [world, lost?.turns[0]?.miles, milesTravelled(campaign)];
  if (!map || since === undefined) return [];
  const legs: [{ line?: Point[]; miles: number }, number][] = [...legsWalked(journey)];
  const [current] = journey.ahead;
  if (current?.wayId === null) legs.push([current, now - journey.progress / STEPS_PER_MILE]);
  return legs.flatMap(([{ line, miles }, start]) => {
    const [from, to] = [Math.max(start, since), Math.min(start + miles, now)];
    if (!line || to <= from) return [];
    return trueLine(campaign, partOfLine(map, line, (from - start) / miles, (to - start) / miles), from, to);
  });
}
