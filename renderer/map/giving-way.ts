import type { Point } from '#shared/model';
import { type Box, cornersOfBox, middleOf } from '#shared/world';
import { boxAt, grown, holds, moved } from '../viewport/geometry';
import { sidesOf } from './labels';
import { Room } from './room';

// Captions and signs take the room that places and their names have left.

/** In pixels, down the page. The longer steps clear an emblem. */
const SIGN_STEPS = [0, -10, 10, -19, 19];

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
export function placeSigns(signs: readonly Box[], taken: readonly Box[], frame: Box): (Point | undefined)[] {
  const claims = signs.map((box) => {
    const across = (box.right - box.left) / 2 + 10;
    const shifts = [0, across, -across].flatMap((x) => SIGN_STEPS.map((y) => ({ x, y })));
    return { box, shifts };
  });
  return firstClear(claims, taken, frame);
}
