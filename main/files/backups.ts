import { mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Backup, BACKUP_REASONS, type BackupReason } from '#shared/host';
import { type CampaignFile, type CampaignHead, type Edits, headOf } from '#shared/io/file';
import { haveSameBytes, namesIn, sweep, writeSafely } from './disk';
import { EXTENSION, tagOf, timeInName } from './names';
import { readHead, readWhole } from './reader';
import { backupIsDue, type Dated, expired } from './retention';

const NAME = /^(\d+) (\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z) (\w+)\.waybook$/;

export async function copySafely(from: string, to: string): Promise<void> {
  const source = await open(from);
  await writeSafely(to, source.createReadStream({ autoClose: false })).finally(() => source.close());
}

/**
 * One campaign's backups: whole campaign files, named by number and by when and why they were taken. The
 * number gives their order, since clocks jump and differ between computers.
 */
export class Backups {
  private readonly folder: string;

  constructor(
    campaignFolder: string,
    private readonly tag: string,
  ) {
    this.folder = join(campaignFolder, 'Backups', tag);
  }

  static async tagsIn(campaignFolder: string): Promise<string[]> {
    return (await namesIn(join(campaignFolder, 'Backups'))).filter((name) => /^[0-9a-f]{10}$/.test(name));
  }

  private async newestFirst(): Promise<(Dated & { name: string; number: number })[]> {
    const backups = (await namesIn(this.folder)).toReversed().flatMap((name) => {
      const [, number, hour, minute, second, word] = NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((each) => each === word);
      const time = Date.parse(`${hour}:${minute}:${second}`);
      return reason ? [{ name, number: Number(number), reason, time }] : [];
    });
    return backups.sort((a, b) => b.number - a.number);
  }

  /** A stray file here must never speak for another campaign. */
  private isOwn({ id }: { id: string }): boolean {
    return tagOf(id) === this.tag;
  }

  pathOf(backup: string): string {
    return join(this.folder, backup);
  }

  async isDue(): Promise<boolean> {
    return backupIsDue((await this.newestFirst())[0], Date.now());
  }

  /** `path` must be a checked file. Old backups go only once the new one is on the disk. */
  async take(path: string, reason: BackupReason): Promise<string> {
    const [newest] = await this.newestFirst();
    const number = String((newest?.number ?? 0) + 1).padStart(5, '0');
    const name = `${number} ${timeInName(new Date())} ${reason}${EXTENSION}`;
    await mkdir(this.folder, { recursive: true });
    await copySafely(path, join(this.folder, name));
    // A save that keeps failing backs up the same file at each try, which must not push out the others.
    if (
      newest?.reason === reason &&
      (await haveSameBytes(join(this.folder, newest.name), join(this.folder, name)))
    ) {
      await rm(join(this.folder, newest.name), { force: true });
    }
    for (const old of expired(await this.newestFirst())) {
      if (old.name !== name) await rm(join(this.folder, old.name), { force: true });
    }
    await sweep(this.folder);
    return name;
  }

  async list(most = Infinity): Promise<Backup[]> {
    const backups = [];
    for (const { name, reason } of await this.newestFirst()) {
      const head = await readHead(join(this.folder, name));
      if (!('fault' in head) && this.isOwn(head)) backups.push({ ...head, backup: name, reason });
      if (backups.length >= most) break;
    }
    return backups;
  }

  async read(name: string): Promise<CampaignFile> {
    const known = (await this.newestFirst()).some((backup) => backup.name === name);
    if (!known) throw new Error('That backup is no longer there.');
    const file = await readWhole(join(this.folder, name));
    if ('fault' in file) throw new Error(`That backup cannot be used. ${file.message}`);
    return file;
  }

  /** The backup may be about to be the only copy, so all of it is checked. */
  async editsWhenDeleted(): Promise<Edits | undefined> {
    const [newest] = await this.list(1);
    return newest?.reason === 'delete' ? (await this.read(newest.backup)).edits : undefined;
  }

  async lastGood(): Promise<{ path: string; head: CampaignHead } | undefined> {
    for (const { name } of await this.newestFirst()) {
      const path = join(this.folder, name);
      const file = await readWhole(path);
      if (!('fault' in file) && this.isOwn(file.campaign)) return { path, head: headOf(file, file.savedAt) };
    }
    return undefined;
  }
}
