import { type Dice, operate, type Pool, type Term } from './dice';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

export function rollDie(sides: number, random: Random): number {
  return Math.floor(random() * sides) + 1;
}

/** Rolls for the total. Every face, kept or dropped, is pushed onto `faces` in the order thrown. */
export function rollDice(dice: Dice, random: Random, faces?: number[]): number {
  return rollTerm(dice.term, random, faces);
}

function rollTerm(term: Term, random: Random, faces: number[] | undefined): number {
  if (term.kind === 'constant') return term.value;
  if (term.kind !== 'pool') {
    return operate(term.kind, rollTerm(term.left, random, faces), rollTerm(term.right, random, faces));
  }
  if (term.keep < term.count) return rollAndKeep(term, random, faces);
  let total = 0;
  for (let die = 0; die < term.count; die++) {
    const face = rollDie(term.sides, random) + term.shift;
    faces?.push(face);
    total += face;
  }
  return total;
}

function rollAndKeep(pool: Pool, random: Random, faces: number[] | undefined): number {
  const thrown = Array.from({ length: pool.count }, () => rollDie(pool.sides, random) + pool.shift);
  faces?.push(...thrown);
  thrown.sort((a, b) => (pool.highest ? b - a : a - b));
  return thrown.slice(0, pool.keep).reduce((total, face) => total + face, 0);
}

function poolsOf(term: Term): Pool[] {
  if (term.kind === 'constant') return [];
  return term.kind === 'pool' ? [term] : [...poolsOf(term.left), ...poolsOf(term.right)];
}

/** The places, among the `faces` of a roll, of those that did not count. */
export function droppedFaces(dice: Dice, faces: readonly number[]): number[] {
  const thrown = faces.map((face, place) => ({ face, place }));
  return poolsOf(dice.term).flatMap(({ count, keep, highest }) =>
    thrown
      .splice(0, count)
      .sort((a, b) => (highest ? b.face - a.face : a.face - b.face))
      .slice(keep)
      .map(({ place }) => place),
  );
}
