import type { ReactNode } from 'react';
import { fromUnits, toUnits } from '#shared/world';
import { useCampaign } from '../../store';
import { NumberField, type CommitResult } from '../../ui';
import { unitOf } from '../words';

interface DistanceFieldProps {
  label: string;
  miles: number | null;
  /** The distance that holds while the field is empty. Without it, the field must be filled. */
  usual?: number;
  onCommit: (miles: number | null) => CommitResult;
}

/** A distance kept in miles, shown and typed in the campaign's units. */
export function DistanceField({ label, miles, usual, onCommit }: DistanceFieldProps): ReactNode {
  const { units } = useCampaign().rules;
  const shown = (value: number): number => Math.round(toUnits(value, units) * 100) / 100;
  return (
    <NumberField
      label={label}
      unit={unitOf(units)}
      decimal
      allowsEmpty
      placeholder={usual === undefined ? undefined : String(shown(usual))}
      value={miles === null ? null : shown(miles)}
      onCommit={(value) =>
        value === null && usual === undefined
          ? { message: 'Type a number.' }
          : onCommit(value === null ? null : fromUnits(value, units))
      }
    />
  );
}
