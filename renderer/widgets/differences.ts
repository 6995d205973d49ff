import { type Difference, titled } from '#shared';

const MOST_SHOWN = 3;
const LONGEST = 60;
/** How much of what two long texts share is shown before the place where they part. */
const LEAD_IN = 15;

/** "attacks, 0, damage" is "Attack 1 damage". */
function placeOf(path: Difference['path']): string {
  const words = path.map((step, at) => {
    if (typeof step === 'number') return step + 1;
    const field = titled(step.replace(/Id(?=s?$)/, '')).toLowerCase();
    return typeof path[at + 1] === 'number' ? field.replace(/s$/, '') : field;
  });
  return titled(words.join(' '));
}

function wordsFor(value: unknown, other: unknown): string {
  if (value === undefined || value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return `${value}`;
  if (typeof value !== 'string')
    return wordsFor(Object.values(value).find((part) => typeof part === 'string') ?? true, '');
  let shared = 0;
  while (typeof other === 'string' && shared < value.length && value[shared] === other[shared]) shared++;
  const from = shared < LONGEST - LEAD_IN ? 0 : shared - LEAD_IN;
  return `“${from > 0 ? '…' : ''}${value.slice(from, from + LONGEST)}${value.length > from + LONGEST ? '…' : ''}”`;
}

/** The first few, as "Defence: 12 → 14". */
export function describeDifferences(all: Iterable<Difference>): string[] {
  const lines: string[] = [];
  for (const { path, mine, theirs } of all) {
    if (lines.length === MOST_SHOWN) return [...lines, 'and more'];
    lines.push(`${placeOf(path)}: ${wordsFor(mine, theirs)} → ${wordsFor(theirs, mine)}`);
  }
  return lines;
}
