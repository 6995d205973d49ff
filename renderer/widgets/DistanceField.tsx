import type { ReactNode } from 'react';
import { fromUnits, toUnits, unitOf } from '#shared/world';
import { useCampaign } from '../store';
import { NumberField, type CommitResult } from '../ui';

interface DistanceFieldProps {
  label: string;
  value: number | null;
  /** The distance that holds while the field is empty. */
  usual?: number;
  onCommit: (miles: number) => CommitResult;
  /** Without it, the field must be filled. */
  onEmpty?: () => CommitResult;
}

const required = (): CommitResult => ({ message: 'Type a number.' });

/** A distance kept in miles, shown and typed in the campaign's units. */
export function DistanceField({
  label,
  value,
  usual,
  onCommit,
  onEmpty = required,
}: DistanceFieldProps): ReactNode {
  const units = useCampaign(({ rules }) => rules.units);
  const shown = (miles: number): number => Math.round(toUnits(miles, units) * 100) / 100;
  return (
    <NumberField
      label={label}
      unit={unitOf(units)}
      decimal
      allowsEmpty
      placeholder={usual === undefined ? undefined : String(shown(usual))}
      value={value === null ? null : shown(value)}
      onCommit={(typed) => (typed === null ? onEmpty() : onCommit(fromUnits(typed, units)))}
    />
  );
}
