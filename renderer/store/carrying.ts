import { bundle, type Contents, inMegabytes, MAX_FILE_BYTES, tooLarge } from '#shared/io/file';
import type { WorldMap } from '#shared/model';
import { type Context, messageOf, must, notify } from './context';
import { findPicture, hashOf, storePicture } from './pictures';

// An export or a pack carries the picture of its map.

/** More than the zip's own records take. */
const WRAPPING = 1024;

/** Saves JSON with its map's picture, or alone if there is none. Resolves with whether the GM saved it. */
export async function saveCarrying(
  context: Context,
  name: string,
  json: Blob,
  map: WorldMap | null | undefined,
): Promise<boolean> {
  if (json.size > MAX_FILE_BYTES) throw new Error(tooLarge(name));
  const hash = map?.picture?.hash;
  const picture = hash && (await findPicture(context, hash));
  const fits = picture instanceof Blob && json.size + picture.size + WRAPPING <= MAX_FILE_BYTES;
  const content =
    hash && fits
      ? bundle(new Uint8Array(await json.arrayBuffer()), hash, new Uint8Array(await picture.arrayBuffer()))
      : await json.text();
  const { saved } = await must(context.host.saveFile({ name, content }));
  if (saved && hash && !fits) {
    const cause =
      picture === 'missing'
        ? 'The picture is missing here.'
        : `Together they would pass ${inMegabytes(MAX_FILE_BYTES)}.`;
    const text = `${cause} Dropping the same picture on Waybook will mend the map wherever the file is opened.`;
    notify(context, { tone: 'warn', title: `${name} was saved without its map’s picture`, text });
  }
  return saved;
}

/** Stores the picture that came with a map. One that was damaged on the way is left out, and so shows as missing. */
export async function keepCarried(
  context: Context,
  map: WorldMap | null | undefined,
  picture: Contents['picture'],
): Promise<void> {
  const hash = map?.picture?.hash;
  if (!hash || !picture || (await hashOf(picture)) !== hash) return;
  await storePicture(context, hash, picture).catch((error: unknown) => {
    throw new Error(`Its map’s picture could not be kept. ${messageOf(error)}`, { cause: error });
  });
}
