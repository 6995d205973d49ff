import { z } from 'zod';
import type { Delta } from '../core';
import { type CampaignCopy, type CampaignHead, type Edits, editsSchema } from '../io/file';
import { pictureSchema } from '../model';

export const BACKUP_REASONS = ['routine', 'restore', 'migration', 'import', 'delete', 'found'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export const bytesSchema = z.instanceof(Uint8Array);

const id = z.string().min(1).max(200);
const { hash } = pictureSchema.shape;

/** Requests about the campaign folder. They name campaigns and backups, never paths. */
const fileRequests = {
  /** Waits behind no other request, so it tells a folder that is busy from one that has stalled. */
  touchFolder: z.object({}),
  listCampaigns: z.object({}),
  checkCampaign: z.object({ id }),
  readCampaign: z.object({ id }),
  saveCampaign: z.object({
    id,
    /** The file that this save builds on, or null where there is none yet. */
    base: editsSchema.nullable(),
    edits: editsSchema,
    /** What turns the campaign of `base` into this one. The service checks the result, and says what is wrong. */
    deltas: z.array(z.custom<Delta>()),
    entryCount: z.int().min(0),
    /** Only the journal pages that differ from those of `base`. */
    pages: z.array(z.object({ index: z.int().min(0), text: z.string() })),
  }),
  deleteCampaign: z.object({ id }),
  backUp: z.object({ id, reason: z.enum(['restore', 'import']) }),
  listBackups: z.object({ id }),
  readBackup: z.object({ id, backup: z.string().max(100) }),
  checkPictures: z.object({ hashes: z.array(hash) }),
  readPicture: z.object({ hash }),
  savePicture: z.object({ bytes: bytesSchema }),
  /** Removes the pictures that no file names and that came before a time. The store needs `keep`, but not `spare`. */
  tidyPictures: z.object({ keep: z.array(hash), spare: z.array(hash), cameBefore: z.number() }),
};

export interface Backup extends CampaignHead {
  backup: string;
  reason: BackupReason;
}

/** A damaged file that was set aside, and the backup that took its place. */
export interface Repair {
  fileName: string;
  /** What is wrong with it. */
  cause: string;
  setAsideAs: string;
  /** What its first line says that it held, if that much can be read. */
  damaged: CampaignHead | null;
  backup: CampaignHead | null;
}

export interface FiledCampaign extends CampaignHead {
  fileName: string;
  /** False while only the first line of the file has been read. */
  checkedWhole: boolean;
  /** A second file of a campaign has that campaign's id here, until it is first written. */
  copyOf?: string;
}

export interface FolderListing {
  folder: string;
  campaigns: FiledCampaign[];
  deleted: Backup[];
  /** In bytes. */
  largestFile: number;
  /** Files that were left untouched, such as those of a newer Waybook. */
  refused: { fileName: string; message: string }[];
  repairs: Repair[];
}

/** A fault of the disk or of a file, in words for the GM. */
export interface Failure {
  failure: string;
}

interface Answers {
  touchFolder: { reached: boolean };
  listCampaigns: FolderListing;
  /** `deleted` is what a campaign with no file held when it was deleted, if its last backup is sound. */
  checkCampaign: { edits: Edits | null; deleted?: Edits; repairs: Repair[] };
  readCampaign: CampaignCopy & { savedAt: string };
  /** Not saved means that the file is no longer `base`. */
  saveCampaign: { saved: false } | { saved: true; bytes: number; backupFailure?: string };
  deleteCampaign: { backup: string };
  backUp: { backup: string };
  listBackups: { backups: Backup[] };
  readBackup: CampaignCopy;
  /** Those of which the folder has a sound file. */
  checkPictures: { held: string[] };
  readPicture: { bytes: Uint8Array<ArrayBuffer> | null };
  savePicture: { hash: string };
  tidyPictures: { unneeded: string[] };
}

export type FileMethod = keyof typeof fileRequests;
export type FileRequest<M extends FileMethod> = z.infer<(typeof fileRequests)[M]>;
export type FileAnswer<M extends FileMethod> = Answers[M];

/** Requests and answers are plain JSON, or `bytes` alone. A call resolves with a `Failure`; only a broken transport rejects. */
export type FileCalls = {
  [M in FileMethod]: (request: FileRequest<M>) => Promise<FileAnswer<M> | Failure>;
};

/** The content type under which the browser host sends `bytes` as they are. */
export const BYTES_TYPE = 'application/octet-stream';

export function bytesIn(message: unknown): Uint8Array<ArrayBuffer> | undefined {
  const { bytes } = message as { bytes?: unknown };
  return bytes instanceof Uint8Array ? (bytes as Uint8Array<ArrayBuffer>) : undefined;
}

export const FILE_METHODS = Object.keys(fileRequests) as FileMethod[];

export function isFileMethod(name: string): name is FileMethod {
  return Object.hasOwn(fileRequests, name);
}

/** All that a transport needs: validates `payload`, throwing if it is malformed, and makes the call. */
export function callFiles(files: FileCalls, method: FileMethod, payload: unknown): Promise<unknown> {
  const call = files[method] as (request: unknown) => Promise<unknown>;
  return call(fileRequests[method].parse(payload));
}
