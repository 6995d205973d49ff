// Which years are leap years, as a GM writes it: "4", "400,!100,4" or "8+3".

const LONGEST_LEAP_CYCLE = 100_000;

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
export function leapTerms(pattern: string): LeapTerm[] | null {
  const terms: LeapTerm[] = [];
  for (const text of pattern.split(/[,;]/)) {
    const [, not, every, sign, offset = 0] =
      /^\s*(!?)\s*(\d{1,9})\s*(?:([+-])\s*(\d{1,9})\s*)?$/.exec(text) ?? [];
    if (!Number(every)) return null;
    terms.push({
      every: Number(every),
      offset: modulo(Number(sign === '-' ? -offset : offset), Number(every)),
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

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** After how many years the pattern repeats. It stops counting once that is too many. */
function cycleOf(terms: LeapTerm[]): number {
  return terms.reduce(
    (cycle, { every }) => (cycle > LONGEST_LEAP_CYCLE ? cycle : (cycle * every) / commonFactor(cycle, every)),
    1,
  );
}

export function leapProblem(pattern: string): string | undefined {
  const terms = leapTerms(pattern);
  if (!terms) return 'Write it as 4, as 400,!100,4 or as 8+3.';
  if (terms.every(({ isException }) => isException)) return 'Give the leap years too, as in 4,!100.';
  return cycleOf(terms) > LONGEST_LEAP_CYCLE ? 'The pattern must repeat within 100,000 years.' : undefined;
}

const MOST_REMEMBERED = 500;
const tallies = new Map<string, Int32Array>();

/** How many leap years come before each year of one cycle, and last of all how many it has. */
function tallyOf(pattern: string): Int32Array {
  let tally = tallies.get(pattern);
  if (tally) return tally;
  const terms = (!leapProblem(pattern) && leapTerms(pattern)) || [];
  const cycle = cycleOf(terms);
  tally = new Int32Array(cycle + 1);
  for (const { every, offset, isException } of terms.toReversed())
    for (let year = offset; year < cycle; year += every) tally[year + 1] = isException ? 0 : 1;
  for (let year = 1, count = 0; year <= cycle; year++) tally[year] = count += tally[year] ?? 0;
  if (tallies.size >= MOST_REMEMBERED) tallies.clear();
  tallies.set(pattern, tally);
  return tally;
}

/** The leap years from `from` up to but not including `to`. Negative if `to` is the earlier. */
export function leapYearsBetween(pattern: string, from: number, to: number): number {
  const tally = tallyOf(pattern);
  const cycle = tally.length - 1;
  const cycles = Math.floor(to / cycle) - Math.floor(from / cycle);
  return cycles * (tally[cycle] ?? 0) + (tally[modulo(to, cycle)] ?? 0) - (tally[modulo(from, cycle)] ?? 0);
}
