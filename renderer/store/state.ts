import type { Backup, FolderListing } from '#shared/host';
import type { CampaignHead } from '#shared/io/file';
import type { Entry } from '#shared/model';
import type { Command } from '#shared/play';
import type { History, Version } from './vault';
import type { Viewed } from './viewed';

/** An entry with its place in the journal, from 0. An undo frees the last places for use again. */
export type StoredEntry = Entry & { seq: number };

export interface LastStep {
  command: Command;
  label: string;
  entries: StoredEntry[];
}

/** The open campaign as the screen has it, which may be a few commits ahead of the store. */
export interface Sitting extends Version, History {
  /** The end of the journal, as far back as has been loaded. */
  entries: StoredEntry[];
  lastStep: LastStep | null;
  /** The campaign's JSON is no longer than this, which is known without measuring it. */
  mostSize: number;
}

export interface StorageNotice {
  tone: 'info' | 'warn' | 'bad';
  title: string;
  text: string;
}

export interface Work {
  label: string;
  /** From 0 to 1, where it is known. */
  done?: number;
  cancel?: () => void;
  /** A command that is still being carried out. No other is taken meanwhile. */
  isPlay?: true;
}

/** An import of a campaign that is already here. */
export interface Clash {
  held: CampaignHead;
  incoming: CampaignHead;
  answer: (choice: 'replace' | 'keepBoth' | 'cancel') => void;
}

export interface State {
  started: boolean;
  sitting: Sitting | null;
  viewed: Viewed;
  /** Changes that the store has yet to commit. */
  pending: number;
  /** Why the working copies last only as long as the window, if so. */
  storeTrouble: 'newer' | 'unreadable' | null;
  /** Why the campaign folder is out of date, by campaign id. */
  fileTrouble: Record<string, string>;
  /** The open campaign's revision in its file, as last seen. */
  filedRevision: number;
  folder: string;
  /** Most recently played first. */
  campaigns: CampaignHead[];
  deleted: Backup[];
  refused: FolderListing['refused'];
  /** The pictures that this window has looked for, by hash. */
  pictures: Record<string, Blob | 'missing'>;
  notices: StorageNotice[];
  work: Work | null;
  clash: Clash | null;
}

export const INITIAL_STATE: State = {
  started: false,
  sitting: null,
  viewed: {},
  pending: 0,
  storeTrouble: null,
  fileTrouble: {},
  filedRevision: 0,
  folder: '',
  campaigns: [],
  deleted: [],
  refused: [],
  pictures: {},
  notices: [],
  work: null,
  clash: null,
};
