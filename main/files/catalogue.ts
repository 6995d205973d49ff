import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { FiledCampaign, FolderListing, Repair } from '#shared/host';
import { type CampaignFile, type CampaignHead, type Edits, headOf, type Unreadable } from '#shared/io/file';
import { Backups, copySafely } from './backups';
import { separateCopies } from './copies';
import { failureOf, fingerprintOf, move, namesIn } from './disk';
import { EXTENSION, safeFileName, tagInName, tagOf, timeInName } from './names';
import { Pictures } from './pictures';
import { readHead, readWhole } from './reader';

const SETTLE_MS = 1000;

export interface Loaded {
  fileName: string;
  copyOf?: string;
  fingerprint: string;
  file: CampaignFile;
}

interface Seen {
  fingerprint: string;
  head: CampaignHead | Unreadable;
  checkedWhole: boolean;
}

/** Knows which file holds which campaign, and sets damaged files aside. It reads a file only when it changes. */
export class Catalogue {
  private readonly seen = new Map<string, Seen>();
  private repairs: Repair[] = [];
  /** The campaign in play stays in memory, so that a save needs only what changed. */
  private loaded: Loaded | undefined;

  readonly pictures: Pictures;

  constructor(readonly folder: string) {
    this.pictures = new Pictures(folder);
  }

  /** Those made since the last call. */
  takeRepairs(): Repair[] {
    const { repairs } = this;
    this.repairs = [];
    return repairs;
  }

  async scan(): Promise<Pick<FolderListing, 'campaigns' | 'refused'>> {
    const campaigns: FiledCampaign[] = [];
    const refused = [];
    for (const fileName of await namesIn(this.folder)) {
      if (!fileName.toLowerCase().endsWith(EXTENSION) || fileName.startsWith('.')) continue;
      const head = await this.headOf(fileName).catch((error: unknown) => ({
        message: failureOf(error).failure,
      }));
      const checkedWhole = this.seen.get(fileName)?.checkedWhole ?? false;
      if (head && 'message' in head) refused.push({ fileName, message: head.message });
      else if (head) campaigns.push({ ...head, fileName, checkedWhole });
    }
    return { campaigns: separateCopies(campaigns), refused };
  }

  /** The edits in a campaign's file once all of it has been checked, or null where it has no file. */
  async editsOf(id: string): Promise<Edits | null> {
    const listed = await this.find(id);
    if (listed?.checkedWhole) return listed.edits;
    return (await this.load(id))?.file.edits ?? null;
  }

  async load(id: string): Promise<Loaded | undefined> {
    const listed = await this.find(id);
    const seen = listed && this.seen.get(listed.fileName);
    if (!listed || !seen) return undefined;
    const { fileName, copyOf } = listed;
    const { fingerprint } = seen;
    if (
      seen.checkedWhole &&
      this.loaded?.fingerprint === fingerprint &&
      this.loaded.file.campaign.id === id
    ) {
      return { ...this.loaded, fileName, copyOf };
    }
    // An export that was put in the folder becomes a plain file at its first save.
    const file = await readWhole(join(this.folder, fileName), (picture) => this.pictures.save(picture));
    if ('fault' in file) {
      if (file.fault !== 'damaged') throw new Error(`${fileName} was left as it is. ${file.message}`);
      await this.repair(fileName, fingerprint, tagOf(id), file.message);
      return this.load(id);
    }
    const head = { ...headOf(file, file.savedAt), id: 'fault' in seen.head ? id : seen.head.id };
    this.seen.set(fileName, { fingerprint, head, checkedWhole: true });
    const campaign = { ...file.campaign, id, name: copyOf ? listed.name : file.campaign.name };
    this.loaded = { fileName, copyOf, fingerprint, file: { ...file, campaign } };
    return this.loaded;
  }

  /** Notes a file that was just written, to spare reading it back. */
  async remember(fileName: string, file: CampaignFile): Promise<void> {
    const path = join(this.folder, fileName);
    const fingerprint = await fingerprintOf(path);
    const head = await readHead(path);
    // The other host may have replaced it already.
    if (!fingerprint || 'fault' in head || JSON.stringify(head.edits) !== JSON.stringify(file.edits)) return;
    this.seen.set(fileName, { fingerprint, head, checkedWhole: true });
    this.loaded = { fileName, fingerprint, file };
  }

  private async find(id: string): Promise<FiledCampaign | undefined> {
    const { campaigns, refused } = await this.scan();
    const barred = refused.find(({ fileName }) => tagInName(fileName) === tagOf(id));
    if (barred) throw new Error(`${barred.fileName} was left as it is. ${barred.message}`);
    return campaigns.find((campaign) => campaign.id === id);
  }

  private async headOf(fileName: string): Promise<CampaignHead | Unreadable | undefined> {
    const path = join(this.folder, fileName);
    const fingerprint = await fingerprintOf(path);
    if (!fingerprint) return undefined;
    const known = this.seen.get(fileName);
    if (known?.fingerprint === fingerprint) return known.head;
    const head = await readHead(path);
    // Without a tag it may never have been a campaign, so it is not Waybook's to move.
    const tag = tagInName(fileName);
    if (tag && 'fault' in head && head.fault === 'damaged') {
      await this.repair(fileName, fingerprint, tag, head.message);
      return this.headOf(fileName);
    }
    this.seen.set(fileName, { fingerprint, head, checkedWhole: false });
    return head;
  }

  /** Does nothing if the file has changed since it was found damaged. */
  private async repair(fileName: string, fingerprint: string, tag: string, cause: string): Promise<void> {
    const path = join(this.folder, fileName);
    const setAsideAs = join('Damaged', `${timeInName(new Date())} ${safeFileName(fileName)}`);
    // A file that another program is still copying in looks cut short.
    const [backup] = await Promise.all([new Backups(this.folder, tag).lastGood(), setTimeout(SETTLE_MS)]);
    if ((await fingerprintOf(path)) !== fingerprint) return;
    const head = await readHead(path);
    await mkdir(join(this.folder, 'Damaged'), { recursive: true });
    await move(path, join(this.folder, setAsideAs));
    const damaged = 'fault' in head ? null : head;
    this.repairs.push({ fileName, cause, setAsideAs, damaged, backup: backup?.head ?? null });
    if (backup) await copySafely(backup.path, path);
  }
}
