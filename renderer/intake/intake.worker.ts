import { type Job, type Outcome, runJob } from './job';

export type IntakeMessage = { done: number } | { outcome: Outcome };

const tell = (message: IntakeMessage): void => self.postMessage(message);

self.addEventListener('message', ({ data }: MessageEvent<Job>) => {
  runJob(data, (done) => tell({ done })).then((outcome) => tell({ outcome }), reportError);
});
