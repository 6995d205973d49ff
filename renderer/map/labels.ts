import type { Point } from '#shared/model';
import { type Box, overlaps } from '#shared/world';
import { boxAt, grown } from '../viewport/geometry';
import type { ScenePlace } from './scene';
import { RANKS } from './search';
import type { Lettering } from './sprites';

/** How a place is shown where there is room for it. */
export interface Emblem {
  radius: number;
  /** `offset` is from the place to the middle of its name. */
  label?: { text: string; lettering: Lettering; offset: Point };
}

const CELL = 64;
/** A name stays clear of a group that stands at its place. */
const TOKEN_RADIUS = 15;
const LONGEST_NAME = 30;
/** Up to this many places, each may stand as close to another as it can. */
const FEW_PLACES = 150;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/**
 * Finds room for emblems and names at one scale, first come first served. What it has settled stays, so that nothing
 * jumps or flickers as the map is panned.
 */
export class Labels {
  private readonly settled = new Map<string, Emblem | null>();
  private readonly taken = new Map<number, Box[]>();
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
    return this.settled.get(id) ?? undefined;
  }

  /** Those that are `marked` are shown and named even without room. */
  settle(places: readonly ScenePlace[], areMarked = false): void {
    const fresh = places.filter(({ id }) => !this.settled.has(id));
    // In a small world every emblem comes before any name. In a large one, a great place's name comes first.
    const unnamed: [ScenePlace, Emblem][] = [];
    for (const place of fresh) {
      const emblem = this.placeEmblem(place, areMarked);
      this.settled.set(place.id, emblem);
      if (emblem && this.air > 0) this.placeName(place, emblem, areMarked);
      else if (emblem) unnamed.push([place, emblem]);
    }
    for (const [place, emblem] of unnamed) this.placeName(place, emblem, areMarked);
  }

  private placeEmblem({ kind, at }: ScenePlace, isMarked: boolean): Emblem | null {
    const radius = this.size * ([12, 10.5, 10, 9, 9, 7][RANKS[kind]] ?? 9);
    const box = boxAt({ x: at.x * this.k, y: at.y * this.k }, 2 * radius);
    if (!isMarked && !this.isFree(grown(box, this.air - 1))) return null;
    this.take(box);
    return { radius };
  }

  private placeName({ name, kind, at, isHidden }: ScenePlace, emblem: Emblem, isMarked: boolean): void {
    const rank = RANKS[kind];
    const size = Math.max(12, this.size * ([15, 13.5][rank] ?? 12));
    const lettering = { size, weight: [680, 600][rank] ?? 500, isItalic: isHidden };
    const text = shortened(name);
    const [width, height] = [this.widthOf(text, lettering) + 4, lettering.size + 3];
    const clear = Math.max(emblem.radius + 2, TOKEN_RADIUS);
    const [x, y] = [clear + width / 2, clear + height / 2];
    const sides = [
      { x: 0, y },
      { x, y: 0 },
      { x: -x, y: 0 },
      { x: 0, y: -y },
    ];
    const boxOn = (side: Point): Box =>
      boxAt({ x: at.x * this.k + side.x, y: at.y * this.k + side.y }, width, height);
    const offset = sides.find((side) => this.isFree(boxOn(side))) ?? (isMarked ? sides[0] : undefined);
    if (!offset) return;
    this.take(boxOn(offset));
    emblem.label = { text, lettering, offset };
  }

  private someCell({ left, top, right, bottom }: Box, test: (cell: number) => boolean): boolean {
    for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++)
      for (let col = Math.floor(left / CELL); col * CELL <= right; col++)
        if (test(row * 0x8000 + col)) return true;
    return false;
  }

  private isFree(box: Box): boolean {
    return !this.someCell(
      box,
      (cell) => this.taken.get(cell)?.some((other) => overlaps(box, other)) ?? false,
    );
  }

  private take(box: Box): void {
    this.someCell(box, (cell) => {
      this.taken.set(cell, [...(this.taken.get(cell) ?? []), box]);
      return false;
    });
  }
}
