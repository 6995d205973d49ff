import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LOOPBACK } from '../../main/browser/guard';
import { launchOptions, WINDOW } from './chromium';

const THRIFTY = launchOptions({
  // A script that is parsed as it arrives is not looked for among those that V8 has already compiled.
  featuresOff: ['ScriptStreaming'],
  // V8 keeps code that has not run lately, collects garbage less often, and optimises only hot code.
  v8: [
    '--no-flush-bytecode',
    '--min-semi-space-size=32',
    '--invocation-count-for-maglev=5000',
    '--invocation-count-for-turbofan=30000',
  ],
  // All tabs share a process, and no toolbar is drawn.
  others: ['--process-per-site', '--kiosk'],
});

/** A built file's name holds its hash, so the browser may keep it. */
function allowCaching(response: ServerResponse): void {
  const writeHead = response.writeHead.bind(response);
  response.writeHead = (status, headers) =>
    writeHead(status, { ...(headers as object), 'cache-control': 'max-age=86400, immutable' });
}

async function deleteStore(): Promise<void> {
  for (const { name } of await indexedDB.databases())
    await new Promise((resolve, reject) =>
      Object.assign(indexedDB.deleteDatabase(name!), { onsuccess: resolve, onerror: reject }),
    );
  localStorage.clear();
}

/**
 * The browser in which a worker runs its tests, one after another. Each has tabs of its own, but all are at one
 * address and in one process, which keeps the page's compiled code. That halves the cost of a short test.
 */
export class SharedBrowser {
  static async open(): Promise<SharedBrowser> {
    const browser = await chromium.launch(THRIFTY);
    const context = await browser.newContext(WINDOW);
    const shared = new SharedBrowser(context, await context.newPage());
    await once(shared.#front.listen(0, LOOPBACK), 'listening');
    await shared.anchor.goto(shared.origin);
    return shared;
  }

  /** The test's browser host, which is given every request. */
  host: Server | undefined;

  readonly #front = createServer((request, response) => {
    if (!this.host) return void response.writeHead(200, { 'content-type': 'text/html' }).end();
    if (request.url?.startsWith('/assets/')) allowCaching(response);
    this.host.emit('request', request, response);
  });

  private constructor(
    readonly context: BrowserContext,
    /** An empty tab that keeps the process alive between tests. */
    private readonly anchor: Page,
  ) {}

  get origin(): string {
    return `http://${LOOPBACK}:${(this.#front.address() as AddressInfo).port}`;
  }

  wipeStore(): Promise<void> {
    return this.anchor.evaluate(deleteStore);
  }

  async closeTabs(): Promise<void> {
    for (const page of this.context.pages()) if (page !== this.anchor) await page.close();
    this.host = undefined;
    this.#front.closeAllConnections();
  }

  async close(): Promise<void> {
    await this.context.browser()!.close();
    this.#front.close();
  }
}
