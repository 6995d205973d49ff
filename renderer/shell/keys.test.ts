import { expect, it } from 'vitest';
import { acceleratorOf } from './keys';

const press = (key: string, held = {}) =>
  acceleratorOf({ key, code: '', ctrlKey: false, metaKey: false, shiftKey: false, altKey: false, ...held });

it('reads a letter in either case, and a sign that needs Shift', () => {
  expect([press('t'), press('T'), press('?', { shiftKey: true })]).toEqual(['T', 'T', '?']);
});

it('takes no letter for itself while Ctrl, Cmd or Alt is held', () => {
  expect([
    press('c', { ctrlKey: true }),
    press('r', { metaKey: true }),
    press('t', { altKey: true }),
    press('Tab'),
  ]).toEqual(['CmdOrCtrl+C', 'CmdOrCtrl+R', undefined, 'TAB']);
});

it('tells undo from redo on every platform', () => {
  expect(press('z', { ctrlKey: true })).toBe('CmdOrCtrl+Z');
  expect(press('z', { metaKey: true, shiftKey: true })).toBe('CmdOrCtrl+Shift+Z');
  expect(press('y', { ctrlKey: true })).toBe('CmdOrCtrl+Shift+Z');
});

it('goes by the letter on a Latin layout, and by the key’s place on another script’s', () => {
  expect(press('z', { ctrlKey: true, code: 'KeyY' })).toBe('CmdOrCtrl+Z');
  expect(press('е', { code: 'KeyT' })).toBe('T');
});
