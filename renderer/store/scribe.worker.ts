import { connect } from './connection';
import type { Database } from './database';
import { carryOut, type Outcome, type Write } from './writes';

export type Order = { open: number } | { write: Write };
export type Reply = 'ready' | Outcome | 'failed';

let database: Database;

async function obey(order: Order): Promise<Reply> {
  if ('write' in order) return carryOut(database, order.write);
  database = await connect(order.open);
  return 'ready';
}

self.addEventListener('message', ({ data }: MessageEvent<Order>) => {
  obey(data).then(
    (reply) => self.postMessage(reply),
    () => self.postMessage('failed' satisfies Reply),
  );
});
