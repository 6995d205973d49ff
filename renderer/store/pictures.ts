import { checkPicture, DAMAGED_PICTURE, mustBeSmallEnough } from '#shared/io/file';
import type { Picture } from '#shared/model';
import { type Context, must } from './context';

type Bytes = Uint8Array<ArrayBuffer>;

/** A picture may come before what needs it: from a program that syncs the folder, or while a dialog is open. */
const GRACE_MS = 24 * 60 * 60_000;

export async function hashOf(bytes: Bytes): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A dropped file's own blob would vanish with the file, and the store's with the store. */
function blobOf(bytes: Bytes): Blob {
  return new Blob([bytes], { type: checkPicture(bytes).type });
}

function show({ state }: Context, hash: string, found: Blob | 'missing'): Blob | 'missing' {
  const known = state.getState().pictures[hash];
  if (known instanceof Blob || known === found) return known;
  state.setState(({ pictures }) => ({ pictures: { ...pictures, [hash]: found } }));
  return found;
}

/** From this window or the store. A damaged one is dropped, so that the folder's takes its place. */
async function heldHere({ state, vault }: Context, hash: string): Promise<Blob | undefined> {
  const known = state.getState().pictures[hash];
  if (known instanceof Blob) return known;
  const stored = await vault.pictures.get(hash);
  if (!stored) return undefined;
  const bytes = new Uint8Array(await stored.arrayBuffer().catch(() => new ArrayBuffer()));
  if ((await hashOf(bytes)) === hash) return blobOf(bytes);
  await vault.pictures.remove([hash]);
  return undefined;
}

async function heldInFolder({ host }: Context, hash: string): Promise<Blob | undefined> {
  const { bytes } = await must(host.readPicture({ hash }));
  return bytes ? blobOf(bytes) : undefined;
}

/** Either the store or the folder will do: `levelPictures` gives it to the other. */
export async function storePicture(context: Context, hash: string, bytes: Bytes): Promise<void> {
  const blob = blobOf(bytes);
  await context.vault.pictures.put(hash, blob).catch(() => must(context.host.savePicture({ bytes })));
  show(context, hash, blob);
}

/** As it is shown, and so after a photograph's rotation. Only decoding tells a whole picture from one cut short. */
async function measure(blob: Blob): Promise<Pick<Picture, 'width' | 'height'>> {
  const bitmap = await createImageBitmap(blob).catch(() => undefined);
  if (!bitmap) throw new Error(DAMAGED_PICTURE);
  const { width, height } = bitmap;
  bitmap.close();
  return { width, height };
}

export async function keepPicture(context: Context, given: Blob): Promise<Picture> {
  mustBeSmallEnough(given.size);
  const bytes = new Uint8Array(await given.arrayBuffer());
  const { type } = checkPicture(bytes);
  const [hash, size] = await Promise.all([hashOf(bytes), measure(given)]);
  await storePicture(context, hash, bytes);
  return { hash, type, ...size };
}

export async function findPicture(context: Context, hash: string): Promise<Blob | 'missing'> {
  const found =
    (await heldHere(context, hash).catch(() => undefined)) ??
    (await heldInFolder(context, hash).catch(() => undefined));
  return show(context, hash, found ?? 'missing');
}

/** Gives each picture to whichever of the store and the folder lacks it. Must run in the `filing` queue. */
export async function levelPictures(context: Context, hashes: string[]): Promise<void> {
  if (hashes.length === 0) return;
  const { host, vault, state } = context;
  const [{ held: filed }, stored] = await Promise.all([
    must(host.checkPictures({ hashes })),
    vault.pictures.hashes(),
  ]);
  for (const hash of hashes) {
    const [isFiled, isStored] = [filed.includes(hash), stored.includes(hash)];
    const isMissed = state.getState().pictures[hash] === 'missing';
    if (isFiled && isStored && !isMissed) continue;
    const blob = (await heldHere(context, hash)) ?? (isFiled && (await heldInFolder(context, hash)));
    if (!blob) continue;
    if (isMissed) show(context, hash, blob);
    if (!isFiled) await must(host.savePicture({ bytes: new Uint8Array(await blob.arrayBuffer()) }));
    // A store with no room for a picture can still keep campaigns, and the folder has it.
    if (!isStored) await vault.pictures.put(hash, blob).catch(() => undefined);
  }
}

/** Levels those that only undo steps, backups and closed campaigns need too. */
export async function levelAllPictures(context: Context): Promise<void> {
  const [stored, heads] = await Promise.all([context.vault.pictures.hashes(), context.vault.heads()]);
  await levelPictures(context, [...new Set([...stored, ...heads.flatMap(({ picture }) => picture ?? [])])]);
}

/** Removes the pictures that no campaign, undo step or backup needs. Must run in the `filing` queue. */
export async function tidyPictures({ vault, host }: Context): Promise<void> {
  // A store that could not be opened may hold anything.
  if (!vault.durable) return;
  const cameBefore = Date.now() - GRACE_MS;
  const [spare, stored, heads] = await Promise.all([
    vault.pictures.spare(cameBefore),
    vault.pictures.hashes(),
    vault.heads(),
  ]);
  const keep = [
    ...stored.filter((hash) => !spare.includes(hash)),
    ...heads.flatMap(({ picture }) => picture ?? []),
  ];
  const { unneeded } = await must(host.tidyPictures({ keep, spare, cameBefore }));
  await vault.pictures.remove(unneeded, cameBefore);
}
