import { addToChecksum, type Delta, EMPTY_CHECKSUM, patchAll } from '#shared/core';
import {
  type CampaignCopy,
  compareEdits,
  type Edits,
  FORMAT_VERSION,
  headOf,
  PAGE_SIZE,
  pageCount,
  revisionOf,
} from '#shared/io/file';
import type { WholeCampaign, Entry } from '#shared/model';
import type { Database, DeltaRow, HeadRow, PageRow, Step } from './database';
import { PictureShelf } from './picture-shelf';
import type { Scribe } from './scribe';
import {
  carryOut,
  type Head,
  type Outcome,
  putSnapshot,
  putStep,
  rowsOf,
  type Snapshot,
  type StepWithBody,
  type Write,
} from './writes';

export interface Version {
  campaign: WholeCampaign;
  edits: Edits;
  entryCount: number;
}

export interface History {
  steps: Step[];
  stepsDone: number;
}

/** The JSON that undoes and redoes a step, for the steps that this window has made or has read from the store. */
export const stepBodies = new WeakMap<Step, string>();

/** One command, undo or redo. */
export interface Change extends Version {
  base: Edits;
  delta: Delta | undefined;
  /** New or amended entries, by their place in the journal. */
  written: Map<number, Entry>;
  stepsDone: number;
  newStep?: Step;
  /** The steps that the new one pushes out of the history. */
  dropped: Step[];
}

interface Assembled {
  /** Not yet checked. Null where it cannot be put together. */
  campaign: unknown;
  /** The snapshot that it was changed from, if that is just as it was stored. */
  sound?: WholeCampaign;
  /** The length of the snapshot and the deltas, which its own JSON cannot exceed. */
  mostSize: number;
}

export interface Stored extends Assembled {
  head: HeadRow;
  pages: PageRow[];
}

/** What a file of an earlier revision lacks. */
export interface Changes {
  head: HeadRow;
  deltas: Delta[];
  pages: PageRow[];
}

function deltasOf(rows: DeltaRow[]): Delta[] {
  return rows.flatMap(({ json }) => (JSON.parse(json) as Delta | null) ?? []);
}

/** The pages with written entries, and the last, which an undo may have shortened. */
function pagesTouched({ written, entryCount }: Change): number[] {
  const places = entryCount > 0 ? [...written.keys(), entryCount - 1] : [];
  return [...new Set(places.map((seq) => Math.floor(seq / PAGE_SIZE)))];
}

function linesWritten({ written, entryCount }: Change, page: number): (string | undefined)[] {
  const first = page * PAGE_SIZE;
  return Array.from({ length: Math.min(PAGE_SIZE, entryCount - first) }, (_, at) => {
    const entry = written.get(first + at);
    return entry && JSON.stringify(entry);
  });
}

function headFor(version: Version, stepsDone: number, savedAt = new Date().toISOString()): Head {
  const picture = version.campaign.world.map?.picture?.hash;
  return { ...headOf(version, savedAt), version: FORMAT_VERSION, stepsDone, picture };
}

function snapshotOf({ campaign }: Version): Snapshot {
  const json = JSON.stringify(campaign);
  return { json, checksum: addToChecksum(EMPTY_CHECKSUM, json) };
}

function withBody(step: Step): StepWithBody {
  return { ...step, json: stepBodies.get(step) ?? '' };
}

function writeOf(change: Change): Write {
  return {
    base: change.base,
    head: headFor(change, change.stepsDone),
    revision: revisionOf(change.edits),
    delta: JSON.stringify(change.delta ?? null),
    pages: pagesTouched(change).map((index) => ({ index, lines: linesWritten(change, index) })),
    pageCount: pageCount(change.entryCount),
    newStep: change.newStep && withBody(change.newStep),
    dropped: change.dropped.map(({ number }) => number),
  };
}

/** The working copies of campaigns, each a snapshot and the deltas since. Each method is one transaction. */
export class Vault {
  readonly pictures: PictureShelf;

  /** Until there is a worker for it, the vault carries out its own commits. */
  scribe: Scribe = (write) => carryOut(this.db, write);

  constructor(
    private readonly db: Database,
    /** False for the stand-in that lasts only as long as the window. */
    readonly durable: boolean,
  ) {
    this.pictures = new PictureShelf(db);
  }

  heads(): Promise<HeadRow[]> {
    return this.db.heads.toArray();
  }

  head(id: string): Promise<HeadRow | undefined> {
    return this.db.heads.get(id);
  }

  async lastOpen(): Promise<string | null> {
    return (await this.db.settings.get('lastOpen'))?.value ?? null;
  }

  async setLastOpen(value: string | null): Promise<void> {
    await this.db.settings.put({ key: 'lastOpen', value });
  }

  /** The pages from `first` up to, but without, `end`. */
  pages(id: string, first = 0, end = Infinity): Promise<PageRow[]> {
    return rowsOf(this.db.pages, id, first, end).toArray();
  }

  /** A campaign with its whole journal. */
  read(id: string): Promise<Stored | undefined> {
    return this.db.transaction('r', this.db.tables, async () => {
      const [head, assembled, pages] = await Promise.all([this.head(id), this.campaign(id), this.pages(id)]);
      return head && { head, ...assembled, pages };
    });
  }

  /** What has changed since `revision`. Where the deltas no longer reach back so far, one delta holds it all. */
  changesSince(id: string, revision: number): Promise<Changes | undefined> {
    return this.db.transaction('r', this.db.tables, async () => {
      const [head, rows, pages] = await Promise.all([
        this.head(id),
        rowsOf(this.db.deltas, id, revision + 1).toArray(),
        this.db.pages.where('[id+revision]').between([id, revision], [id, Infinity], false).toArray(),
      ]);
      if (!head) return undefined;
      const reach = rows.length === revisionOf(head.edits) - revision;
      return { head, pages, deltas: reach ? deltasOf(rows) : [{ to: (await this.campaign(id)).campaign }] };
    });
  }

  /** A campaign with the list of its steps and the pages that hold its last `recent` entries. */
  readForPlay(id: string, recent: number): Promise<(Stored & { steps: Step[] }) | undefined> {
    return this.db.transaction('r', this.db.tables, async () => {
      const head = await this.head(id);
      if (!head) return undefined;
      const [assembled, pages, steps] = await Promise.all([
        this.campaign(id),
        this.pages(id, Math.floor((head.entryCount - recent) / PAGE_SIZE)),
        rowsOf(this.db.history, id).toArray(),
      ]);
      return { head, ...assembled, pages, steps };
    });
  }

  /** Undefined if the store has moved on from `version`, as the number may then be another step's. */
  stepBody({ campaign: { id }, edits }: Version, { number }: Step): Promise<string | undefined> {
    return this.db.transaction('r', this.db.tables, async () => {
      const [head, body] = await Promise.all([this.head(id), this.db.stepBodies.get([id, number])]);
      return head && compareEdits(head.edits, edits) === 'same' ? body?.json : undefined;
    });
  }

  async commit(change: Change): Promise<Outcome> {
    const write = writeOf(change);
    const outcome = await this.scribe(write);
    return outcome === 'needsSnapshot' ? this.scribe({ ...write, snapshot: snapshotOf(change) }) : outcome;
  }

  /** Stores a whole campaign, unless what is held is no longer `expected` (null for nothing). */
  put(copy: CampaignCopy, expected: Edits | null, history?: History, savedAt?: string): Promise<boolean> {
    const { id } = copy.campaign;
    const revision = revisionOf(copy.edits);
    return this.db.transaction('rw', this.db.tables, async () => {
      if (!(await this.remove(id, expected))) return false;
      await putSnapshot(this.db, headFor(copy, history?.stepsDone ?? 0, savedAt), snapshotOf(copy));
      await Promise.all(history?.steps.map((step) => putStep(this.db, id, withBody(step))) ?? []);
      // A few pages at a time lets the window paint in between.
      for (let first = 0; first < copy.pages.length; first += 20) {
        const pages = copy.pages.slice(first, first + 20);
        await this.db.pages.bulkPut(pages.map((text, at) => ({ id, index: first + at, revision, text })));
      }
      return true;
    });
  }

  remove(id: string, expected: Edits | null): Promise<boolean> {
    return this.db.transaction('rw', this.db.tables, async () => {
      const head = await this.head(id);
      if (head && (!expected || compareEdits(head.edits, expected) !== 'same')) return false;
      await Promise.all([
        this.db.heads.delete(id),
        this.db.states.delete(id),
        ...[this.db.deltas, this.db.pages, this.db.history, this.db.stepBodies].map((table) =>
          rowsOf<unknown>(table, id).delete(),
        ),
      ]);
      return true;
    });
  }

  private async campaign(id: string): Promise<Assembled> {
    const [state, rows] = await Promise.all([this.db.states.get(id), rowsOf(this.db.deltas, id).toArray()]);
    try {
      const json = state?.json ?? 'null';
      const snapshot: unknown = JSON.parse(json);
      return {
        campaign: patchAll(snapshot, deltasOf(rows)),
        sound:
          state?.checksum === addToChecksum(EMPTY_CHECKSUM, json) ? (snapshot as WholeCampaign) : undefined,
        mostSize: rows.reduce((size, row) => size + row.json.length, json.length),
      };
    } catch {
      return { campaign: null, mostSize: 0 };
    }
  }
}
