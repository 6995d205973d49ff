import type { ReactNode } from 'react';
import { asDice } from '#shared/core/dice';
import { DiceBox } from '../../ui';

interface RealRollProps {
  label: string;
  dice: string;
  value: number | null;
  onChange: (total: number | null) => void;
}

export function isRolled(dice: string): boolean {
  const parsed = asDice(dice);
  return parsed !== undefined && parsed.min < parsed.max;
}

/** The total of the GM's own dice, where there are dice to throw. Left empty, the app rolls. */
export function RealRoll({ label, ...box }: RealRollProps): ReactNode {
  return isRolled(box.dice) && <DiceBox showsLabel label={`${label} (${box.dice})`} {...box} />;
}
