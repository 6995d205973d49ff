import type { TileJob } from './job';
import { type MaskJob, masked } from './pictures';
import { paintTile } from './tile';

export interface Question {
  id: number;
  task: { tile: TileJob } | { mask: MaskJob };
}
export type Answer = { id: number } & ({ result: ImageBitmap | Blob } | { failure: string });

addEventListener('message', ({ data: { id, task } }: MessageEvent<Question>) => {
  ('tile' in task ? paintTile(task.tile) : masked(task.mask)).then(
    (result) =>
      postMessage({ id, result } satisfies Answer, { transfer: result instanceof Blob ? [] : [result] }),
    (error: unknown) => postMessage({ id, failure: String(error) } satisfies Answer),
  );
});
