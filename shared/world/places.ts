import { nameKey } from '../core/text';
import type { Place, Region } from '../model';

/** The place that a typed name means. One that is spelt just so comes before any that is nearly. */
export function placeCalled({ places }: Region, typed: string): Place | undefined {
  const [wanted, key] = [typed.trim(), nameKey(typed.trim())];
  return places.find(({ name }) => name === wanted) ?? places.find(({ name }) => nameKey(name) === key);
}
