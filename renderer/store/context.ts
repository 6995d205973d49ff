import type { StoreApi } from 'zustand';
import type { Failure, Host } from '#shared/host';
import { openInMemory } from './database';
import type { State, StorageNotice } from './state';
import { Vault } from './vault';

/** Runs tasks one at a time, in order. A task that fails does not stop the next. */
export class Queue {
  /** The end of the last task, while there is one. */
  private last?: Promise<void>;

  /** With no other ahead of it, the task begins before this returns. */
  async run<T>(task: () => Promise<T>): Promise<T> {
    const earlier = this.last;
    let finish: (() => void) | undefined;
    const end = new Promise<void>((resolve) => (finish = resolve));
    this.last = end;
    try {
      if (earlier) await earlier;
      return await task();
    } finally {
      if (this.last === end) this.last = undefined;
      finish?.();
    }
  }

  async drained(): Promise<void> {
    while (this.last) await this.last;
  }
}

/** Everything that the store's functions share. A test makes its own. */
export interface Context {
  state: StoreApi<State>;
  host: Host;
  vault: Vault;
  /** The name under which this window's edits are counted. It changes whenever a campaign is opened. */
  writer: string;
  /** Commits, and whatever else replaces the open campaign. Never held up by `filing`. */
  commits: Queue;
  /** Work with the campaign folder. It may wait on `commits`, never the other way about. */
  filing: Queue;
  /** Rises when the open campaign is stored whole, which covers all commits still waiting. */
  generation: number;
  /** Called when the store has changed. */
  onStored: () => void;
}

export function newWriter(): string {
  return crypto.randomUUID().slice(0, 8);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function must<T extends object>(call: Promise<T | Failure>): Promise<T> {
  const answer = await call;
  if ('failure' in answer) throw new Error(answer.failure);
  return answer;
}

export function notify({ state }: Pick<Context, 'state'>, notice: StorageNotice): void {
  state.setState(({ notices }) => ({
    notices: [...notices.filter(({ title, text }) => title !== notice.title || text !== notice.text), notice],
  }));
}

export async function fallBackToMemory(context: Context): Promise<void> {
  if (!context.vault.durable) return;
  // First, so that nothing is shown as saved even if what follows fails too.
  context.state.setState({ storeTrouble: 'unreadable' });
  context.vault = new Vault(await openInMemory(), false);
}

/** Tells a fault of the store from one of the folder. Dexie gives each of its errors an `inner` one. */
export function isStoreError(error: unknown): boolean {
  return error instanceof Error && error.name !== 'Error' && 'inner' in error;
}

export function formatSavedAt(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
