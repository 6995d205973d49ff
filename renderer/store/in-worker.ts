import type { Context } from './context';
import type { Work } from './state';

/** What a worker sends: its progress any number of times, and then its result. */
export type Report<Result> = { progress: Partial<Pick<Work, 'label' | 'done'>> } | { result: Result };

/** Gives a worker one job, and shows it as `work` until it ends. Resolves with undefined if the GM cancels. */
export function runInWorker<Result>(
  { state }: Context,
  { worker, job, work }: { worker: Worker; job: unknown; work: Work },
  wordFailure: (message: string) => string,
): Promise<Result | undefined> {
  return new Promise<Result | undefined>((resolve, reject) => {
    const shown = { ...work, cancel: () => resolve(undefined) };
    worker.addEventListener('message', ({ data }: MessageEvent<Report<Result>>) =>
      'result' in data ? resolve(data.result) : state.setState({ work: { ...shown, ...data.progress } }),
    );
    worker.addEventListener('error', ({ message }) => reject(new Error(wordFailure(message))));
    state.setState({ work: shown });
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    state.setState({ work: null });
  });
}
