import { bytesIn, type Failure, FILE_METHODS, type FileCalls, type Host } from '#shared/host';
import { sizeOf } from '#shared/io/file';

/** Counted in ticks of a timer, so that a sleeping laptop or a busy page does not use them up. */
const SILENT_SECONDS = 4;
/** The longest wait for one call, even while the folder still answers others. */
const LONGEST_SECONDS = 60;
/** The host cannot answer while it parses a file, so a large one earns it more time. This allows for a slow computer. */
const BYTES_A_SECOND = 4 * 1024 * 1024;

const NO_ANSWER: Record<Host['kind'], Failure> = {
  electron: { failure: 'The folder is not answering. Its drive may be asleep or disconnected.' },
  browser: {
    failure: 'The folder is not answering. Waybook may be paused in its terminal, or the drive asleep.',
  },
};

/** Fails a call about files once the host or its folder has gone silent. A call that is only slow is waited for. */
export function withTimeLimits(host: Host): Host {
  /** A call that was given up on. Until it comes back, another could only queue behind it. */
  let overdue: Promise<unknown> | undefined;

  let largestFile = 0;

  function limited(call: () => Promise<unknown>, requestSize: number): Promise<unknown> {
    if (overdue) return Promise.resolve(NO_ANSWER[host.kind]);
    const answer = call();
    const extra = Math.floor(Math.max(largestFile, requestSize) / BYTES_A_SECOND);
    return new Promise((resolve, reject) => {
      let [waited, silent] = [0, 0];
      const timer = setInterval(() => {
        if (silent++ === 0) host.touchFolder({}).then(() => (silent = 0), reject);
        if (++waited < LONGEST_SECONDS + 4 * extra && silent <= SILENT_SECONDS + extra) return;
        clearInterval(timer);
        overdue = answer;
        resolve(NO_ANSWER[host.kind]);
      }, 1000);
      void answer.then(resolve, reject).finally(() => {
        clearInterval(timer);
        if (overdue === answer) overdue = undefined;
      });
    });
  }

  const measured: FileCalls = {
    ...host,
    async listCampaigns(request) {
      const listing = await host.listCampaigns(request);
      if ('largestFile' in listing) ({ largestFile } = listing);
      return listing;
    },
  };
  const calls = FILE_METHODS.map((method) => [
    method,
    (request: never) => limited(() => measured[method](request), bytesIn(request)?.length ?? sizeOf(request)),
  ]);
  return {
    ...host,
    ...(Object.fromEntries(calls) as FileCalls),
    async chooseFolder(request) {
      const answer = await host.chooseFolder(request);
      if ('chosen' in answer && answer.chosen) overdue = undefined;
      return answer;
    },
  };
}
