import type { Point } from '#shared/model';
import { type Box, cornersOfBox, middleOf } from '#shared/world';
import { boxAt, grown, holds, moved } from '../viewport/geometry';
import { sidesOf } from './labels';
import { Room } from './room';

// Captions and signs take the room that places and their names have left.

/** Every step of 10 pixels across or down that is within reach, the shortest first. */
function shiftsWithin(reach: number): Point[] {
  const steps = Array.from({ length: reach / 5 + 1 }, (_, index) => 10 * index - reach);
  const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
  return steps
    .flatMap((y) => steps.map((x) => ({ x, y })))
    .filter((shift) => lengthOf(shift) <= reach)
    .sort((a, b) => lengthOf(a) - lengthOf(b));
}

/** A sign that must be shown goes further for its room. */
const SIGN_SHIFTS = { optional: shiftsWithin(30), always: shiftsWithin(90) };

/** A box, and the shifts by which it may move, the best first. */
interface Claim {
  box: Box;
  shifts: Point[];
}

/** The first shift of each that is clear of all that is `taken` and of those before it, and that the frame does not cut. */
function firstClear(claims: readonly Claim[], taken: readonly Box[], frame?: Box): (Point | undefined)[] {
  const room = new Room();
  for (const box of taken) room.take(grown(box, -1));
  return claims.map(({ box, shifts }) => {
    const middle = middleOf(box);
    const boxOn = (by: Point): Box => boxAt(moved(middle, by), box.right - box.left, box.bottom - box.top);
    const isCut = (by: Point): boolean =>
      frame !== undefined &&
      holds(frame, middle) &&
      !cornersOfBox(boxOn(by)).every((corner) => holds(frame, corner));
    const shift = shifts.find((by) => !isCut(by) && room.isFree(boxOn(by)));
    if (shift) room.take(boxOn(shift));
    return shift;
  });
}

/** From something round to the middle of the words beside it. Undefined where they have no room. All is in pixels. */
export function placeCaptions(
  captions: readonly { at: Point; radius: number; width: number; height: number }[],
  taken: readonly Box[],
  frame?: Box,
): (Point | undefined)[] {
  const claims = captions.map(({ at, radius, width, height }) => {
    const [x, y] = [radius + 3 + width / 2, radius + 1 + height / 2];
    const shifts = [{ x, y: 0 }, { x: 0, y: -y }, { x: -x, y: 0 }, ...sidesOf(radius, width, height)];
    return { box: boxAt(at, width, height), shifts };
  });
  return firstClear(claims, taken, frame);
}

/** How far each sign steps aside. Undefined where no short step clears it. */
export function placeSigns(
  signs: readonly { box: Box; isOptional: boolean }[],
  taken: readonly Box[],
  frame: Box,
): (Point | undefined)[] {
  const claims = signs.map(({ box, isOptional }) => ({
    box,
    shifts: SIGN_SHIFTS[isOptional ? 'optional' : 'always'],
  }));
  return firstClear(claims, taken, frame);
}
