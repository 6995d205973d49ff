import { type ImageMeta, imageMeta } from 'image-meta';
import { LARGEST_PICTURE, LONGEST_PICTURE_SIDE, type Picture } from '../../model';
import { inMegabytes } from './size';

const TYPES: Record<string, Picture['type']> = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };

export const PICTURE_EXTENSIONS = [...Object.keys(TYPES), 'jpeg'];

export const DAMAGED_PICTURE = 'It is damaged, or is not a PNG, JPEG or WebP picture.';

/** Throws for a picture of too many bytes, which can be told without reading it. */
export function mustBeSmallEnough(byteCount: number): void {
  if (byteCount <= LARGEST_PICTURE) return;
  throw new Error(
    `It is ${inMegabytes(byteCount)}, and a picture can be ${inMegabytes(LARGEST_PICTURE)} at most. Saving it as a JPEG or WebP makes it smaller.`,
  );
}

function headerOf(bytes: Uint8Array): ImageMeta {
  try {
    return imageMeta(bytes);
  } catch {
    throw new Error(DAMAGED_PICTURE);
  }
}

/** Reads only a picture's header. Throws, in words for the GM, for one that Waybook does not take. */
export function checkPicture(bytes: Uint8Array): { type: Picture['type']; extension: string } {
  mustBeSmallEnough(bytes.length);
  const { type: extension = '', width, height } = headerOf(bytes);
  const type = TYPES[extension];
  if (!type)
    throw new Error(`Its format is ${extension.toUpperCase()}. Save it as a PNG, JPEG or WebP first.`);
  if (Math.max(width, height) > LONGEST_PICTURE_SIDE) {
    const [wide, high, most] = [width, height, LONGEST_PICTURE_SIDE].map((side) => side.toLocaleString('en'));
    throw new Error(`It is ${wide} by ${high} pixels, and a picture can be ${most} a side at most.`);
  }
  return { type, extension };
}
