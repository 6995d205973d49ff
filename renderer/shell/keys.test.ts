import { expect, it } from 'vitest';
import { APP_COMMANDS } from '#shared/host';
import { commandForKey } from './keys';

const press = (key: string, held = {}) =>
  commandForKey({ key, code: '', ctrlKey: false, metaKey: false, shiftKey: false, altKey: false, ...held });

it('gives no two commands one key', () => {
  const keys = APP_COMMANDS.flatMap((command) => command.key ?? []);
  expect(new Set(keys).size).toBe(keys.length);
});

it('reads a letter in either case, and a sign that needs Shift', () => {
  expect([press('t'), press('T'), press('?', { shiftKey: true })]).toEqual([
    'travelDay',
    'travelDay',
    'keys',
  ]);
});

it('leaves copying and the system’s keys alone', () => {
  expect([
    press('c', { ctrlKey: true }),
    press('r', { metaKey: true }),
    press('t', { altKey: true }),
    press('Tab'),
  ]).toEqual([undefined, undefined, undefined, undefined]);
});

it('tells undo from redo on every platform', () => {
  expect(press('z', { ctrlKey: true })).toBe('undo');
  expect(press('z', { metaKey: true, shiftKey: true })).toBe('redo');
  expect(press('y', { ctrlKey: true })).toBe('redo');
});

it('goes by the letter on a Latin layout, and by the key’s place on another script’s', () => {
  expect(press('z', { ctrlKey: true, code: 'KeyY' })).toBe('undo');
  expect(press('е', { code: 'KeyT' })).toBe('travelDay');
});
