import type { BrowserContext, ConsoleMessage, Page, Request, WebError } from '@playwright/test';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { browserLauncher } from './browser-session';
import { launchElectron } from './electron-session';
import type { Launch, MainProcess, Session } from './session';
import { sharedLauncher, type Sharing } from './shared-session';
import { launchStandIn } from './stand-in-session';

export type HostName = 'browser' | 'electron' | 'stand-in';

export interface SavedFile {
  name: string;
  path: string;
  text: string;
}

interface AppOptions {
  host?: HostName;
  /** The `waybook` command, if not the one that was built here. */
  launcher?: string;
  /** A running browser to open a tab in. Without one, the app starts its own, and the `waybook` command. */
  sharing?: Sharing;
  /** These run in each window before its page does. */
  scripts?: (() => void)[];
}

const OWN_ADDRESS = /^(app:\/\/waybook\/|http:\/\/127\.0\.0\.1:\d+\/|blob:|data:|about:)/;

/** The built app with a campaign folder and a profile of its own, both of which outlive a restart. */
export class App {
  static readonly #byContext = new WeakMap<BrowserContext, App>();

  /** The app that a window belongs to. */
  static of(page: Page): App {
    return App.#byContext.get(page.context())!;
  }

  readonly scratch = mkdtempSync(join(tmpdir(), 'waybook-'));
  readonly host: HostName;
  readonly home = join(this.scratch, 'campaigns');
  readonly profile = join(this.scratch, 'profile');
  /** Uncaught errors, breaches of the page's policy and requests that left the host. */
  readonly faults: string[] = [];
  readonly #launch: Launch;
  readonly #scripts: (() => void)[];
  #session: Session | undefined;
  #stopWatching: (() => Promise<void>) | undefined;

  constructor({ host = 'browser', launcher, sharing, scripts = [] }: AppOptions = {}) {
    this.#scripts = scripts;
    this.host = host;
    this.#launch = {
      browser: sharing ? sharedLauncher(sharing) : browserLauncher(launcher),
      electron: launchElectron,
      'stand-in': launchStandIn,
    }[host];
    mkdirSync(this.home, { recursive: true });
  }

  /** The GM's window. Each start makes a new one. */
  get page(): Page {
    return this.#running().page;
  }

  /** Under the desktop hosts only. */
  get main(): MainProcess {
    return this.#running().main!;
  }

  /** The process that writes the files. */
  get hostPid(): number {
    return this.#running().hostPid;
  }

  async start(...files: string[]): Promise<Page> {
    const { home, profile } = this;
    const settings = join(this.scratch, 'settings');
    const env = { WAYBOOK_HOME: home, XDG_CONFIG_HOME: settings, APPDATA: settings };
    this.#session = await this.#launch({ env, profile, files, watch: (context) => this.#watch(context) });
    return this.page;
  }

  /** Quits as a user would. */
  async quit(): Promise<void> {
    await this.#session?.close();
    await this.#stopWatching?.();
    this.#session = undefined;
  }

  /** Ends every process of the app at once, with no chance to save. */
  async kill(): Promise<void> {
    await this.#running().kill();
    this.#session = undefined;
  }

  /** Ends the browser host and leaves the page open. Under Electron the window goes with it. */
  killHost(): Promise<void> {
    return this.#running().killHost();
  }

  async restart(): Promise<Page> {
    await this.quit();
    return this.start();
  }

  /** Quits, and deletes the store along with the rest of the profile. */
  async wipeStore(): Promise<void> {
    await this.quit();
    await rm(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Starts again with an empty store and an empty campaign folder. */
  async moveToAnotherComputer(...files: string[]): Promise<Page> {
    await this.wipeStore();
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
    mkdirSync(this.home);
    return this.start(...files);
  }

  /** Gives the file that `action` makes the app save. */
  async savedFile(action: () => Promise<unknown>): Promise<SavedFile> {
    const path = await this.#running().saveInto(mkdtempSync(join(this.scratch, 'saved-')), action);
    return { name: basename(path), path, text: await readFile(path, 'utf8') };
  }

  /** Answers the file picker that `action` opens, with a path or with a file made for the purpose. */
  async openFile(
    file: string | { name: string; text: string | Uint8Array },
    action: () => Promise<unknown>,
  ): Promise<void> {
    const path =
      typeof file === 'string' ? file : join(mkdtempSync(join(this.scratch, 'opened-')), file.name);
    if (typeof file !== 'string') await writeFile(path, file.text);
    await this.#running().pick(path, action);
  }

  /** Gives the window that `action` opens. */
  async newWindow(action: () => Promise<unknown>): Promise<Page> {
    const [page] = await Promise.all([this.page.context().waitForEvent('page'), action()]);
    return page;
  }

  /** Takes a screenshot, if there is still a window to take it of. */
  async photograph(path: string): Promise<void> {
    if (this.#session && !this.page.isClosed()) await this.page.screenshot({ path });
  }

  async dispose(): Promise<void> {
    await this.quit();
    await rm(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  #running(): Session {
    if (!this.#session) throw new Error('The app is not running.');
    return this.#session;
  }

  async #watch(context: BrowserContext): Promise<void> {
    App.#byContext.set(context, this);
    // A missing control fails here, by name, and not at the end of the whole test's time.
    context.setDefaultTimeout(30_000);
    const onError = (fault: WebError) => this.faults.push(fault.error().stack ?? fault.error().message);
    const onMessage = (message: ConsoleMessage) => {
      if (message.text().includes('Content Security Policy')) this.faults.push(message.text());
    };
    const onRequest = (request: Request) => {
      if (!OWN_ADDRESS.test(request.url())) this.faults.push(`Left the host: ${request.url()}`);
    };
    context.on('weberror', onError).on('console', onMessage).on('request', onRequest);
    const added = await Promise.all(this.#scripts.map((script) => context.addInitScript(script)));
    // A shared browser goes on to the next test.
    this.#stopWatching = async () => {
      context.off('weberror', onError).off('console', onMessage).off('request', onRequest);
      if (!context.isClosed()) for (const script of added.splice(0)) await script.dispose();
    };
  }
}
