import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const css = readFileSync(new URL('./tokens.css', import.meta.url), 'utf8');
const tokens = [...css.matchAll(/--([\w-]+): light-dark\((#\w{6}), (#\w{6})\)/g)];

function luminance(hex: string) {
  const [r, g, b] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r! + 0.7152 * g! + 0.0722 * b!;
}

describe.each([
  ['light', 2],
  ['dark', 3],
])('the %s theme', (_, column) => {
  const colours = new Map(tokens.map((match) => [match[1]!, match[column]!]));
  const named = (pattern: RegExp) => [...colours.keys()].filter((name) => pattern.test(name));

  function pairsBelow(least: number, inks: string[], grounds: string[]) {
    expect(inks.length * grounds.length).toBeGreaterThan(0);
    return inks.flatMap((ink) =>
      grounds.flatMap((ground) => {
        const [a, b] = [ink, ground].map((name) => luminance(colours.get(name)!) + 0.05);
        const ratio = Math.max(a! / b!, b! / a!);
        return ratio < least ? [`${ink} on ${ground}: ${ratio.toFixed(2)}`] : [];
      }),
    );
  }

  it('gives every text colour WCAG AA contrast on every surface', () => {
    const inks = named(/^(text|cause-|terrain-|(accent|good|warn|bad|info)$)/);
    expect(pairsBelow(4.5, inks, named(/^surface-|^(?!text).*-soft$/))).toEqual([]);
    expect(pairsBelow(4.5, ['on-accent'], named(/^accent-fill/))).toEqual([]);
  });

  it('outlines a field at 3:1 against its inside and the page', () => {
    expect(pairsBelow(3, ['line-control'], named(/^surface-(field|page|panel|raised)/))).toEqual([]);
  });
});
