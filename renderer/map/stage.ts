import type { Box } from '#shared/world';

/** Something that a worker has painted, on a canvas of its own, so that the compositor can move it without our help. */
export class Cel {
  readonly canvas = document.createElement('canvas');
  private readonly context: ImageBitmapRenderingContext | null;

  /** The compositor copies an opaque one without blending, and skips what is behind it. */
  constructor({ isOpaque = false } = {}) {
    this.context = this.canvas.getContext('bitmaprenderer', { alpha: !isOpaque });
    this.canvas.style.cssText =
      'position: absolute; top: 0; left: 0; transform-origin: 0 0; will-change: transform; pointer-events: none';
  }

  /** The image is used up. */
  hold(image: ImageBitmap): this {
    const { canvas } = this;
    const { width, height } = image;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.context?.transferFromImageBitmap(image);
    return this;
  }

  close(): void {
    this.context?.transferFromImageBitmap(null);
    this.canvas.remove();
  }
}

export interface Placed {
  cel: Cel;
  /** In the screen's pixels. */
  box: Box;
  /** The higher are in front. */
  level: number;
}

/** Shows just these in a frame, each stretched over its box. */
export function arrange(frame: HTMLElement, placed: readonly Placed[]): void {
  // A tab's panel looks through all that it holds whenever an element comes or goes, but not into a shadow root.
  const stage = frame.shadowRoot ?? frame.attachShadow({ mode: 'open' });
  const wanted = new Set<Element>(placed.map(({ cel }) => cel.canvas));
  for (const child of Array.from(stage.children)) if (!wanted.has(child)) child.remove();
  const px = (pixels: number): string => `${pixels / devicePixelRatio}px`;
  for (const { cel, box, level } of placed) {
    const { canvas } = cel;
    const [x, y] = [(box.right - box.left) / canvas.width, (box.bottom - box.top) / canvas.height];
    Object.assign(canvas.style, {
      width: px(canvas.width),
      height: px(canvas.height),
      zIndex: level,
      transform: `translate(${px(box.left)}, ${px(box.top)}) scale(${x}, ${y})`,
    });
    if (canvas.parentNode !== stage) stage.append(canvas);
  }
}
