import { host } from '../store';
import { toast } from '../ui';

/** Offers text or bytes to the GM as a file, and says so if it could not be written. */
export async function saveFile(name: string, content: string | Uint8Array<ArrayBuffer>): Promise<void> {
  const result = await host.saveFile({ name, content });
  if ('failure' in result) toast(`${name} was not saved. ${result.failure}`, { tone: 'bad' });
}
