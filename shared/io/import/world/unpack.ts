import { Gunzip } from 'fflate';
import { Unreadable } from '../limits';

const LARGEST_MAP_FILE = 200 * 1024 * 1024;
/** Deflate swells a thousandfold at most, so one slice adds no more than about 16 MB. */
const SLICE = 16 * 1024;

export function refuseLargeMap(bytes: number): void {
  if (bytes > LARGEST_MAP_FILE)
    throw new Unreadable('This file is too large to read: the limit is 200 MB, once unpacked.');
}

/** The bytes inside a gzip file, or else the bytes themselves. */
export function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    refuseLargeMap((size += part.length));
    parts.push(part);
  });
  try {
    for (let at = 0; at < bytes.length; at += SLICE)
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('This file is damaged or cut short.');
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
