import { fold, phrases, plainNumber } from '../../../core/text';
import { fromUnits } from '../../../world';

export const LIST_UNITS = ['miles', 'km', 'leagues'] as const;
export type ListUnit = (typeof LIST_UNITS)[number];

const UNIT_WORDS: Record<ListUnit, ReadonlySet<string>> = {
  miles: phrases('mi, mile, miles, meilen, milles, millas'),
  km: phrases('km, kms, kilometre, kilometres, kilometer, kilometers'),
  leagues: phrases('lg, league, leagues'),
};
const NO_DISTANCE = phrases(
  'day, days, hour, hours, hrs, week, weeks, time, pixel, pixels, px, hex, hexes, feet, ft, metres, meters, nmi, nautical, fare, fares, cost, costs, price, prices, gp',
);

const wordsIn = (text: string): string[] => fold(text.slice(0, 300)).split(' ');

/** The unit that a header or a title names. */
export function unitIn(text: string): ListUnit | undefined {
  const words = wordsIn(text);
  if (words.includes('nautical')) return undefined;
  return words.flatMap((word) => LIST_UNITS.filter((unit) => UNIT_WORDS[unit].has(word)))[0];
}

/** Whether a header or a title is over days, fares or some other figure that is no use as a distance. */
export function isOtherMeasure(text: string): boolean {
  return !unitIn(text) && wordsIn(text).some((word) => NO_DISTANCE.has(word));
}

export function inMiles(distance: number, unit: ListUnit): number {
  return unit === 'leagues' ? distance * 3 : fromUnits(distance, unit === 'km' ? 'kilometres' : 'miles');
}

/** As it was written, since only the whole list can tell what the comma in "1,200" is. */
export interface Distance {
  figure: string;
  unit?: ListUnit;
}

export const ROUGHLY = String.raw`(?:[~≈]|about|approx\.?|ca?\.)? ?`;
export const FIGURE = String.raw`\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?|\d(?:[\d.,]{0,30}\d)?|[.,]\d+`;
const DISTANCE = new RegExp(String.raw`^${ROUGHLY}(${FIGURE})\+? ?(\p{L}*)\.?$`, 'iu');

/** "52 mi", "~25" or "64,5". */
export function readDistance(text: string): Distance | undefined {
  const [, figure, word = ''] =
    (text.length < 60 && DISTANCE.exec(plainNumber(text.normalize('NFKC')))) || [];
  const unit = unitIn(word);
  return figure === undefined || (word && !unit) ? undefined : { figure: figure.replace(/[ '’]/g, ''), unit };
}

/** "1,200" and "1.200" are a thousand times apart from one country to the next. */
export const isTwoWay = (figure: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(figure);

/** The decimal mark that a figure shows beyond doubt. */
export function decimalMarkIn(figure: string): string | undefined {
  const marks = figure.match(/[.,]/g) ?? [];
  if (marks.length === 0 || isTwoWay(figure)) return undefined;
  if (marks.length === 1 || marks[0] !== marks.at(-1)) return marks.at(-1);
  return marks[0] === ',' ? '.' : ',';
}

/** NaN where the marks make no sense. */
export function valueOf(figure: string, usualMark: string): number {
  const [whole = '', fraction = '', ...more] = figure.split(decimalMarkIn(figure) ?? usualMark);
  const isSound = more.length === 0 && /^(?:\d*|\d{1,3}(?:[.,]\d{3})+)$/.test(whole);
  return isSound ? Number(`${whole.replace(/[.,]/g, '')}.${fraction}`) : NaN;
}
