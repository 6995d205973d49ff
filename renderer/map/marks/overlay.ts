import isEqual from 'fast-deep-equal/es6';
import { Cel } from '../stage';
import { askerOf } from '../workers';
import { facesOfLettering } from './lettering';
import type { MarksJob } from './mark';
import type { MarksTask } from './marks.worker';
import MarksWorker from './marks.worker?worker&inline';

// It is not the ground's worker, so that what follows the pointer never waits behind a tile.
const ask = askerOf<MarksTask>(() => new MarksWorker());

export function paintMarks(job: MarksJob): Promise<ImageBitmap> {
  return ask({ ...job, faces: facesOfLettering() });
}

/** Marks that a worker paints. The last stay on show until the next are ready. */
export class Overlay<Subject> {
  readonly cel = new Cel();
  /** What the cel now shows. */
  subject?: Subject;
  isPainting = false;
  hasFailed = false;
  private job?: MarksJob;

  constructor(private readonly onPainted: () => void) {}

  /** Not while it `isPainting`. */
  paint(job: MarksJob, subject: Subject): void {
    if (isEqual(job, this.job)) return void (this.subject = subject);
    [this.job, this.isPainting] = [job, true];
    paintMarks(job)
      .then((image) => {
        this.cel.hold(image);
        [this.subject, this.hasFailed] = [subject, false];
      })
      .catch(() => (this.hasFailed = true))
      .finally(() => {
        this.isPainting = false;
        this.onPainted();
      });
  }

  clear(): void {
    this.cel.close();
    this.job = this.subject = undefined;
  }
}
