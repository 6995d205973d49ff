export const EMPTY_CHECKSUM = 0x811c9dc5;

/** FNV-1a over UTF-16 units, carried on from `sum`. It notices edits, and is no defence against forgery. */
export function addToChecksum(sum: number, text: string): number {
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}
