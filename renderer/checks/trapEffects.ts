import type { TrapKind } from '#shared/model';

export const TRAP_EFFECT_OPTIONS: { value: TrapKind['effect']; label: string }[] = [
  { value: null, label: 'Nothing more' },
  { value: 'alarm', label: 'Raises the alarm' },
  { value: 'held', label: 'Holds its victim' },
  { value: 'prone', label: 'Leaves prone' },
];
