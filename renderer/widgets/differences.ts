import { formatSpan, titled } from '#shared/core';
import type { Difference } from '#shared/io/file';

const MOST_SHOWN = 3;
/** The fields that count seconds. */
const SPANS = new Set<unknown>(['delay', 'duration']);
const LONGEST = 60;
/** How much of what two long texts share is shown before the place where they part. */
const LEAD_IN = 15;

/** "attacks, 0, damage" is "Attack 1 damage". */
function placeOf(path: Difference['path']): string {
  const words = path.map((step, at) => {
    if (typeof step === 'number') return step + 1;
    const field = titled(step.replace(/Id(?=s?$)/, ''))
      .toLowerCase()
      .replace(/\bdc\b/, 'DC')
      .replace('max health', 'full health');
    return typeof path[at + 1] === 'number' ? field.replace(/s$/, '') : field;
  });
  return words.join(' ').replace(/^./, (first) => first.toUpperCase());
}

function wordsFor(value: unknown, other: unknown): string {
  if (value === undefined || value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return `${value}`;
  if (typeof value !== 'string') {
    const [, text = true] =
      Object.entries(value).find(([key, part]) => key !== 'id' && typeof part === 'string') ?? [];
    return wordsFor(text, '');
  }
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
    const say = (value: unknown, other: unknown): string =>
      typeof value === 'number' && SPANS.has(path.at(-1)) ? formatSpan(value) : wordsFor(value, other);
    lines.push(`${placeOf(path)}: ${say(mine, theirs)} → ${say(theirs, mine)}`);
  }
  return lines;
}
