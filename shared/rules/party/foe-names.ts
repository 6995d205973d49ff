import { peek } from '../../core';
import type { Campaign, Foe } from '../../model';

// The players hear a creature's name, so its number must owe nothing to creatures that they have not met.
// Those have letters until they come into view.

function firstFree(kind: string, taken: readonly Foe[], alone: boolean, mark: (n: number) => string): string {
  const names = new Set(taken.map(({ name }) => name));
  for (let number = alone ? 0 : 1; ; number++) {
    const name = number === 0 ? kind : `${kind.slice(0, 190)} ${mark(number)}`;
    if (!names.has(name)) return name;
  }
}

/** A to Z, then AA. */
function letters(number: number): string {
  return number === 0
    ? ''
    : letters(Math.floor((number - 1) / 26)) + String.fromCodePoint(65 + ((number - 1) % 26));
}

function nameInView(kind: string, foes: readonly Foe[], alone: boolean): string {
  return firstFree(
    kind,
    foes.filter(({ unmet }) => !unmet),
    alone,
    String,
  );
}

/** The other foes of the same kind. */
export function kinOf(foe: Foe, foes: readonly Foe[]): Foe[] {
  return foes.filter((other) => other.id !== foe.id && other.kind === foe.kind);
}

export function nameNewFoe(
  kind: string,
  foes: readonly Foe[],
  { alone, hidden }: { alone: boolean; hidden: boolean },
): Pick<Foe, 'name' | 'hidden' | 'kind' | 'unmet'> {
  return hidden
    ? { name: firstFree(kind, foes, alone, letters), hidden, kind, unmet: true }
    : { name: nameInView(kind, foes, alone), hidden, kind };
}

/** Gives what kind of creature it is, if it was hidden. */
export function comeIntoView(foe: Foe, foes: readonly Foe[]): string | undefined {
  const { unmet, kind, hidden, name } = foe;
  if (!hidden && !unmet) return undefined;
  foe.hidden = false;
  if (unmet) foe.name = nameInView(kind, foes, true);
  delete foe.unmet;
  return unmet ? kind : name;
}

/** Whether a creature's name is that of a kind. One that the GM has named on the spot, with a capital, is an individual. */
export function isKindName({ library }: Campaign, name: string): boolean {
  return name === name.toLowerCase() || peek(library.creatures).some((creature) => creature.name === name);
}
