import type { Failure, PickedFile } from '#shared/host';
import { MAX_FILE_BYTES, NOT_UTF8, tooLarge } from '#shared/io/file';

/** A file that was picked or dropped. One over the limit is refused unread. */
export async function readPicked(file: File): Promise<PickedFile | Failure> {
  if (file.size > MAX_FILE_BYTES) return { failure: tooLarge(file.name) };
  return file.arrayBuffer().then(
    (buffer) => ({ name: file.name, bytes: new Uint8Array(buffer) }),
    () => ({ failure: `${file.name} could not be read.` }),
  );
}

export function textOf({ bytes }: PickedFile): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF8);
  }
}
