import { groupBy } from '#shared/core/text';
import { byId } from '#shared/core';
import type { Country, Place, PlaceKind, Point, Position, Way } from '#shared/model';
import { type Atlas, type Box, boxAround, distance, middleOf, stepsAlong, stepsOf } from '#shared/world';
import type { Feature } from '../showing';
import {
  boxAt,
  type Curve,
  curveBetween,
  distanceToCurve,
  heading,
  least,
  medianOf,
  pointAlong,
} from '../../viewport/geometry';

export interface Spot {
  place: Place;
  at: Point;
  /** The directions in which its ways leave it. */
  exits: Point[];
}

export interface Line {
  way: Way;
  country: Country;
  curve: Curve;
  box: Box;
}

/** The world's places and ways as shapes, in miles. The places that matter most come first. */
export interface Chart {
  spots: Map<string, Spot>;
  lines: Map<string, Line>;
  /** How long a way usually is, as drawn. Infinite where there is none. */
  usual: number;
}

const STANDING: Partial<Record<PlaceKind, number>> = {
  city: 30,
  town: 20,
  port: 15,
  castle: 10,
  crossroads: -10,
};
const [SLIGHT_BEND, BEND_APART] = [0.07, 0.3];
/** So many are always shown together at first. */
const FEW_PLACES = 40;
/** In pixels. */
const LEGIBLE_WAY = 75;
/** How near a click must be, in pixels. */
const REACH = { places: 14, ways: 9 };

export function chartOf(
  { places, ways, countries }: Atlas,
  pointOf: (place: Place) => Point | undefined,
): Chart {
  const spots = new Map<string, Spot>();
  for (const place of places) {
    const at = pointOf(place);
    if (at) spots.set(place.id, { place, at, exits: [] });
  }
  const lines = new Map<string, Line>();
  for (const twins of groupBy(ways, ({ fromId, toId }) =>
    fromId < toId ? `${fromId}\n${toId}` : `${toId}\n${fromId}`,
  ).values())
    twins.forEach((way, index) => {
      const [from, to, country] = [
        spots.get(way.fromId),
        spots.get(way.toId),
        byId(countries, way.countryId),
      ];
      if (!from || !to || !country) return;
      const side = way.fromId < way.toId ? 1 : -1;
      const bend = twins.length === 1 ? SLIGHT_BEND : (index - (twins.length - 1) / 2) * BEND_APART;
      const curve = curveBetween(from.at, to.at, bend * side);
      from.exits.push(heading(from.at, curve.via));
      to.exits.push(heading(to.at, curve.via));
      lines.set(way.id, { way, country, curve, box: boxAround([curve.from, curve.via, curve.to]) });
    });
  const weight = ({ place, exits }: Spot): number => (STANDING[place.kind] ?? 0) + exits.length;
  const usual = medianOf([...lines.values()].map(({ curve }) => distance(curve.from, curve.to))) ?? Infinity;
  return { usual, lines, spots: new Map([...spots].toSorted(([, a], [, b]) => weight(b) - weight(a))) };
}

/** How far along a line a position is, from 0 to 1. */
export function shareOf({ way }: Line, position: Position): number {
  return stepsAlong(way, position) / stepsOf(way);
}

export function pointAt({ spots, lines }: Chart, position: Position): Point | undefined {
  if ('placeId' in position) return spots.get(position.placeId)?.at;
  const line = 'wayId' in position ? lines.get(position.wayId) : undefined;
  return line && pointAlong(line.curve, shareOf(line, position));
}

export function middleOfFeature({ spots, lines }: Chart, { list, id }: Feature): Point | undefined {
  const line = lines.get(id);
  return list === 'places' ? spots.get(id)?.at : line && pointAlong(line.curve, 0.5);
}

/** What a click on this point lands on, at `scale` pixels to the mile. */
export function featureAt({ spots, lines }: Chart, point: Point, scale: number): Feature | undefined {
  const spot = least(spots.values(), ({ at }) => distance(at, point), REACH.places / scale);
  if (spot) return { list: 'places', id: spot.place.id };
  const line = least(lines.values(), ({ curve }) => distanceToCurve(curve, point), REACH.ways / scale);
  return line && { list: 'ways', id: line.way.id };
}

/** The nearest place in a direction, preferring one that is straight ahead. */
export function placeToward({ spots }: Chart, from: Point, direction: Point): Place | undefined {
  return least(spots.values(), ({ at }) => {
    const { x, y } = heading(from, at);
    const straightness = x * direction.x + y * direction.y;
    return straightness > 0.1 ? distance(from, at) / straightness ** 2 : Infinity;
  })?.place;
}

/** The miles across that are shown of a world with one place. */
const EMPTY_MILES = 100;

export function boundsOf({ spots }: Chart): Box {
  const box = boxAround([...spots.values()].map(({ at }) => at));
  const span = Math.max(box.right - box.left, box.bottom - box.top);
  return spots.size > 2 && span > 0 ? box : boxAt(middleOf(box), span * 1.5 || EMPTY_MILES);
}

/** What to show first: the whole world if it could be read in a frame of this size, or else the part about a point. */
export function firstSight(chart: Chart, about: Point, frame: { width: number; height: number }): Box {
  const all = boundsOf(chart);
  if (frame.width === 0 || chart.spots.size <= FEW_PLACES) return all;
  const [width, height] = [frame.width, frame.height].map(
    (pixels) => (pixels / LEGIBLE_WAY) * chart.usual,
  ) as [number, number];
  if (all.right - all.left < width * 1.5 && all.bottom - all.top < height * 1.5) return all;
  const within = (at: number, low: number, high: number, size: number): number =>
    high - low < size ? (low + high) / 2 : Math.max(low + size / 2, Math.min(high - size / 2, at));
  const [across, down] = [width / 2, height / 2];
  return boxAt(
    { x: within(about.x, all.left, all.right, across), y: within(about.y, all.top, all.bottom, down) },
    across,
    down,
  );
}
