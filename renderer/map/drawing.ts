import { shallow } from 'zustand/shallow';
import { afterPaint } from '../ui';
import { toScreen, toWorld, type View } from '../viewport/useViewport';
import { Features, type Subject } from './features';
import { Tiles } from './ground/tiles';
import { boxesOf } from './marks/lettering';
import { Overlay } from './marks/overlay';
import { arrangeSigns, coveredOn } from './over';
import { boxOfScaleBar, scaleBarOf } from './scale';
import { arrange, type Placed } from './stage';

/** The view is at rest once it has not moved for this long. */
const SETTLE_MS = 140;
/** In pixels. The features are painted so far beyond the view, and painted again once a pan has gone `DRIFT`. */
const [MARGIN, DRIFT] = [128, 96];
/** They are also painted again once a zoom has stretched or shrunk them so much. */
const REPAINT_STRETCH = 1.25;
/** After a leap in scale, the old features are hidden rather than stretched further than this. */
const MOST_STRETCH = 2.5;

export interface Wanted extends Subject {
  view: View;
  /** What stands over the map. When it is replaced, names look again for what covers them. */
  over: unknown;
}

function isSameSubject(a: Wanted, b: Wanted): boolean {
  const lists = ['layers', 'marked', 'named'] as const;
  return a.look === b.look && a.over === b.over && lists.every((list) => shallow(a[list], b[list]));
}

/** Whether what was painted for one view will do for another while the map moves. */
function isNear(painted: View, view: View): boolean {
  const stretch = view.k / painted.k;
  const middle = toScreen(view, toWorld(painted, { x: painted.width / 2, y: painted.height / 2 }));
  return (
    painted.width === view.width &&
    painted.height === view.height &&
    Math.max(stretch, 1 / stretch) < REPAINT_STRETCH &&
    Math.max(Math.abs(middle.x - view.width / 2), Math.abs(middle.y - view.height / 2)) < DRIFT
  );
}

/** A view with its margin, on whole pixels of the screen as the tiles are. */
function widened({ k, x, y, width, height }: View, ratio: number): View {
  const moved = (at: number): number => (Math.round(at * ratio) + Math.round(MARGIN * ratio)) / ratio;
  return { k, x: moved(x), y: moved(y), width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/**
 * Keeps a map's frame up to date. Workers do all the painting, and a frame only moves and stretches what they have
 * painted. The frame is `aria-busy` until all is there.
 */
export class Drawing {
  readonly features = new Features();
  private readonly tiles = new Tiles(() => this.again());
  /** Its subject is the widened view. */
  private readonly overlay = new Overlay<View>(() => this.again());
  private readonly scale = new Overlay<true>(() => this.again());
  private shown?: [frame: HTMLElement, Wanted];
  /** What the features were last asked to show. */
  private asked?: Wanted & { isAtRest: boolean };
  private request = 0;
  /** It runs until the view is at rest. */
  private settling?: ReturnType<typeof setTimeout>;

  show(frame: HTMLElement, wanted: Wanted): void {
    const before = this.shown?.[1];
    this.shown = [frame, wanted];
    // Until something is drawn, the first view is still being chosen.
    if (before && this.asked && !shallow(before.view, wanted.view)) {
      clearTimeout(this.settling);
      this.settling = setTimeout(() => {
        this.settling = undefined;
        this.again();
      }, SETTLE_MS);
    } else if (before && this.asked && isSameSubject(before, wanted)) return;
    frame.setAttribute('aria-busy', 'true');
    // The first frame indexes the whole world, and the rest of the screen need not wait for that.
    if (this.asked) this.again();
    else afterPaint(() => this.again());
  }

  /** Lays the names out afresh. */
  reletter(): void {
    this.features.forget();
    if (!this.asked) return;
    this.asked = undefined;
    this.again();
  }

  stop(): void {
    this.shown = this.asked = undefined;
    for (const part of [this.tiles, this.overlay, this.scale]) part.clear();
  }

  private again(): void {
    if (this.request) return;
    this.request = requestAnimationFrame(() => {
      this.request = 0;
      if (this.shown) this.draw(...this.shown);
    });
  }

  private draw(frame: HTMLElement, wanted: Wanted): void {
    const { tiles, overlay, scale } = this;
    const { view, look } = wanted;
    const isAtRest = this.settling === undefined;
    // While the map moves the two workers take turns, which leaves a small computer a core for the pointer.
    if (!overlay.isPainting && (isAtRest || !tiles.isPainting)) this.askForFeatures(frame, wanted, isAtRest);
    if (!scale.isPainting) scale.paint(scaleBarOf(look, view.k), true);
    const { placed, isDone } = tiles.show(view, look, isAtRest, isAtRest ? 2 : Number(!overlay.isPainting));
    arrange(frame, [...placed, ...this.placedFeatures(wanted), ...this.placedScale(wanted)]);
    frame.setAttribute('data-ground', overlay.hasFailed ? 'failed' : tiles.state);
    if (isAtRest && isDone && !overlay.isPainting && !scale.isPainting)
      frame.setAttribute('aria-busy', 'false');
  }

  private askForFeatures(frame: HTMLElement, wanted: Wanted, isAtRest: boolean): void {
    const [{ asked }, { view, look }] = [this, wanted];
    const isRight = isAtRest
      ? asked?.isAtRest && shallow(asked.view, view)
      : asked && isNear(asked.view, view);
    if (asked && isRight && isSameSubject(asked, wanted)) return;
    this.asked = { ...wanted, isAtRest };
    const wide = widened(view, look.ratio);
    const inView = { left: MARGIN, top: MARGIN, right: MARGIN + view.width, bottom: MARGIN + view.height };
    // Names would hop about if they dodged the edges while the map moves.
    const covered = isAtRest && [...coveredOn(frame, inView), boxOfScaleBar(look, view.k, inView)];
    const job = this.features.jobFor(wide, wanted, covered ? { frame: inView, covered } : undefined);
    if (covered) arrangeSigns(frame, inView, () => [...covered, ...boxesOf(job.marks)]);
    this.overlay.paint(job, wide);
  }

  private placedFeatures({ view, look: { ratio } }: Wanted): Placed[] {
    const { cel, subject: painted } = this.overlay;
    const stretch = view.k / (painted?.k ?? 0);
    if (!painted || Math.max(stretch, 1 / stretch) > MOST_STRETCH) return [];
    const left = Math.round(view.x * ratio) - Math.round(painted.x * ratio) * stretch;
    const top = Math.round(view.y * ratio) - Math.round(painted.y * ratio) * stretch;
    const [right, bottom] = [left + cel.canvas.width * stretch, top + cel.canvas.height * stretch];
    return [{ cel, box: { left, top, right, bottom }, level: 1 }];
  }

  private placedScale({ view, look }: Wanted): Placed[] {
    const { cel, subject } = this.scale;
    const bottom = Math.round(view.height * look.ratio);
    const box = { left: 0, top: bottom - cel.canvas.height, right: cel.canvas.width, bottom };
    return subject ? [{ cel, box, level: 2 }] : [];
  }
}
