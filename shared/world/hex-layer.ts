import { BLOCK_SIDE, type Hex, type HexLayer } from '../model';
import { hexKey } from './grid';

const ZERO = '0'.charCodeAt(0);
const EMPTY = '0'.repeat(BLOCK_SIDE ** 2);

/** By a block's column and row. A text that is made once is far quicker to look up again. */
const KEYS: string[][] = [];

/** The key of the block that holds a hex. */
export function blockOf({ col, row }: Hex): string {
  const block = { col: Math.floor(col / BLOCK_SIDE), row: Math.floor(row / BLOCK_SIDE) };
  return ((KEYS[block.col] ??= [])[block.row] ??= hexKey(block));
}

/** The first hex of the block with this key. */
export function blockAt(key: string): Hex {
  const [col = 0, row = 0] = key.split(',').map((index) => Number(index) * BLOCK_SIDE);
  return { col, row };
}

function placeInBlock({ col, row }: Hex): number {
  return (row & (BLOCK_SIDE - 1)) * BLOCK_SIDE + (col & (BLOCK_SIDE - 1));
}

export function valueAt(layer: HexLayer, hex: Hex): number {
  return (layer[blockOf(hex)] ?? EMPTY).charCodeAt(placeInBlock(hex)) - ZERO;
}

/** Not `Array.from`, which is slow enough to tell in a forecast. */
function codesOf(block: string): number[] {
  const codes: number[] = [];
  for (let at = 0; at < block.length; at++) codes.push(block.charCodeAt(at));
  return codes;
}

/** Changes a layer in place, and writes only the blocks that differ. */
export function setValues(layer: HexLayer, hexes: Iterable<Hex>, valueOf: (hex: Hex) => number): void {
  const blocks = new Map<string, number[]>();
  for (const hex of hexes) {
    const key = blockOf(hex);
    let codes = blocks.get(key);
    if (!codes) blocks.set(key, (codes = codesOf(layer[key] ?? EMPTY)));
    codes[placeInBlock(hex)] = ZERO + valueOf(hex);
  }
  for (const [key, codes] of blocks) {
    const block = String.fromCharCode(...codes);
    if (block === EMPTY) delete layer[key];
    else layer[key] = block;
  }
}

/** Visits each hex whose value is not 0. */
export function forEachValue(
  layer: HexLayer,
  visit: (col: number, row: number, value: number) => void,
): void {
  for (const [key, block] of Object.entries(layer)) {
    const { col: left, row: top } = blockAt(key);
    for (let at = 0; at < block.length; at++) {
      const value = block.charCodeAt(at) - ZERO;
      if (value > 0) visit(left + (at % BLOCK_SIDE), top + Math.floor(at / BLOCK_SIDE), value);
    }
  }
}

/** Whether any hex has a value, which is not 0. */
export function holdsValue(layer: HexLayer, value: number): boolean {
  const character = String.fromCharCode(ZERO + value);
  for (const key in layer) if (layer[key]?.includes(character)) return true;
  return false;
}
