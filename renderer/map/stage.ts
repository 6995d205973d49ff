import type { Box } from '#shared/world';

/** Something that a worker has painted, on a canvas of its own, so that the compositor can move it without our help. */
export class Cel {
  readonly canvas = document.createElement('canvas');

  /** The image is used up. */
  hold(image: ImageBitmap): this {
    const { canvas } = this;
    const { width, height } = image;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(image);
    return this;
  }

  close(): void {
    this.canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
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

/** Makes these an element's only children, each stretched over its box. */
export function arrange(stage: HTMLElement, placed: readonly Placed[]): void {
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
    if (canvas.parentElement !== stage) stage.append(canvas);
  }
}
