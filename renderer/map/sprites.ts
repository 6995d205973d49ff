import type { LucideIcon } from 'lucide-react';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Point } from '#shared/model';
import { blankCanvas, type Context, stroke } from './ground/canvas';

const MOST_SPRITES = 1500;
const sprites = new Map<string, ImageBitmap>();
const icons = new Map<LucideIcon, Path2D>();

export interface Sprite {
  key: string;
  width: number;
  height: number;
  /** About the origin. */
  paint: (context: Context) => void;
}

/** Draws a small picture, which is painted only once. One not yet painted is passed over unless `mayPaint`. */
export function stamp(context: Context, ratio: number, at: Point, sprite: Sprite, mayPaint = true): boolean {
  const key = `${ratio} ${sprite.key}`;
  let image = sprites.get(key);
  if (!image) {
    if (!mayPaint) return false;
    const own = blankCanvas(sprite.width * ratio, sprite.height * ratio);
    own.setTransform(ratio, 0, 0, ratio, own.canvas.width / 2, own.canvas.height / 2);
    sprite.paint(own);
    image = own.canvas.transferToImageBitmap();
    if (sprites.size >= MOST_SPRITES)
      for (const old of [...sprites.keys()].slice(0, MOST_SPRITES / 4)) sprites.delete(old);
    sprites.set(key, image);
  }
  const [left, top] = [
    Math.round(at.x * ratio - image.width / 2),
    Math.round(at.y * ratio - image.height / 2),
  ];
  context.drawImage(image, left / ratio, top / ratio, image.width / ratio, image.height / ratio);
  return true;
}

function outlineOf(shape: Element): string {
  const number = (name: string): number => Number(shape.getAttribute(name));
  const [across, down] = [number('r') || number('rx'), number('r') || number('ry')];
  const outlines: Partial<Record<string, string>> = {
    line: `M${number('x1')} ${number('y1')}L${number('x2')} ${number('y2')}`,
    polyline: `M${shape.getAttribute('points')}`,
    polygon: `M${shape.getAttribute('points')}Z`,
    rect: `M${number('x')} ${number('y')}h${number('width')}v${number('height')}h${-number('width')}Z`,
  };
  const ring = `M${number('cx') - across} ${number('cy')}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
  return shape.getAttribute('d') ?? outlines[shape.tagName] ?? ring;
}

/** Lucide gives its icons only as components, so one is rendered to read its lines. React must not be rendering. */
function pathOfIcon(icon: LucideIcon): Path2D {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(createElement(icon)));
  const path = new Path2D();
  for (const shape of holder.querySelectorAll('svg > *')) path.addPath(new Path2D(outlineOf(shape)));
  root.unmount();
  return path;
}

export interface Badge {
  icon: LucideIcon;
  radius: number;
  colour: string;
  ink: string;
  edge: string;
  isDashed?: boolean;
}

export function badgeSprite({ icon, radius, colour, ink, edge, isDashed }: Badge): Sprite {
  const side = 2 * radius + 8;
  function paint(context: Context): void {
    const disc = new Path2D();
    disc.arc(0, 0, radius, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: colour, shadowColor: '#0006', shadowBlur: 3, shadowOffsetY: 1 });
    context.fill(disc);
    context.shadowColor = 'transparent';
    stroke(context, disc, edge, 1.4, 1, isDashed ? [2, 3.2] : []);
    const size = (radius * 1.25) / 24;
    context.transform(size, 0, 0, size, -12 * size, -12 * size);
    if (!icons.has(icon)) icons.set(icon, pathOfIcon(icon));
    stroke(context, icons.get(icon) as Path2D, ink, 2.2);
  }
  return {
    key: [icon.displayName, radius, colour, ink, edge, isDashed].join(),
    width: side,
    height: side,
    paint,
  };
}

export interface Lettering {
  size: number;
  weight: number;
  isItalic?: boolean;
}

const FAMILY = "'Fraunces Variable', Georgia, serif";
const widths = new Map<string, number>();
let ruler: Context | undefined;

function fontOf({ size, weight, isItalic }: Lettering): string {
  return `${isItalic ? 'italic ' : ''}${weight} ${size}px ${FAMILY}`;
}

/** A canvas does not wait for a font, so what was lettered without it must be done again. */
export async function loadLettering(text: string): Promise<boolean> {
  const font = fontOf({ size: 13, weight: 500 });
  if (document.fonts.check(font, text)) return false;
  await document.fonts.load(font, text);
  sprites.clear();
  widths.clear();
  return true;
}

/** Near enough, from its letters: measuring thousands of whole names would take too long. */
export function widthOf(text: string, lettering: Lettering): number {
  let total = 0;
  for (const letter of text) {
    let width = widths.get(letter);
    if (width === undefined) {
      ruler ??= blankCanvas(1, 1);
      ruler.font = fontOf({ size: 100, weight: 650 });
      widths.set(letter, (width = ruler.measureText(letter).width / 100));
    }
    total += width;
  }
  return total * lettering.size;
}

export function textSprite(text: string, lettering: Lettering, colour: string, halo: string): Sprite {
  const [font, width] = [fontOf(lettering), widthOf(text, lettering)];
  function paint(context: Context): void {
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(context, { lineWidth: 4, strokeStyle: halo, fillStyle: colour, globalAlpha: 0.88 });
    context.strokeText(text, 0, 0, width);
    context.globalAlpha = 1;
    context.fillText(text, 0, 0, width);
  }
  return { key: [font, colour, halo, text].join(), width: width + 10, height: lettering.size + 12, paint };
}
