import type { Point } from '#shared/model';
import type { Box } from '#shared/world';
import { boxAt } from '../../viewport/geometry';
import { blankCanvas, type Context } from '../ground/canvas';
import type { Face, Mark } from './mark';

export interface Lettering {
  size: number;
  weight: number;
  isItalic?: boolean;
}

const FAMILY = 'Fraunces Variable';
let faces: Face[] | undefined;
const widths = new Map<string, number>();
let ruler: Context | undefined;

function fontOf({ size, weight, isItalic }: Lettering): string {
  return `${isItalic ? 'italic ' : ''}${weight} ${size}px '${FAMILY}', Georgia, serif`;
}

/** The files of the typeface, as the style sheets name them. */
export function facesOfLettering(): Face[] {
  return (faces ??= Array.from(document.styleSheets).flatMap(({ cssRules, href }) =>
    Array.from(cssRules).flatMap((rule) => {
      const read = (name: string): string =>
        rule instanceof CSSFontFaceRule ? rule.style.getPropertyValue(name) : '';
      const [, url] = /url\("(.+?)"\)/.exec(read('src')) ?? [];
      if (!url || !read('font-family').includes(FAMILY)) return [];
      const source = `url("${new URL(url, href ?? location.href).href}")`;
      return { family: FAMILY, source, weight: read('font-weight'), unicodeRange: read('unicode-range') };
    }),
  ));
}

export function lettersOf(places: readonly { name: string }[]): string {
  const names = places.map(({ name }) => name).join('');
  // One plain letter stands for them all, as they are in one file of the typeface.
  return [...new Set(`A${names.replaceAll(/[ -~]+/g, '')}`)].join('');
}

/** True if the font had to be loaded, so that what was measured without it must be done again. */
export async function loadLettering(text: string): Promise<boolean> {
  const font = fontOf({ size: 13, weight: 500 });
  if (document.fonts.check(font, text)) return false;
  await document.fonts.load(font, text);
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

export function textMark(at: Point, text: string, lettering: Lettering, colour: string, halo: string): Mark {
  const [width, height] = [widthOf(text, lettering), lettering.size];
  return { is: 'text', at, text, font: fontOf(lettering), width, height, colour, halo };
}

/** Of the badges and the words. A line or an area may be written over. */
export function boxesOf(marks: readonly Mark[]): Box[] {
  return marks.flatMap((mark) => {
    if (mark.is === 'badge') return boxAt(mark.at, 2 * mark.radius);
    return mark.is === 'text' ? boxAt(mark.at, mark.width + 4, mark.height + 2) : [];
  });
}
