// Which years are leap years, as a GM writes it: "4", "400,!100,4" or "8+3".

export interface LeapTerm {
  every: number;
  /** The years meant are those that leave this over when divided by `every`. */
  offset: number;
  /** These years are not leap years. */
  isException: boolean;
}

/** The remainder that is never negative. */
export function modulo(value: number, by: number): number {
  return ((value % by) + by) % by;
}

/** The rarest first, since it overrules the rest. Null if the text is not a pattern. */
function leapTerms(pattern: string): LeapTerm[] | null {
  const terms: LeapTerm[] = [];
  for (const text of pattern.split(/[,;]/)) {
    const [, not, every, sign, offset = 0] =
      /^\s*(!?)\s*(\d{1,7})\s*(?:([+-])\s*(\d{1,9})\s*)?$/.exec(text) ?? [];
    if (!Number(every)) return null;
    terms.push({
      every: Number(every),
      offset: modulo(Number(offset) * (sign === '-' ? -1 : 1), Number(every)),
      isException: not === '!',
    });
  }
  return terms.sort((a, b) => b.every - a.every || Number(b.isException) - Number(a.isException));
}

export function leapPattern(terms: LeapTerm[]): string {
  return terms
    .map(({ every, offset, isException }) => {
      const left = modulo(offset, every);
      return `${isException ? '!' : ''}${every}${left > 0 ? `+${left}` : ''}`;
    })
    .join(',');
}

export function leapProblem(pattern: string): string | undefined {
  const terms = leapTerms(pattern);
  if (!terms) return 'Write it as 4, as 400,!100,4 or as 8+3.';
  return terms.every(({ isException }) => isException) ? 'Give the leap years too, as in 4,!100.' : undefined;
}

const LONGEST_PAGE = 10_000;
const MOST_REMEMBERED = 1000;

/** Leap years are counted a page of years at a time. A pattern that repeats soon enough needs only one. */
interface Tally {
  terms: LeapTerm[];
  years: number;
  repeats: boolean;
  pages: Map<number, Uint16Array>;
}
const tallies = new Map<string, Tally>();

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

function tallyOf(pattern: string): Tally {
  let tally = tallies.get(pattern);
  if (tally) return tally;
  const terms = leapTerms(pattern) ?? [];
  let cycle = 1;
  for (const { every } of terms) if (cycle <= LONGEST_PAGE) cycle *= every / commonFactor(cycle, every);
  tally = { terms, years: Math.min(cycle, LONGEST_PAGE), repeats: cycle <= LONGEST_PAGE, pages: new Map() };
  if (tallies.size >= MOST_REMEMBERED) tallies.clear();
  tallies.set(pattern, tally);
  return tally;
}

/** How many of a page's first `count` years are leap years. */
function leapYearsOnPage({ terms, years, repeats, pages }: Tally, index: number, count: number): number {
  const key = repeats ? 0 : index;
  let page = pages.get(key);
  if (!page) {
    pages.set(key, (page = new Uint16Array(years + 1)));
    for (const { every, offset, isException } of terms.toReversed())
      for (let year = modulo(offset - key * years, every); year < years; year += every)
        page[year + 1] = isException ? 0 : 1;
    for (let year = 1, sum = 0; year <= years; year++) page[year] = sum += page[year] ?? 0;
  }
  return page[count] ?? 0;
}

/** The leap years from `from` up to but not including `to`. Negative if `to` is the earlier. */
export function leapYearsBetween(pattern: string, from: number, to: number): number {
  if (from >= to) return from === to ? 0 : -leapYearsBetween(pattern, to, from);
  const tally = tallyOf(pattern);
  const { years, repeats } = tally;
  const [first, last] = [Math.floor(from / years), Math.floor(to / years)];
  let count =
    leapYearsOnPage(tally, last, to - last * years) - leapYearsOnPage(tally, first, from - first * years);
  if (repeats) return count + (last - first) * leapYearsOnPage(tally, 0, years);
  for (let index = first; index < last; index++) count += leapYearsOnPage(tally, index, years);
  return count;
}
