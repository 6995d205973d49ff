import { lookup } from 'mrmime';
import { readFile } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Workers are built into the page, so that they start even when the browser host has stopped.
  "worker-src 'self' blob:",
  // React Aria adds style elements as it runs. With no way off the host, a style can leak nothing.
  "style-src 'self' 'unsafe-inline'",
  // A map's picture comes from the store.
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const PAGE_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

function fileInside(root: string, urlPath: string): string {
  const file = join(root, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath));
  const fromRoot = relative(root, file);
  if (fromRoot.split(sep)[0] === '..' || isAbsolute(fromRoot)) throw new Error('Outside the app.');
  return file;
}

/** Answers a URL's path with a file of the built page. Both hosts serve the app through this. */
export async function servePage(root: string, urlPath: string): Promise<Response> {
  try {
    const file = fileInside(root, urlPath);
    const headers = { ...PAGE_HEADERS, 'Content-Type': lookup(file) ?? 'application/octet-stream' };
    return new Response(await readFile(file), { headers });
  } catch {
    // One answer for malformed, outside and missing alike, so that it tells nothing about the disk.
    return new Response('Not found.', { status: 404, headers: PAGE_HEADERS });
  }
}
