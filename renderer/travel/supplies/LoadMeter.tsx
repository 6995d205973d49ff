import type { ReactNode } from 'react';
import { Meter } from '../../ui';
import { figure } from '../words';

export function LoadMeter({
  label,
  load,
  capacity,
}: {
  label: string;
  load: number;
  capacity: number;
}): ReactNode {
  const valueText = `${figure(load)} of ${figure(capacity)}`;
  return (
    <Meter
      label={label}
      value={load}
      max={capacity}
      valueText={valueText}
      tone={load > capacity ? 'bad' : 'accent'}
    />
  );
}
