import { randomUUID } from 'node:crypto';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import type { Failure, PickedFile } from '#shared/host';
import { MAX_FILE_BYTES, tooLarge } from '#shared/io/file';

const TEMPORARY = /^\.waybook-[0-9a-f-]{36}\.tmp$/;
const ABANDONED_AFTER_MS = 10 * 60_000;

const PLAIN_WORDS: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EFBIG: 'The disk has no room for a file this large.',
  EACCES: 'Waybook is not allowed to use the folder.',
  EPERM: 'Waybook is not allowed to use the folder.',
  EROFS: 'The disk is read-only.',
  EBUSY: 'Another program is holding the file.',
  ENOENT: 'The file or its folder is no longer there.',
  ENOTDIR: 'A file stands where the folder should be.',
  EEXIST: 'A file stands where the folder should be.',
  EISDIR: 'A folder stands where the file should be.',
  ENAMETOOLONG: 'The path of the file is too long.',
  ETIMEDOUT: 'The folder is not answering.',
  EIO: 'The disk reported a fault.',
};

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function failureOf(error: unknown): Failure {
  const code = codeOf(error);
  if (code) return { failure: PLAIN_WORDS[code] ?? `The system reported a fault (${code}).` };
  return { failure: error instanceof Error ? error.message : String(error) };
}

/** Undefined where the path does not exist. Any other fault is thrown, so that it never passes for that. */
export async function ifPresent<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export async function namesIn(folder: string): Promise<string[]> {
  return ((await ifPresent(readdir(folder))) ?? []).sort();
}

/** Changes whenever the file does. */
export async function fingerprintOf(path: string): Promise<string | undefined> {
  const stats = await ifPresent(stat(path));
  return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : undefined;
}

export async function haveSameBytes(one: string, other: string): Promise<boolean> {
  if ((await stat(one)).size !== (await stat(other)).size) return false;
  return (await readFile(one)).equals(await readFile(other));
}

/** On Windows a virus scanner or sync program may hold a file for a moment. */
export function move(from: string, to: string): Promise<void> {
  return stubborn.retry.rename({ timeout: 2000 })(from, to);
}

/**
 * Replaces `path` only with a whole file that has reached the disk. `mayReplace` has the last word, just
 * before the swap. Resolves with whether the file was replaced.
 */
export async function writeSafely(
  path: string,
  content: string | Uint8Array | Iterable<string> | AsyncIterable<Uint8Array>,
  mayReplace?: () => Promise<boolean>,
): Promise<boolean> {
  const temporary = join(dirname(path), `.waybook-${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, content, { flush: true });
    if (mayReplace && !(await mayReplace())) return false;
    await move(temporary, path);
    return true;
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Removes what writes left behind when their process was killed. */
export async function sweep(folder: string): Promise<void> {
  for (const name of (await namesIn(folder)).filter((each) => TEMPORARY.test(each))) {
    const stats = await ifPresent(stat(join(folder, name)));
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS)
      await rm(join(folder, name), { force: true });
  }
}

export async function readPickedFile(path: string): Promise<PickedFile | Failure> {
  const name = basename(path);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { failure: `${name} is not a file.` };
    if (stats.size > MAX_FILE_BYTES) return { failure: tooLarge(name) };
    return { name, bytes: await readFile(path) };
  } catch (error) {
    return { failure: `${name} could not be read. ${failureOf(error).failure}` };
  }
}
