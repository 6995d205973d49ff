import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withBestiary } from '../../testing/large';
import { jsonInPieces, sizeOf } from './size';

test('pieces and sizes agree with JSON.stringify', () => {
  const agree = (value) => {
    const text = JSON.stringify(value);
    expect([...jsonInPieces(value)].join('')).toBe(text);
    expect(sizeOf(value)).toBe(text.length);
  };
  fc.assert(fc.property(fc.jsonValue(), agree), { seed: 14 });
  agree(withBestiary(200, 20));
});
