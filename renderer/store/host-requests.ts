import { BYTES_TYPE, bytesIn, type Failure, type PickedFile } from '#shared/host';
import { jsonInPieces } from '#shared/io/file';

const TOKEN_KEY = 'waybook.token';

const HOST_STOPPED = 'Waybook has been stopped in its terminal. Start it again to reach the campaign folder.';

/**
 * Moves the token from the address to the origin's storage. A reload and a second tab find it there,
 * and a tab left open from an earlier start picks up the new one.
 */
export function keepToken(): void {
  const token = new URLSearchParams(location.search).get('token');
  if (!token) return;
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname + location.hash);
}

/** A blob is kept outside the heap, which has no room for a whole campaign as one text. */
function bodyOf(request: unknown): Blob {
  const bytes = bytesIn(request);
  if (bytes) return new Blob([bytes], { type: BYTES_TYPE });
  return new Blob(Array.from(jsonInPieces(request), (piece) => new Blob([piece])));
}

async function post<T>(
  method: string,
  request: unknown,
  read: (response: Response) => Promise<T>,
): Promise<T | Failure> {
  if (location.hash === '#player') return { failure: 'The player window has no access to files.' };
  const headers = { Authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` };
  const body = bodyOf(request);
  try {
    return await read(await fetch(`/api/${method}`, { method: 'POST', headers, body }));
  } catch {
    return { failure: HOST_STOPPED };
  }
}

/** A refusal has the shape of a `Failure`, so the status needs no reading. */
export function ask<T>(method: string, request: unknown): Promise<T | Failure> {
  return post(method, request, async (response) => {
    const isBytes = response.headers.get('Content-Type') === BYTES_TYPE;
    return (isBytes ? { bytes: new Uint8Array(await response.arrayBuffer()) } : await response.json()) as T;
  });
}

/** The next file named on the command line, or null when none is left or the host is out of reach. */
export async function nextOpenedFile(): Promise<PickedFile | Failure | null> {
  const answer = await post('nextOpenedFile', {}, async (response) => {
    if (response.status !== 200) return { file: null };
    const name = response.headers.get('X-File-Name');
    if (name === null) return { file: (await response.json()) as Failure };
    return { file: { name: decodeURIComponent(name), bytes: new Uint8Array(await response.arrayBuffer()) } };
  });
  return 'file' in answer ? answer.file : null;
}
