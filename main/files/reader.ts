import { open, readFile, stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import {
  type CampaignFile,
  type CampaignHead,
  headOf,
  MAX_FILE_BYTES,
  NOT_UTF8,
  readCampaignFile,
  readHeadLine,
  tooLarge,
  unbundle,
  type Unreadable,
} from '#shared/io/file';

const HEAD_BYTES = 64 * 1024;

/** Checks all of a file. It pauses often, because Electron's windows wait while its main process is busy. */
export async function readWhole(
  path: string,
  keepPicture?: (bytes: Uint8Array) => Promise<unknown>,
): Promise<CampaignFile | Unreadable> {
  if ((await stat(path)).size > MAX_FILE_BYTES) return { fault: 'large', message: tooLarge('It') };
  const contents = unbundle(await readFile(path));
  if ('fault' in contents) return contents;
  if (contents.picture) await keepPicture?.(contents.picture);
  let text;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(contents.json);
  } catch {
    return { fault: 'damaged', message: NOT_UTF8 };
  }
  return readCampaignFile(text, { onProgress: () => setImmediate() });
}

/** Reads only the first line where it can, so a head says nothing of whether the rest is sound. */
export async function readHead(path: string): Promise<CampaignHead | Unreadable> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
  const head = readHeadLine(buffer.toString('utf8', 0, bytesRead).split('\n', 1).join(''));
  if (head) return head;
  const whole = await readWhole(path);
  return 'fault' in whole ? whole : headOf(whole, whole.savedAt);
}
