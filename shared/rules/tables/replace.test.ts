import { expect, it } from 'vitest';
import { blankRow } from './blank';
import { inPlaceOf } from './rewrite';

it('keeps what the GM hung on a row that reads the same, and nothing of one that changed', () => {
  const exposure = { to: 'disease', id: 'fever', who: 'all' } as const;
  const row = (at: number, text: string, rest = {}) => ({ ...blankRow(at, at), text, ...rest });
  const old = {
    id: 'fen',
    name: 'Fen',
    die: 'd2',
    rows: [row(1, 'Midges', { exposure }), row(2, 'Mud', { exposure })],
  };
  const table = { id: 'new', name: 'Fen', die: 'd2', rows: [row(1, 'Herons'), row(2, 'Midges')] };
  expect(inPlaceOf(old, table)).toEqual({
    ...table,
    id: 'fen',
    rows: [row(1, 'Herons'), row(2, 'Midges', { exposure })],
  });
});

it('keeps the temper that the GM gave a row', () => {
  const row = blankRow(1, 1, { text: 'Starving wolves' });
  const table = { id: 'fen', name: 'Fen', die: '1', rows: [row] };
  const old = { ...table, rows: [{ ...row, temper: 'hostile' as const }] };
  expect(inPlaceOf(old, table)).toEqual(old);
});
