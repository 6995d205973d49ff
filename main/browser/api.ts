import type { IncomingMessage } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import open from 'open';
import { BYTES_TYPE, bytesIn, callFiles, isFileMethod } from '#shared/host';
import { MAX_FILE_BYTES } from '#shared/io/file';
import { failureOf, readPickedFile, type FileService } from '../files';

// A whole campaign can arrive in one request, and quoting its journal makes it longer.
const MAX_REQUEST_BYTES = 2 * MAX_FILE_BYTES;

export type Api = (method: string, request: IncomingMessage) => Promise<Response>;

export function refusal(status: number, failure: string): Response {
  return Response.json({ failure }, { status });
}

async function handOver(path: string | undefined): Promise<Response> {
  if (!path) return new Response(null, { status: 204 });
  const file = await readPickedFile(path);
  if ('failure' in file) return Response.json(file);
  return new Response(Buffer.from(file.bytes), { headers: { 'X-File-Name': encodeURIComponent(file.name) } });
}

function showFolder(files: FileService): Promise<unknown> {
  return files
    .folder()
    .then(open)
    .then(() => ({ shown: true }), failureOf);
}

/** What the page may ask for. No request names a path: `filesToOpen` come from the command line. */
export function createApi(files: FileService, filesToOpen: string[]): Api {
  const waiting = [...filesToOpen];
  return async (method, request) => {
    if (method === 'nextOpenedFile') return handOver(waiting.shift());
    if (method === 'showFolder') return Response.json(await showFolder(files));
    if (!isFileMethod(method)) return refusal(404, 'Waybook has no such request.');
    const length = request.headers['content-length'];
    if (length === undefined) return refusal(411, 'The request does not state its length.');
    if (Number(length) > MAX_REQUEST_BYTES) return refusal(413, 'The request is too large.');
    try {
      const isBytes = request.headers['content-type'] === BYTES_TYPE;
      const payload = isBytes ? { bytes: await buffer(request) } : await json(request);
      const answer = await callFiles(files, method, payload);
      const bytes = bytesIn(answer);
      return bytes ? new Response(bytes, { headers: { 'Content-Type': BYTES_TYPE } }) : Response.json(answer);
    } catch {
      return refusal(400, 'The request was not understood. Reload the page if Waybook has been updated.');
    }
  };
}
