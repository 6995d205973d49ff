import type { BrowserContext, Page } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { openBrowser } from './chromium';
import { ROOT, type Launch, type Session } from './session';

export const LAUNCHER = join(ROOT, 'out/launcher/index.js');

export interface RunningHost {
  /** The full address that the command printed, token included. */
  url: URL;
  pid: number;
  /** Every line printed up to the address. */
  output: string[];
  /** All that it has written to standard error. */
  errors: string[];
  stop(signal?: NodeJS.Signals): Promise<void>;
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** Runs the `waybook` command and waits for it to print its address. */
export async function startHost(
  args: string[],
  env: NodeJS.ProcessEnv,
  launcher = LAUNCHER,
): Promise<RunningHost> {
  const child = spawn(process.execPath, [launcher, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output: string[] = [];
  const errors: string[] = [];
  child.stderr.on('data', (text) => errors.push(String(text))).pipe(process.stderr);
  for await (const line of createInterface(child.stdout)) {
    output.push(line);
    const address = /http:\/\/\S+/.exec(line)?.[0];
    if (address)
      return {
        url: new URL(address),
        pid: child.pid!,
        output,
        errors,
        stop: (signal = 'SIGTERM') => stop(child, signal),
      };
  }
  throw new Error(`The browser host did not start. Has "npm run build" been run?\n${output.join('\n')}`);
}

async function processIds(context: BrowserContext): Promise<number[]> {
  const devtools = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return processInfo.map(({ id }) => id);
}

function killIfAlive(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** What is done alike in any browser's window. */
export function pageSession(page: Page): Pick<Session, 'page' | 'saveInto' | 'pick'> {
  return {
    page,
    async saveInto(folder, action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    async pick(path, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(path);
    },
  };
}

/** The store belongs to an origin, so every launch after the first keeps the port that the first was given. */
export function browserLauncher(launcher = LAUNCHER): Launch {
  let port = '0';
  return async ({ env, profile, files, watch }) => {
    const host = await startHost(['--no-open', '--port', port, ...files], env, launcher);
    port = host.url.port;
    const context = await openBrowser(profile).catch(async (error) => {
      await host.stop();
      throw error;
    });
    await watch(context);
    const page = context.pages()[0] ?? (await context.newPage());
    await page.goto(host.url.href);
    return {
      ...pageSession(page),
      hostPid: host.pid,
      killHost: () => host.stop('SIGKILL'),
      async close() {
        await context.close();
        await host.stop();
      },
      async kill() {
        const ids = await processIds(context);
        const closed = context.waitForEvent('close');
        const stopped = host.stop('SIGKILL');
        ids.forEach(killIfAlive);
        await Promise.all([closed, stopped]);
      },
    };
  };
}
