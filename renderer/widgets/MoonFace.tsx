import type { ReactNode } from 'react';

/** A moon as it looks `turn` of the way through its cycle. It waxes from the right. */
export function MoonFace({ turn, size }: { turn: number; size: number }): ReactNode {
  const across = Math.cos(2 * Math.PI * turn) * 9;
  const isWaxing = turn < 0.5;
  const edge = `M10 1A9 9 0 0 ${Number(isWaxing)} 10 19`;
  const shadow = `A${Math.abs(across).toFixed(2)} 9 0 0 ${Number(isWaxing === across < 0)} 10 1`;
  // Its own colours, since ink on paper would show a full moon as a dark one.
  return (
    <svg width={size} height={size} viewBox="0 0 20 20" aria-hidden data-moon>
      <circle cx={10} cy={10} r={9} fill="#33363f" />
      <path d={edge + shadow} fill="#fbf0c8" />
      <circle cx={10} cy={10} r={9} fill="none" stroke="var(--text-faint)" />
    </svg>
  );
}
