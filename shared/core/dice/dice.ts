/** Parsed dice. Immutable, so one can be shared and rolled any number of times. */
export interface Dice {
  /** Normalised notation, such as `1d4+1d6`. It parses back to the same dice. */
  readonly text: string;
  readonly min: number;
  readonly max: number;
  readonly term: Term;
}

export type Term = Constant | Pool | Operation;
export type Operator = '+' | '-' | '×' | '/';

interface Constant {
  readonly kind: 'constant';
  readonly value: number;
}

/** Like dice thrown together, of which the `keep` highest or lowest count. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number;
  readonly sides: number;
  /** Added to each face: a Fudge die is a d3 shifted by -2. */
  readonly shift: number;
  readonly keep: number;
  readonly highest: boolean;
}

export interface Operation {
  readonly kind: Operator;
  readonly left: Term;
  readonly right: Term;
}

export const DICE_LIMITS = { count: 1000, sides: 1_000_000, length: 200, nesting: 10, total: 1e12 } as const;

export class DiceError extends Error {
  override readonly name = 'DiceError';
  /** Index into the text of the place that was not understood. */
  readonly position: number;

  constructor(message: string, position: number) {
    super(message);
    this.position = position;
  }
}

/** Japanese and Chinese keyboards type `２Ｄ６＋１`. Every character keeps its place. */
export function halfWidth(text: string): string {
  // Looking first is several times as fast as replacing nothing.
  return /[\uff01-\uff5e]/.test(text)
    ? text.replace(/[\uff01-\uff5e]/g, (char) => char.normalize('NFKC'))
    : text;
}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  // Adding zero turns -0 into 0.
  return (operator === '×' ? left * right : Math.floor(left / right)) + 0;
}
