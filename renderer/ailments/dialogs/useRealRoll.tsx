import type { ReactNode } from 'react';
import { asDice } from '#shared/core/dice';
import { DiceBox } from '../../ui';
import { useFormState } from '../../widgets';

/** The total of the GM's own dice and the box for it, where there are dice to throw. Left empty, the app rolls. */
export function useRealRoll(
  label: string,
  who: readonly string[],
  dice = '',
): [total?: number, box?: ReactNode] {
  const [total, setTotal] = useFormState<number | null>(label, null, [who, dice]);
  const parsed = asDice(dice);
  if (!parsed || parsed.min === parsed.max) return [];
  const box = (
    <DiceBox showsLabel label={`${label} (${dice})`} dice={dice} value={total} onChange={setTotal} />
  );
  return [total ?? undefined, box];
}
