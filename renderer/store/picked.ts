import type { Failure, PickedFile } from '#shared/host';
import { type Contents, MAX_FILE_BYTES, NOT_UTF8, tooLarge, unbundle } from '#shared/io/file';

/** A file that was picked or dropped. One over the limit is refused unread. */
export async function readPicked(file: File): Promise<PickedFile | Failure> {
  if (file.size > MAX_FILE_BYTES) return { failure: tooLarge(file.name) };
  return file.arrayBuffer().then(
    (buffer) => ({ name: file.name, bytes: new Uint8Array(buffer) }),
    () => ({ failure: `${file.name} could not be read.` }),
  );
}

/** The text of a campaign or pack, and the picture that it carries. Throws in words for the GM. */
export function contentsOf({ bytes }: PickedFile): { text: string } & Pick<Contents, 'picture'> {
  const contents = unbundle(bytes);
  if ('fault' in contents) throw new Error(contents.message);
  try {
    return {
      text: new TextDecoder('utf-8', { fatal: true }).decode(contents.json),
      picture: contents.picture,
    };
  } catch {
    throw new Error(NOT_UTF8);
  }
}
