import type { Grid } from '#shared/model';
import type { Option } from '../../ui';

export const SHAPES: Option<Grid['shape']>[] = [
  { value: 'flat', label: 'Flat' },
  { value: 'pointed', label: 'Pointed' },
];

export const OFFSETS: Option<Grid['offset']>[] = [
  { value: 'odd', label: 'Odd' },
  { value: 'even', label: 'Even' },
];

export const OFFSET_LABELS = { flat: 'Lower columns', pointed: 'Indented rows' };
