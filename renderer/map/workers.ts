type Answer = { id: number } & ({ result: ImageBitmap | Blob } | { failure: string });

/** A worker may hold whole pictures, so it is ended once no map has needed it for this long. */
const IDLE_MS = 10 * 60_000;

/** Gives the function that sets a worker a task. The worker is started when it is first needed. */
export function askerOf<Task>(
  start: () => Worker,
): <Result extends ImageBitmap | Blob>(task: Task) => Promise<Result> {
  let worker: Worker | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;
  const waiting = new Map<number, (answer: Answer) => void>();

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    for (const [id, answer] of waiting) answer({ id, failure: 'The map could not be drawn.' });
  }

  function hire(): Worker {
    const started = start();
    started.addEventListener('message', ({ data }: MessageEvent<Answer>) => waiting.get(data.id)?.(data));
    started.addEventListener('error', stop);
    return started;
  }

  return <Result>(task: Task) => {
    clearTimeout(idle);
    idle = setTimeout(stop, IDLE_MS);
    const id = ++lastId;
    return new Promise<Result>((resolve, reject) => {
      waiting.set(id, (answer) => {
        waiting.delete(id);
        if ('failure' in answer) reject(new Error(answer.failure));
        else resolve(answer.result as Result);
      });
      (worker ??= hire()).postMessage({ id, task });
    });
  };
}

/** The worker's side. */
export function answerWith<Task>(work: (task: Task) => Promise<ImageBitmap | Blob>): void {
  addEventListener('message', ({ data: { id, task } }: MessageEvent<{ id: number; task: Task }>) => {
    work(task).then(
      (result) =>
        postMessage({ id, result } satisfies Answer, { transfer: result instanceof Blob ? [] : [result] }),
      (error: unknown) => postMessage({ id, failure: String(error) } satisfies Answer),
    );
  });
}
