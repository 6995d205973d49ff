import { expect, test, vi } from 'vitest';
import { MAX_FILE_BYTES } from '#shared/io/file';
import { readPicked } from './picked';

test('a picked file over the limit is refused unread', async () => {
  const arrayBuffer = vi.fn(async () => new ArrayBuffer(0));
  const pick = (size) => readPicked({ name: 'huge.waybook', size, arrayBuffer });
  expect((await pick(MAX_FILE_BYTES + 1)).failure).toContain('huge.waybook is larger than 200 MB');
  expect(arrayBuffer).not.toHaveBeenCalled();
  expect(await pick(MAX_FILE_BYTES)).toHaveProperty('bytes');
});
