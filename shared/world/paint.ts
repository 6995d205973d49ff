import { peek, refuse } from '../core';
import { type Grid, type Hex, type Hexes, type HexLayer, MOST_HEX_COUNTRIES } from '../model';
import { neighbourOf, SIDES } from './grid';
import { holdsValue, setValues, valueAt } from './hex-layer';
import { countryIdAt, hasHex } from './hexes';

/** Lets go of those countries that no hex has any more. That of unpainted hexes stays, for when the map grows. */
export function freeSlots(hexes: Hexes, slots: Iterable<number> = hexes.countryIds.keys()): void {
  const layer = peek(hexes.countries);
  for (const slot of slots) if (slot > 0 && !holdsValue(layer, slot)) hexes.countryIds[slot] = null;
}

function slotFor({ countryIds }: Hexes, layer: HexLayer, countryId: string | null): number {
  const held = countryIds.indexOf(countryId);
  if (held >= 0) return held;
  const free = countryIds.findIndex((id, slot) => slot > 0 && id === null && !holdsValue(layer, slot));
  const slot = free < 0 ? countryIds.length : free;
  if (slot >= MOST_HEX_COUNTRIES) refuse(`A map has room for ${MOST_HEX_COUNTRIES} countries at most.`);
  countryIds[slot] = countryId;
  return slot;
}

/** Null takes hexes off the map. Any that lie beyond its edge are passed over. */
export function paint(hexes: Hexes, painted: readonly Hex[], countryId: string | null): void {
  const before = peek(hexes);
  const changed = painted.filter((hex) => hasHex(before, hex) && countryIdAt(before, hex) !== countryId);
  if (changed.length === 0) return;
  const covered = new Set(changed.map((hex) => valueAt(before.countries, hex)));
  const slot = slotFor(hexes, before.countries, countryId);
  setValues(hexes.countries, changed, () => slot);
  freeSlots(hexes, covered);
}

/** A hex, and all of its country that can be reached from it without leaving that country. */
export function patchAround(grid: Grid, hexes: Hexes, start: Hex): Hex[] {
  if (!hasHex(hexes, start)) return [];
  const { first, columns, rows } = hexes;
  const countryId = countryIdAt(hexes, start);
  const tried = new Uint8Array(columns * rows);
  const found: Hex[] = [];
  function reach(hex: Hex): void {
    const at = (hex.row - first.row) * columns + hex.col - first.col;
    if (!hasHex(hexes, hex) || tried[at]) return;
    tried[at] = 1;
    if (countryIdAt(hexes, hex) === countryId) found.push(hex);
  }
  reach(start);
  for (const hex of found) for (const side of SIDES) reach(neighbourOf(grid, hex, side));
  return found;
}
