import { unzipSync, zipSync } from 'fflate';
import type { Unreadable } from './migrations';
import { checkPicture, PICTURE_EXTENSIONS } from './picture';
import { inMegabytes, MAX_FILE_BYTES } from './size';

/** What a campaign or pack file holds. */
export interface Contents {
  json: Uint8Array;
  picture?: Uint8Array<ArrayBuffer>;
}

/** A file that carries a picture is a zip. Nothing is compressed: the picture is already, and the GM is waiting. */
export function bundle(json: Uint8Array, hash: string, picture: Uint8Array): Uint8Array<ArrayBuffer> {
  const files = { 'waybook.json': json, [`${hash}.${checkPicture(picture).extension}`]: picture };
  return zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

/** Passes over the hidden files that macOS adds when it zips a folder. */
function named(names: string[], extensions: string[]): string | undefined {
  return names.find(
    (name) => !/(^|\/)\./.test(name) && extensions.some((each) => name.toLowerCase().endsWith(`.${each}`)),
  );
}

function unzip(bytes: Uint8Array): Contents | Unreadable {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_FILE_BYTES) {
    const message = `Unpacked, it is ${inMegabytes(size)}, and ${inMegabytes(MAX_FILE_BYTES)} is the most that Waybook opens.`;
    return { fault: 'large', message };
  }
  const wanted = [named(names, ['json']), named(names, PICTURE_EXTENSIONS)];
  const files = unzipSync(bytes, { filter: ({ name }) => wanted.includes(name) });
  const [json, picture] = wanted.map((name) => (name ? (files[name] as Uint8Array<ArrayBuffer>) : undefined));
  return json ? { json, picture } : { fault: 'damaged', message: 'It is not a Waybook campaign or pack.' };
}

/** Opens a file whether or not it carries a picture. */
export function unbundle(bytes: Uint8Array): Contents | Unreadable {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return { json: bytes };
  try {
    return unzip(bytes);
  } catch {
    return { fault: 'damaged', message: 'It is damaged or cut short.' };
  }
}
