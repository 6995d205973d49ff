import { DAMAGED_PICTURE, describePicture, mustBeSmallEnough } from '#shared/io/file';
import type { Picture } from '#shared/model';
import type { Context } from './context';

async function hashOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function show({ state }: Context, hash: string, found: Blob | 'missing'): void {
  state.setState(({ pictures }) => ({ pictures: { ...pictures, [hash]: found } }));
}

/** A sound header does not tell a whole picture from one that was cut short. */
async function mustDecode(blob: Blob): Promise<void> {
  const corner = await createImageBitmap(blob, 0, 0, 1, 1).catch(() => undefined);
  if (!corner) throw new Error(DAMAGED_PICTURE);
  corner.close();
}

export async function keepPicture(context: Context, given: Blob): Promise<Picture> {
  mustBeSmallEnough(given.size);
  const bytes = new Uint8Array(await given.arrayBuffer());
  const described = describePicture(bytes);
  // A dropped file's own blob would change or vanish with the file.
  const blob = new Blob([bytes], { type: described.type });
  const [hash] = await Promise.all([hashOf(bytes), mustDecode(blob)]);
  await context.vault.putPicture(hash, blob);
  show(context, hash, blob);
  return { hash, ...described };
}

export async function findPicture(context: Context, hash: string): Promise<Blob | 'missing'> {
  const known = context.state.getState().pictures[hash];
  if (known) return known;
  const found = (await context.vault.picture(hash)) ?? 'missing';
  show(context, hash, found);
  return found;
}
