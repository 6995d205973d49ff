import { type Order, server } from './tasks';

const serve = server();

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  const reply = serve(data);
  if (reply) postMessage(reply);
});
