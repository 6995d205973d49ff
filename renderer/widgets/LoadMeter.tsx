import type { ReactNode } from 'react';
import { formatNumber } from '#shared/core';
import { Meter } from '../ui';

export function LoadMeter({
  label,
  load,
  capacity,
}: {
  label: string;
  load: number;
  capacity: number;
}): ReactNode {
  const valueText = `${formatNumber(load, 2)} of ${formatNumber(capacity)}`;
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
