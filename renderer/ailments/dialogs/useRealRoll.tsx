import { type ReactNode, useState } from 'react';
import { asDice } from '#shared/core/dice';
import { DiceBox } from '../../ui';

/** The total of the GM's own dice and the box for it, where there are dice to throw. Left empty, the app rolls. */
export function useRealRoll(label: string, dice = ''): [total?: number, box?: ReactNode] {
  const [total, setTotal] = useState<number | null>(null);
  const parsed = asDice(dice);
  if (!parsed || parsed.min === parsed.max) return [];
  const box = (
    <DiceBox showsLabel label={`${label} (${dice})`} dice={dice} value={total} onChange={setTotal} />
  );
  return [total ?? undefined, box];
}
