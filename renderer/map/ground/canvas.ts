export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** It stays off the graphics card, which may not have room for a large picture. */
export function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

export function stroke(
  context: Context,
  path: Path2D,
  colour: string,
  width: number,
  alpha = 1,
  dash: number[] = [],
): void {
  Object.assign(context, {
    strokeStyle: colour,
    lineWidth: width,
    globalAlpha: alpha,
    lineJoin: 'round',
    lineCap: 'round',
  });
  context.setLineDash(dash);
  context.stroke(path);
  context.setLineDash([]);
  context.globalAlpha = 1;
}

export function fill(context: Context, path: Path2D, colour: string, alpha = 1): void {
  Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
  context.fill(path, 'evenodd');
  context.globalAlpha = 1;
}

export function clipped(context: Context, path: Path2D, draw: () => void): void {
  context.save();
  context.clip(path, 'evenodd');
  draw();
  context.restore();
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Both colours are `rgb(…)`, as `getComputedStyle` gives them. */
export function mix(from: string, to: string, share: number): string {
  const [a = [], b = []] = [from, to].map((colour) => colour.match(/[\d.]+/g)?.map(Number));
  return `rgb(${[0, 1, 2].map((at) => (a[at] ?? 0) * (1 - share) + (b[at] ?? 0) * share).join(' ')})`;
}

export function brightened(colour: string, times: number): string {
  return mix('rgb(0 0 0)', colour, times);
}
