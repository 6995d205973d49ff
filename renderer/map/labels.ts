import type { Point } from '#shared/model';
import { type Box, overlaps } from '#shared/world';
import { boxAt, grown, holds, moved } from '../viewport/geometry';
import { Room } from './room';
import type { ScenePlace } from './scene';
import { RANKS } from './search';
import type { Lettering } from './marks/lettering';

/** How a place is shown where there is room for it. */
export interface Emblem {
  radius: number;
  label?: Label;
}

interface Label {
  text: string;
  lettering: Lettering;
  width: number;
  height: number;
  /** From the place to the middle of its name. */
  offset: Point;
}

/** The part of a map that is on show, and what stands over it there. */
export interface Showing {
  frame: Box;
  covered: readonly Box[];
}

/** By rank. */
const RADII = [12, 10.5, 10, 9, 9, 7];
/** A name stays clear of a group that stands at its place. */
const TOKEN_RADIUS = 15;
const LONGEST_NAME = 30;
/** Up to this many places, each may stand as close to another as it can. */
export const FEW_PLACES = 150;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Where the middle of a name may go, the best first: below, right, left, above, and then the corners. */
export function sidesOf(radius: number, width: number, height: number): Point[] {
  const clear = Math.max(radius + 2, TOKEN_RADIUS);
  const [x, y] = [clear + width / 2, clear + height / 2];
  const corner = { x: x - clear / 2, y: y - 2 };
  return [
    { x: 0, y },
    { x, y: 0 },
    { x: -x, y: 0 },
    { x: 0, y: -y },
    corner,
    { x: -corner.x, y: corner.y },
    { x: corner.x, y: -corner.y },
    { x: -corner.x, y: -corner.y },
  ];
}

/**
 * Where each name goes so that the frame cuts none, and as few as may be are covered. One that would be cut wherever
 * it went is left out. All is in pixels.
 */
export function offsetsWithin(
  shown: readonly { at: Point; emblem: Emblem }[],
  { frame, covered }: Showing,
): (Point | undefined)[] {
  const discs = shown.map(({ at, emblem }) => boxAt(at, 2 * emblem.radius));
  const names = shown.map(
    ({ at, emblem: { label } }) => label && boxAt(moved(at, label.offset), label.width, label.height),
  );
  const hits = (box: Box, others: readonly (Box | undefined)[]): boolean => {
    const inner = grown(box, -1);
    return others.some((other) => other && overlaps(inner, other));
  };
  /** The least move that brings a box into the frame. */
  const inward = ({ left, top, right, bottom }: Box): Point => ({
    x: Math.max(0, frame.left - left) + Math.min(0, frame.right - right),
    y: Math.max(0, frame.top - top) + Math.min(0, frame.bottom - bottom),
  });
  return shown.map(({ at, emblem: { radius, label } }, index) => {
    const box = names[index];
    if (!label || !box) return undefined;
    const { width, height, offset } = label;
    const isWhole = Object.values(inward(box)).every((by) => by === 0);
    if (isWhole ? !hits(box, covered) : !holds(frame, at) && !overlaps(frame, box)) return offset;
    names[index] = undefined;
    const boxOn = (side: Point): Box => boxAt(moved(at, side), width, height);
    const sides = holds(frame, at) ? [offset, ...sidesOf(radius, width, height)] : [];
    const free = sides
      .map((side) => moved(side, inward(boxOn(side))))
      .filter((side) => !hits(boxOn(side), discs) && !hits(boxOn(side), names));
    const best = free.find((side) => !hits(boxOn(side), covered)) ?? (isWhole ? offset : free[0]);
    names[index] = best && boxOn(best);
    return best;
  });
}

/**
 * Finds room for emblems and names at one scale, first come first served. What it has settled stays, so that nothing
 * jumps or flickers as the map is panned.
 */
export class Labels {
  private readonly settled = new Map<string, Emblem>();
  private readonly room = new Room();
  /** Clear pixels round an emblem, which keep a crowded world from hiding its land. */
  private readonly air: number;

  constructor(
    private readonly k: number,
    /** 1 for emblems and names of the usual size. */
    private readonly size: number,
    placeCount: number,
    private readonly widthOf: (text: string, lettering: Lettering) => number,
  ) {
    this.air = placeCount > FEW_PLACES ? 24 : 0;
  }

  emblemOf(id: string): Emblem | undefined {
    return this.settled.get(id);
  }

  /** The `chief` places come first, and are shown and named even without room. */
  settle(places: readonly ScenePlace[], chief: readonly ScenePlace[] = []): void {
    // In a small world every emblem comes before any name. In a large one, a great place's name comes first.
    const unnamed: [ScenePlace, Emblem, boolean][] = [];
    for (const list of [chief, places])
      for (const place of list) {
        const isChief = list === chief;
        // One that has no room now will have none when it is tried again.
        const emblem = !this.settled.has(place.id) && this.placeEmblem(place, isChief);
        if (!emblem) continue;
        this.settled.set(place.id, emblem);
        if (this.air > 0) this.placeName(place, emblem, isChief);
        else unnamed.push([place, emblem, isChief]);
      }
    for (const one of unnamed) this.placeName(...one);
  }

  private placeEmblem({ kind, at }: ScenePlace, isChief: boolean): Emblem | null {
    const radius = this.size * (RADII[RANKS[kind]] ?? 9);
    const box = boxAt({ x: at.x * this.k, y: at.y * this.k }, 2 * radius);
    if (!isChief && !this.room.isFree(grown(box, this.air - 2))) return null;
    // A name that touched it would be read as its own.
    this.room.take(grown(box, 1));
    return { radius };
  }

  private placeName({ name, kind, at }: ScenePlace, emblem: Emblem, isChief: boolean): void {
    const rank = RANKS[kind];
    const size = Math.max(12, this.size * ([15, 13.5][rank] ?? 12));
    const lettering = { size, weight: [680, 600][rank] ?? 500 };
    const text = shortened(name);
    const [width, height] = [this.widthOf(text, lettering) + 4, lettering.size + 3];
    // A large world is laid out in the middle of a zoom, and has no time for the corners.
    const sides = sidesOf(emblem.radius, width, height).slice(0, this.air > 0 ? 4 : undefined);
    const boxOn = (side: Point): Box =>
      boxAt({ x: at.x * this.k + side.x, y: at.y * this.k + side.y }, width, height);
    const offset = sides.find((side) => this.room.isFree(boxOn(side))) ?? (isChief ? sides[0] : undefined);
    if (!offset) return;
    this.room.take(boxOn(offset));
    emblem.label = { text, lettering, width, height, offset };
  }
}
