import { diff } from '#shared/core';
import type { Campaign } from '#shared/model';
import type { InputOf, Order, PartOf, Reply, Task } from './tasks';

/** A job may end only after a whole batch, so that where it ends owes nothing to timing. */
export const BATCH = 100;
/** A batch is handed out in slices that take about so long. Unwanted work therefore holds a worker no longer. */
const SLICE_MS = 20;
const FIRST_SLICE = 3;
/** A worker has its next slice at hand while the page is busy. */
const SLICES_AT_ONCE = 2;

export interface Job<Name extends Task = Task> {
  task: Name;
  campaign: Campaign;
  input: InputOf<Name>;
  /** How many runs have been played already. The usual is none. */
  played?: number;
  /** The most, counting those. */
  runs: number;
  /** Its share of the pool beside other jobs. The usual is 1. */
  weight?: number;
  /** Is given the parts in the order of their runs. */
  onPart(part: PartOf<Name>): void;
  /** How many runs it now expects to need in all. It is asked after each batch, and ends once it has had so many. */
  needs?(): number;
  signal: AbortSignal;
}

/** Starts a worker. */
export type Spawn = (
  onReply: (reply: Reply) => void,
  onError: () => void,
) => { postMessage(order: Order): void; terminate(): void };

interface OpenJob {
  id: number;
  job: Job;
  handedOut: number;
  delivered: number;
  /** No run past this is handed out, as it would likely be thrown away. */
  wanted: number;
  slice: number;
  /** Parts that came back before their turn, by their first run. */
  early: Map<number, { runs: number; part: unknown }>;
  end(fault?: unknown): void;
}

interface Hand {
  worker: ReturnType<Spawn>;
  held?: Campaign;
  opened: Set<OpenJob>;
  slices: { open: OpenJob; first: number; runs: number }[];
}

/** Shares out the runs of any number of jobs. Its workers last, since they keep their compiled code and the campaign. */
export class Pool {
  private readonly hands = new Set<Hand>();
  private readonly jobs = new Set<OpenJob>();
  private lastId = 0;
  private pausing?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly size: number,
    private readonly spawn: Spawn,
  ) {}

  get hasWorkers(): boolean {
    return this.hands.size > 0;
  }

  /** Settles when the job has had enough, has failed, or is aborted. */
  run<Name extends Task>(job: Job<Name>): Promise<void> {
    return new Promise((resolve, reject) => {
      job.signal.throwIfAborted();
      const abort = (): void => open.end(job.signal.reason);
      const open: OpenJob = {
        id: ++this.lastId,
        job,
        handedOut: job.played ?? 0,
        delivered: job.played ?? 0,
        wanted: job.runs,
        slice: FIRST_SLICE,
        early: new Map(),
        end: (fault) => {
          this.close(open);
          job.signal.removeEventListener('abort', abort);
          if (fault === undefined) resolve();
          else reject(fault as Error);
        },
      };
      job.signal.addEventListener('abort', abort);
      this.jobs.add(open);
      // Jobs that are asked for together then start together.
      queueMicrotask(() => this.handOut());
    });
  }

  /** Hands out no work for so many milliseconds. */
  pause(ms: number): void {
    clearTimeout(this.pausing);
    this.pausing = setTimeout(() => {
      this.pausing = undefined;
      this.handOut();
    }, ms);
  }

  private close(open: OpenJob): void {
    this.jobs.delete(open);
    for (const { opened, worker } of this.hands)
      if (opened.delete(open)) worker.postMessage({ close: open.id });
  }

  private hire(): void {
    const hand: Hand = {
      opened: new Set(),
      slices: [],
      worker: this.spawn(
        (reply) => this.receive(hand, reply),
        () => this.dismiss(hand),
      ),
    };
    this.hands.add(hand);
  }

  /** A worker that failed to load would never answer, so the next job gets another. */
  private dismiss(hand: Hand): void {
    this.hands.delete(hand);
    hand.worker.terminate();
    for (const { open } of hand.slices) open.end(new Error('A worker broke down.'));
    this.handOut();
  }

  /** The job that has had least, so that a new one gets its first estimate at once. */
  private neediest(): OpenJob | undefined {
    const served = ({ handedOut, job }: OpenJob): number => handedOut / (job.weight ?? 1);
    return [...this.jobs]
      .filter(({ handedOut, wanted }) => handedOut < wanted)
      .sort((a, b) => served(a) - served(b))[0];
  }

  private handOut(): void {
    if (this.pausing) return;
    for (let open = this.neediest(); open; open = this.neediest()) {
      while (this.hands.size < this.size) this.hire();
      const [hand] = [...this.hands].sort((a, b) => a.slices.length - b.slices.length);
      if (!hand || hand.slices.length >= SLICES_AT_ONCE) return;
      this.give(hand, open);
    }
  }

  private give(hand: Hand, open: OpenJob): void {
    const { id, job, handedOut: first } = open;
    if (!hand.opened.has(open)) {
      const { task, input, campaign } = job;
      hand.worker.postMessage({ open: id, task, input, change: diff(hand.held, campaign) });
      hand.held = campaign;
      hand.opened.add(open);
    }
    const runs = Math.min(open.slice, BATCH - (first % BATCH), open.wanted - first);
    open.handedOut += runs;
    hand.slices.push({ open, first, runs });
    hand.worker.postMessage({ play: id, first, runs });
  }

  private receive(hand: Hand, reply: Reply): void {
    const slice = hand.slices.shift();
    if (slice && this.jobs.has(slice.open)) {
      const { open, first, runs } = slice;
      if ('fault' in reply) open.end(new Error(reply.fault));
      else {
        open.slice = Math.ceil((runs * SLICE_MS) / Math.max(1, reply.ms));
        open.early.set(first, { runs, part: reply.part });
        this.deliver(open);
      }
    }
    this.handOut();
  }

  private deliver(open: OpenJob): void {
    const { job, early } = open;
    for (
      let next = early.get(open.delivered);
      next && this.jobs.has(open);
      next = early.get(open.delivered)
    ) {
      early.delete(open.delivered);
      open.delivered += next.runs;
      job.onPart(next.part as PartOf<Task>);
      if (job.needs && open.delivered % BATCH === 0)
        open.wanted = Math.min(job.runs, Math.ceil(job.needs() / BATCH) * BATCH);
      if (open.delivered >= open.wanted) open.end();
    }
  }
}
