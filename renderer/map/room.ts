import { type Box, overlaps } from '#shared/world';

/** In pixels. */
const CELL = 64;

function someCell({ left, top, right, bottom }: Box, test: (cell: number) => boolean): boolean {
  for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++)
    for (let col = Math.floor(left / CELL); col * CELL <= right; col++)
      if (test(row * 0x8000 + col)) return true;
  return false;
}

/** The boxes that are taken on a map. They are kept by cell, so that a test looks only at those nearby. */
export class Room {
  private readonly taken = new Map<number, Box[]>();

  isFree(box: Box): boolean {
    return !someCell(box, (cell) => this.taken.get(cell)?.some((other) => overlaps(box, other)) ?? false);
  }

  take(box: Box): void {
    someCell(box, (cell) => {
      this.taken.set(cell, [...(this.taken.get(cell) ?? []), box]);
      return false;
    });
  }
}
