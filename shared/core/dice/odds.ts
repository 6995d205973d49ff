import { DiceError, operate, type Operation, type Pool, type Term } from './dice';
import { parseDice } from './parse';

export interface DiceOdds {
  min: number;
  max: number;
  mean: number;
  /** Every possible total, lowest first. Empty when there are too many to work out at once. */
  chances: { total: number; chance: number }[];
}

type Chances = Map<number, number>;

/** Steps of arithmetic still allowed, which keeps any answer to a fraction of a second. */
interface Budget {
  steps: number;
}

const MOST_STEPS = 40_000_000;
const MOST_TOTALS = 100_000;
/** What one update of a Map or one logarithm costs, in steps. */
const SLOW_STEP = 8;

/** Exact odds. Throws a `DiceError` on text that is not dice, or when even the mean is out of reach. */
export function diceOdds(text: string): DiceOdds {
  const { min, max, term } = parseDice(text);
  const mean = meanOf(term, { steps: MOST_STEPS });
  const chances = [...(chancesOf(term, { steps: MOST_STEPS }) ?? [])]
    .map(([total, chance]) => ({ total, chance }))
    .sort((a, b) => a.total - b.total);
  return { min, max, mean, chances };
}

function afford(budget: Budget, steps: number): boolean {
  budget.steps -= steps;
  return budget.steps >= 0;
}

function outOfReach(): DiceError {
  return new DiceError('These dice can be rolled, but they are too many to work out exact odds.', 0);
}

function meanOf(term: Term, budget: Budget): number {
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'pool') return poolMean(term, budget);
  // The two sides are independent, so only rounding needs the whole distribution.
  if (term.kind !== '/') return operate(term.kind, meanOf(term.left, budget), meanOf(term.right, budget));
  const chances = chancesOf(term, budget);
  if (!chances) throw outOfReach();
  return [...chances].reduce((mean, [total, chance]) => mean + total * chance, 0);
}

function poolMean({ count, sides, shift, keep, highest }: Pool, budget: Budget): number {
  if (keep === count) return count * ((sides + 1) / 2 + shift);
  if (!afford(budget, sides * count * SLOW_STEP)) throw outOfReach();
  // A kept die adds one for each face that it reaches.
  let mean = 0;
  for (let face = 1; face <= sides; face++) {
    const reaching = binomial(count, (sides - face + 1) / sides);
    mean += reaching.reduce((sum, chance, dice) => sum + chance * Math.min(dice, keep), 0);
  }
  return (highest ? mean : keep * (sides + 1) - mean) + keep * shift;
}

/** The chance of each number of successes. Logarithms keep a thousand dice from underflowing. */
function binomial(tries: number, chance: number): number[] {
  if (chance === 1) return [...Array.from({ length: tries }, () => 0), 1];
  const chances: number[] = [];
  let log = tries * Math.log1p(-chance);
  for (let hits = 0; hits <= tries; hits++) {
    chances.push(Math.exp(log));
    log += Math.log(((tries - hits) / (hits + 1)) * (chance / (1 - chance)));
  }
  return chances;
}

function chancesOf(term: Term, budget: Budget): Chances | undefined {
  if (term.kind === 'constant') return new Map([[term.value, 1]]);
  return term.kind === 'pool' ? poolChances(term, budget) : operationChances(term, budget);
}

function operationChances(operation: Operation, budget: Budget): Chances | undefined {
  const left = chancesOf(operation.left, budget);
  const right = left && chancesOf(operation.right, budget);
  if (!left || !right || !afford(budget, left.size * right.size * SLOW_STEP)) return undefined;
  const chances: Chances = new Map();
  for (const [a, chanceOfA] of left) {
    for (const [b, chanceOfB] of right) {
      const total = operate(operation.kind, a, b);
      chances.set(total, (chances.get(total) ?? 0) + chanceOfA * chanceOfB);
    }
    if (chances.size > MOST_TOTALS) return undefined;
  }
  return chances;
}

function poolChances(pool: Pool, budget: Budget): Chances | undefined {
  const { count, sides, shift, keep, highest } = pool;
  const totals = keep * (sides - 1) + 1;
  const steps = keep === count ? count * totals : sides * keep * (keep * totals + count * SLOW_STEP);
  if (totals > MOST_TOTALS || !afford(budget, steps + totals * SLOW_STEP)) return undefined;
  const chances = keep === count ? sumChances(count, sides) : highestChances(pool);
  if (!highest) chances.reverse();
  return new Map(Array.from(chances, (chance, above) => [keep * (1 + shift) + above, chance]));
}

/** Chances by distance above the lowest total. */
function sumChances(count: number, sides: number): Float64Array {
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    let window = 0;
    // Mirroring the rising half keeps subtraction from swamping the tiny chances of the far tail.
    for (let low = 0, high = next.length - 1; low <= high; low++, high--) {
      window += (chances[low] ?? 0) - (low < sides ? 0 : (chances[low - sides] ?? 0));
      next[low] = next[high] = window / sides;
    }
    chances = next;
  }
  return chances;
}

/** Deals out the faces from the top down, following how many dice are kept so far and their sum. */
function highestChances({ count, sides, keep }: Pool): Float64Array {
  const totals = keep * (sides - 1) + 1;
  const blank = (): Float64Array[] => Array.from({ length: keep }, () => new Float64Array(totals));
  const finished = new Float64Array(totals);
  let byKept = [Float64Array.of(1)] as Float64Array[];
  for (let face = sides; face >= 1; face--) {
    const next = blank();
    byKept.forEach((sums, kept) => {
      const showing = binomial(count - kept, 1 / face);
      const wanted = keep - kept;
      const enough = showing.slice(wanted).reduce((sum, chance) => sum + chance, 0);
      for (let dice = 0; dice <= wanted; dice++) {
        const chance = dice === wanted ? enough : (showing[dice] ?? 0);
        addShifted(next[kept + dice] ?? finished, sums, dice * (face - 1), chance);
      }
    });
    byKept = next;
  }
  return finished;
}

function addShifted(target: Float64Array, source: Float64Array, shift: number, factor: number): void {
  const end = Math.min(source.length, target.length - shift);
  for (let at = 0; at < end; at++)
    target[at + shift] = (target[at + shift] ?? 0) + (source[at] ?? 0) * factor;
}
