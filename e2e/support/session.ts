import type { BrowserContext, Page } from '@playwright/test';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

interface LaunchOptions {
  /** Names the campaign folder, and keeps the app away from the user's own settings. */
  env: Record<string, string>;
  /** Where the browser or Electron keeps the store. */
  profile: string;
  /** Files named on the command line. */
  files: string[];
  /** Called before the app's page loads, where the host allows it. */
  watch: (context: BrowserContext) => Promise<void>;
}

/** Runs code in the desktop app's main process. `work` can reach only what it is given. */
export interface MainProcess {
  evaluate<Result, Value>(
    work: (electron: typeof import('electron'), value: Value) => Result | Promise<Result>,
    value: Value,
  ): Promise<Result>;
}

/** One run of the app, from launch to exit, under any host. */
export interface Session {
  page: Page;
  main?: MainProcess;
  hostPid: number;
  close(): Promise<void>;
  kill(): Promise<void>;
  killHost(): Promise<void>;
  /** Does something that makes the app save a file, and gives the path of the file, inside `folder`. */
  saveInto(folder: string, action: () => Promise<unknown>): Promise<string>;
  /** Does something that opens a file picker, and picks `path` in it. */
  pick(path: string, action: () => Promise<unknown>): Promise<void>;
}

export type Launch = (options: LaunchOptions) => Promise<Session>;
