import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { refusePast, Unreadable } from './limits';
import { sheetsOf } from './workbook';

/** What a reader takes: a whole text file, or one sheet of a workbook. */
export interface OpenedText {
  /** The file's name or the sheet's, with an extension that tells the reader its form. */
  fileName: string;
  sheet?: string;
  text: string;
}

export type Opened = { texts: OpenedText[] } | { needsEncoding: true } | { failure: string };

export interface BroughtFile {
  name: string;
  size: number;
  arrayBuffer: () => Promise<ArrayBuffer>;
}

async function smallBytesOf(file: BroughtFile): Promise<Uint8Array> {
  refusePast('bytes', file.size, 'bytes');
  return new Uint8Array(await file.arrayBuffer());
}

/** A byte-order mark settles the encoding. Without one it is UTF-8, unless the GM has chosen `encoding`. */
export async function openFile(
  file: BroughtFile,
  encoding?: string,
  bytesOf = smallBytesOf,
): Promise<Opened> {
  try {
    const bytes = await bytesOf(file);
    if (/\.xls[xm]$/i.test(file.name)) return { texts: await sheetsOf(bytes, file.name) };
    if (/\.(?:xls|ods|numbers|docx?|odt|pdf)$/i.test(file.name))
      throw new Unreadable('This kind of file is not opened. Copy the table, or save it as .xlsx or CSV.');
    const text = legacyHookDecode(bytes, encoding);
    // Invalid bytes decode to U+FFFD, and UTF-16 with no mark passes for UTF-8 that is full of NULs.
    const isValid = !text.includes('\uFFFD') && !text.includes('\0');
    return isValid || encoding ? { texts: [{ fileName: file.name, text }] } : { needsEncoding: true };
  } catch (error) {
    return { failure: error instanceof Unreadable ? error.message : 'This file could not be read.' };
  }
}
