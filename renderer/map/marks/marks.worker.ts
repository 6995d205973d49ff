import { blankCanvas, type Context, fill, stroke } from '../ground/canvas';
import { answerWith } from '../workers';
import { type Badge, type Face, LIFT, type Mark, type MarksJob, type Shape } from './mark';

export type MarksTask = MarksJob & { faces: Face[] };

const { fonts } = globalThis as unknown as { fonts: FontFaceSet };
const canvas = new OffscreenCanvas(1, 1);
/** There are only so many icons, sizes and colours. */
const badges = new Map<string, ImageBitmap>();

function pathOf(shape: Shape): Path2D {
  if (typeof shape === 'string') return new Path2D(shape);
  const path = new Path2D();
  for (let at = 0; at < shape.length; at += 2) {
    const starts = shape[at] === LIFT;
    if (starts) at++;
    path[starts ? 'moveTo' : 'lineTo'](shape[at] ?? 0, shape[at + 1] ?? 0);
  }
  return path;
}

/** It is painted only once, since a shadow is slow. */
function imageOf({ icon, radius, colour, ink, edge, isDashed }: Badge, ratio: number): ImageBitmap {
  const key = [icon.name, radius, colour, ink, edge, isDashed, ratio].join();
  const kept = badges.get(key);
  if (kept) return kept;
  const context = blankCanvas((2 * radius + 8) * ratio, (2 * radius + 8) * ratio);
  context.setTransform(ratio, 0, 0, ratio, context.canvas.width / 2, context.canvas.height / 2);
  const [disc, lines] = [new Path2D(), new Path2D()];
  disc.arc(0, 0, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: colour, shadowColor: '#0006', shadowBlur: 3, shadowOffsetY: 1 });
  context.fill(disc);
  context.shadowColor = 'transparent';
  stroke(context, disc, edge, 1.4, 1, isDashed ? [2, 3.2] : []);
  const size = (radius * 1.25) / 24;
  context.transform(size, 0, 0, size, -12 * size, -12 * size);
  for (const path of icon.paths) lines.addPath(new Path2D(path));
  stroke(context, lines, ink, 2.2);
  const image = context.canvas.transferToImageBitmap();
  badges.set(key, image);
  return image;
}

function paint(context: Context, mark: Mark, ratio: number): void {
  const sharp = (pixels: number): number => Math.round(pixels * ratio) / ratio;
  switch (mark.is) {
    case 'stroke':
      return stroke(context, pathOf(mark.shape), mark.colour, mark.width, mark.alpha, mark.dash);
    case 'fill':
      return fill(context, pathOf(mark.shape), mark.colour, mark.alpha);
    case 'badge': {
      const image = imageOf(mark, ratio);
      const side = image.width / ratio;
      return context.drawImage(image, sharp(mark.at.x - side / 2), sharp(mark.at.y - side / 2), side, side);
    }
    case 'text': {
      const { at, text, font, width, colour, halo } = mark;
      Object.assign(context, { font, lineWidth: 4, strokeStyle: halo, fillStyle: colour, globalAlpha: 0.88 });
      context.strokeText(text, sharp(at.x), sharp(at.y), width);
      context.globalAlpha = 1;
      context.fillText(text, sharp(at.x), sharp(at.y), width);
    }
  }
}

answerWith(async ({ width, height, ratio, marks, faces }: MarksTask) => {
  if (fonts.size === 0)
    for (const { family, source, ...rest } of faces) fonts.add(new FontFace(family, source, rest));
  // A canvas does not wait for a font. If the font fails, the names are still wanted.
  const texts = marks.filter((mark) => mark.is === 'text');
  if (texts[0])
    await fonts.load(texts[0].font, texts.map(({ text }) => text).join('')).catch(() => undefined);
  Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.scale(ratio, ratio);
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  for (const mark of marks) paint(context, mark, ratio);
  return canvas.transferToImageBitmap();
});
