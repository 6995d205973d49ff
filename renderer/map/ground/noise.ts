/** From 0 to 1, and always the same for the same whole numbers, so that neighbouring tiles agree. */
export function chance(x: number, y: number, salt: number): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** From -1 to 1, changing smoothly over a distance of about 1. */
export function noise(x: number, y: number, salt: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const across = ease(x - left);
  const along = (row: number): number =>
    chance(left, row, salt) * (1 - across) + chance(left + 1, row, salt) * across;
  const down = ease(y - top);
  return 2 * (along(top) * (1 - down) + along(top + 1) * down) - 1;
}
