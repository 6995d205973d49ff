import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FileService } from '../files';
import { servePage } from '../hosting/serve-page';
import { createApi, refusal, type Api } from './api';
import { hasToken, isFromOwnPage, LOOPBACK } from './guard';

/** A browser keeps one store for each port, so the same port each time finds the undo history again. */
export const DEFAULT_PORT = 4870;

const API_PATH = '/api/';

const STALE_TAB = 'This tab belongs to an earlier start of Waybook. Open the address that Waybook printed.';

export interface BrowserHostOptions {
  files: FileService;
  filesToOpen: string[];
  /** Answers everything outside the API. */
  pages: RequestListener;
  /** Without one, the default port or, if that is taken, any free one. */
  port: number | undefined;
}

const pathOf = (request: IncomingMessage): string => request.url?.split('?')[0] ?? '/';

function send(response: ServerResponse, answer: Response | Promise<Response>): void {
  const write = async (): Promise<void> => {
    const ready = await answer;
    const body = Buffer.from(await ready.arrayBuffer());
    response.writeHead(ready.status, Object.fromEntries(ready.headers)).end(body);
  };
  write().catch((error: unknown) => {
    console.error(error);
    response.destroy();
  });
}

export function builtPages(root: string): RequestListener {
  return (request, response) => send(response, servePage(root, pathOf(request)));
}

function route(api: Api, pages: RequestListener, token: string): RequestListener {
  return (request, response) => {
    const path = pathOf(request);
    if (!isFromOwnPage(request)) return send(response, refusal(403, 'Only Waybook’s own page may ask.'));
    if (!path.startsWith(API_PATH)) return pages(request, response);
    if (!hasToken(request, token)) return send(response, refusal(401, STALE_TAB));
    if (request.method !== 'POST') return send(response, refusal(405, 'Requests are made by POST.'));
    send(response, api(path.slice(API_PATH.length), request));
  };
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error });
  }
}

/** Serves the app on loopback, and gives the address that lets a browser in. */
export async function startBrowserHost(
  options: BrowserHostOptions,
): Promise<{ server: Server; address: URL }> {
  const token = randomBytes(24).toString('hex');
  const server = createServer(route(createApi(options.files, options.filesToOpen), options.pages, token));
  await listen(server, options.port);
  const { port } = server.address() as AddressInfo;
  return { server, address: new URL(`http://${LOOPBACK}:${port}/?token=${token}`) };
}
