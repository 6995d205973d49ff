/** By the most decimals. Making one takes far longer than using it, and `toLocaleString` makes one each time. */
const NUMBER_FORMATS: Intl.NumberFormat[] = [];

/** "1,250.5". */
export function formatNumber(value: number, decimals = 3): string {
  const format = (NUMBER_FORMATS[decimals] ??= new Intl.NumberFormat('en-GB', {
    maximumFractionDigits: decimals,
  }));
  return format.format(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "Maren", "Maren and Tobin", "Maren, Tobin and Ash". */
export function listed(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

export function namesOf(items: readonly { name: string }[]): string {
  return listed(items.map(({ name }) => name));
}

/** For a crowd: "Wolf 1", "Wolf 2", "38 more". */
export function fewNames(items: readonly { name: string }[], most = 6): string[] {
  const names = items.map(({ name }) => name);
  return names.length <= most ? names : [...names.slice(0, most - 1), `${names.length - most + 1} more`];
}

export function someNames(items: readonly { name: string }[], most?: number): string {
  return listed(fewNames(items, most));
}

/** "animalHandling" becomes "Animal Handling". */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/[A-Z]/g, ' $&');
}

/** For a phrase that follows other words. Any names in it keep their capitals. */
export function lowerFirst(phrase: string): string {
  return phrase.replace(/^./, (first) => first.toLowerCase());
}

/** A modifier as a rulebook prints it: +3, +0, −2. */
export function signed(n: number): string {
  return n < 0 ? `−${-n}` : `+${n}`;
}

/** "Omens (copy)", cut so that it is still short enough to be a name. */
export function copyName(name: string, note = 'copy'): string {
  return `${name.slice(0, 150)} (${note})`;
}

/** Leaves room for the number within the limit on a name. */
const LONGEST_BEFORE_NUMBER = 192;

/** Hands out names that are not taken yet: "Omens", then "Omens (2)". Names with the same key count as one. */
export function namer(
  taken: readonly string[],
  keyOf = (name: string): string => name,
): (name: string) => string {
  const next = new Map(taken.map((name) => [keyOf(name), 2]));
  return (name) => {
    let free = name;
    for (let number = next.get(keyOf(name)) ?? 2; next.has(keyOf(free)); number++) {
      free = `${name.slice(0, LONGEST_BEFORE_NUMBER)} (${number})`;
      next.set(keyOf(name), number + 1);
    }
    next.set(keyOf(free), 2);
    return free;
  };
}
