import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Electron failing sooner than this never showed a window: no display, or no sandbox. */
const START_UP_MS = 10_000;

const DOWNLOAD_LIMIT_MS = 15 * 60_000;

function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron'));
  } catch {
    return undefined; // Installed without peer dependencies.
  }
}

/** The binary, if it is here already. Importing `electron` to ask would start its download. */
export function installedElectron(): string | undefined {
  const folder = electronPackage();
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

function downloadElectron(): string | undefined {
  const folder = electronPackage();
  if (!folder) return undefined;
  console.log('Fetching the Electron runtime, which is needed once. A long download shows its progress.');
  // Its installer draws the progress bar, and prints what went wrong.
  const { status, error } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: 'inherit',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  if (status !== 0) {
    const why = error ? `did not finish (${error.message})` : 'failed, for the reason above';
    console.error(`The download ${why}. It is tried again at the next start; --browser skips it.`);
  }
  return installedElectron();
}

/** Runs the desktop app until it quits. Gives its exit code, or nothing if it could not be had or started. */
export function runElectron(args: string[], extraEnv: NodeJS.ProcessEnv = {}): Promise<number | undefined> {
  const binary = installedElectron() ?? downloadElectron();
  if (!binary) return Promise.resolve(undefined);
  // Editors built on Electron set this in their terminals, and it would start the app as plain Node.
  const env = { ...process.env, ...extraEnv, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  return new Promise((resolve) => {
    spawn(binary, args, { stdio: 'inherit', env })
      .on('error', ({ message }) => {
        console.error(`Electron could not be started (${message}).`);
        resolve(undefined);
      })
      .on('exit', (code) => {
        const neverStarted = code !== 0 && performance.now() - startedAt < START_UP_MS;
        resolve(neverStarted ? undefined : (code ?? 1));
      });
  });
}
