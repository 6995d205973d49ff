import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { checkPicture } from '#shared/io/file';
import { LARGEST_PICTURE } from '#shared/model';
import { fingerprintOf, namesIn, sweep, writeSafely } from './disk';
import { EXTENSION } from './names';

const NAME = /^([0-9a-f]{64})\.\w+$/;
/** Saves wait behind a search of the backups, so a long one is given up. */
const LONGEST_SEARCH_MS = 3000;

function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Takes from `hashes` those that a file names. It looks at bytes, so a damaged or newer file counts too. */
async function strikeOutNamed(path: string, hashes: Set<string>, signal: AbortSignal): Promise<void> {
  let tail = Buffer.alloc(0);
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20, signal })) {
    const bytes = Buffer.concat([tail, chunk as Buffer]);
    for (const hash of hashes)
      if (bytes.includes(hash) || bytes.includes(hash, 'utf16le')) hashes.delete(hash);
    if (hashes.size === 0) return;
    tail = bytes.subarray(-128);
  }
}

/** The pictures of every campaign in a campaign folder, each named by its hash. */
export class Pictures {
  private readonly folder: string;
  /** Whether each file held what its name says, by its fingerprint, so that it is checked once. */
  private readonly soundness = new Map<string, boolean>();

  constructor(private readonly campaignFolder: string) {
    this.folder = join(campaignFolder, 'Map pictures');
  }

  async held(hashes: string[]): Promise<string[]> {
    const held = [];
    for (const hash of hashes) if (await this.find(hash)) held.push(hash);
    return held;
  }

  async read(hash: string): Promise<Uint8Array<ArrayBuffer> | null> {
    const path = await this.find(hash);
    return path ? readFile(path) : null;
  }

  async save(bytes: Uint8Array): Promise<string> {
    const hash = hashOf(bytes);
    if (await this.find(hash)) return hash;
    await mkdir(this.folder, { recursive: true });
    await writeSafely(join(this.folder, `${hash}.${checkPicture(bytes).extension}`), bytes);
    return hash;
  }

  /**
   * Removes the pictures that came before `cameBefore` and that no file names, but for those to `keep`. Gives those,
   * and those of `spare` that nothing needs either. Throws, having removed nothing, unless every file can be read in time.
   */
  async tidy(keep: string[], spare: string[], cameBefore: number): Promise<string[]> {
    const files = await this.files();
    const unneeded = new Set([...spare, ...files.map(({ hash }) => hash)]);
    for (const hash of keep) unneeded.delete(hash);
    for (const { hash, path } of files) {
      const { mtimeMs, ctimeMs } = await stat(path);
      if (Math.max(mtimeMs, ctimeMs) > cameBefore) unneeded.delete(hash);
    }
    if (unneeded.size > 0) await this.strikeOutNeeded(unneeded);
    for (const { hash, path } of files) if (unneeded.has(hash)) await rm(path, { force: true });
    await sweep(this.folder);
    return [...unneeded];
  }

  private async strikeOutNeeded(hashes: Set<string>): Promise<void> {
    const signal = AbortSignal.timeout(LONGEST_SEARCH_MS);
    const names = await readdir(this.campaignFolder, { recursive: true });
    // iCloud leaves such a stand-in for a file that it has taken off the disk.
    if (names.some((name) => name.endsWith(`${EXTENSION}.icloud`))) hashes.clear();
    for (const name of names.filter((each) => each.toLowerCase().includes(EXTENSION))) {
      const path = join(this.campaignFolder, name);
      if (hashes.size > 0 && (await stat(path)).isFile()) await strikeOutNamed(path, hashes, signal);
    }
  }

  private async files(): Promise<{ hash: string; path: string }[]> {
    return (await namesIn(this.folder)).flatMap((name) => {
      const hash = NAME.exec(name)?.[1];
      return hash ? { hash, path: join(this.folder, name) } : [];
    });
  }

  /** A damaged picture counts as none, so that a sound one takes its place. */
  private async find(hash: string): Promise<string | undefined> {
    for (const { path } of (await this.files()).filter((file) => file.hash === hash)) {
      const fingerprint = await fingerprintOf(path);
      if (!fingerprint) continue;
      const key = `${path} ${fingerprint}`;
      const isSound =
        this.soundness.get(key) ??
        ((await stat(path)).size <= LARGEST_PICTURE && hashOf(await readFile(path)) === hash);
      this.soundness.set(key, isSound);
      if (isSound) return path;
    }
    return undefined;
  }
}
