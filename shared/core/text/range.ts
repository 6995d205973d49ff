export const LARGEST_FACE = 1_000_000;

export interface Range {
  min: number;
  max: number;
}

/** A range as written. An open end is infinite, and `00` is still 0. */
export interface WrittenRange extends Range {
  /** A spreadsheet had turned it into a date. */
  wasDate?: true;
  /** The face that it would end on, if the `00` or `000` at its end is the top of the die. */
  top?: number;
}

/** Arabic, Persian, Devanagari, Bengali, Thai and full-width zeros. Each is followed by its other nine digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];

function westernDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = ZEROS.find((candidate) => code >= candidate && code <= candidate + 9);
    return zero === undefined ? digit : `${code - zero}`;
  });
}

/** A cell with its number as most would type it, where a keyboard gave "２．５" or a spreadsheet "4.05E+01". */
export function plainNumber(cell: string): string {
  return westernDigits(cell)
    .replace('．', '.')
    .replace(/^\d(?:\.\d+)?e[-+]?0?\d$/i, (scientific) => `${Number(scientific)}`);
}

export const DASH = String.raw`(?:[\p{Pd}−~～ー]{1,2}|\.{2,3}|…|to|thru|through|bis|à|a|до)`;
export const AND_UP = String.raw`[+＋]|以上|(?:or|and|&|oder|ou|et|o|и|или) (?:more|higher|above|over|up|greater|mehr|höher|plus|más|mais|più|больше|выше)`;
export const AND_DOWN = String.raw`以下|(?:or|and|&|oder|ou|et|o|и|или) (?:less|lower|below|under|fewer|weniger|moins|menos|meno|меньше|ниже)`;
/** Marks and words that leave out the number beside them. */
const STRICTLY = /^(?:[<>]|over|above|under|below|less than)$/i;
const NUMBER = String.raw`([-−+]?\d{1,7})(?:\.0+)?%?`;
const SPAN = new RegExp(`^${NUMBER}(?: ?${DASH} ?${NUMBER})?$`, 'iu');
const OR_MORE = new RegExp(
  String.raw`^(?:${NUMBER} ?(?:${AND_UP})|(≥|>=|>|over|above|ab) ?${NUMBER})$`,
  'iu',
);
const OR_LESS = new RegExp(
  String.raw`^(?:${NUMBER} ?(?:[-–−]|${AND_DOWN})|(≤|<=|<|under|below|less than|up to|bis|до) ?${NUMBER})$`,
  'iu',
);

const toNumber = (text: string | undefined): number => Number(text?.replace('−', '-')) + 0;

/** Reads a whole cell as `7`, `01–05`, `1 to 3`, `1, 2`, `19+` or `3 or less`. */
export function readRange(cell: string): WrittenRange | undefined {
  if (/^[1-9]\d{0,5}$/.test(cell)) return { min: Number(cell), max: Number(cell) };
  if (cell.length > 40 || !/\p{Nd}/u.test(cell)) return undefined;
  const text = plainNumber(cell)
    .replace(/^(?:="|['#([]|nat(?:ural)? )|\p{Cf}|["\]).:]$|[*†‡]{1,3}$/giu, '')
    .replace(/\b(\d{1,3}),(000)\b/g, '$1$2');
  const span = SPAN.exec(text);
  if (span) {
    const [, from = '', to = from] = span;
    const range = withinLimit({ min: toNumber(from), max: toNumber(to) });
    return range && /^000?$/.test(to) ? { ...range, top: 10 ** to.length } : range;
  }
  const more = OR_MORE.exec(text);
  if (more)
    return withinLimit({
      min: toNumber(more[1] ?? more[3]) + Number(STRICTLY.test(more[2] ?? '')),
      max: Infinity,
    });
  const less = OR_LESS.exec(text);
  if (less)
    return withinLimit({
      min: -Infinity,
      max: toNumber(less[1] ?? less[3]) - Number(STRICTLY.test(less[2] ?? '')),
    });
  return readRun(text) ?? readDate(text);
}

function withinLimit(range: Range): Range | undefined {
  const tooFar = (end: number): boolean => Number.isFinite(end) && Math.abs(end) > LARGEST_FACE;
  return tooFar(range.min) || tooFar(range.max) ? undefined : range;
}

function readRun(text: string): Range | undefined {
  const numbers = text
    .split(/ ?(?:[,&/]|or|and) ?/)
    .map((part) => (/^\d{1,4}$/.test(part) ? Number(part) : NaN));
  const [min = NaN] = numbers;
  return numbers.every((number, at) => number === min + at)
    ? { min, max: min + numbers.length - 1 }
    : undefined;
}

const MONTHS =
  'jan|ene|gen,feb|fév,mar|mär|mrz,apr|avr|abr,may|mai|mag,jun|juin|giu,jul|juil|lug,aug|aoû|ago,sep|set,oct|okt|ott,nov,dec|déc|dez|dic'
    .split(',')
    .map((names) => new RegExp(`^(?:${names})`, 'i'));

/** The two numbers that were typed, whichever way round the spreadsheet took them for day and month. */
function readDate(text: string): WrittenRange | undefined {
  const parts = text
    .replace(/[ T]\d\d?:\d\d.*/, '')
    .split(/[-/., 年月日]+/)
    .filter(Boolean);
  const named = parts.some((part) => !/^\d+$/.test(part));
  if (parts.length > 3 || (!named && !/^\d+(?:\/\d+|([-/.])\d+\1\d+)$|月/.test(text.split(/[ T]/)[0] ?? '')))
    return undefined;
  const numbers = parts
    .filter((part) => !/^\d{4}$/.test(part))
    .map((part) => (/^\d\d?$/.test(part) ? Number(part) : monthOf(part)));
  const [a = 0, b = 0] = numbers;
  if (numbers.includes(0) || b === 0 || Math.min(a, b) > 12) return undefined;
  return { min: Math.min(a, b), max: Math.max(a, b), wasDate: true };
}

function monthOf(word: string): number {
  const isMonth = word.length <= 4 || /(?:uary|march|april|august|ber)$/i.test(word);
  return isMonth ? MONTHS.findIndex((month) => month.test(word)) + 1 : 0;
}

const DAY = 86_400_000;
const DAYS_BEFORE_1970 = 25_569;

/** A date shown as a spreadsheet's count of days, as the range that it once was. */
export function fromDateSerial(serial: number): WrittenRange | undefined {
  if (serial < 36_526 || serial > 60_000) return undefined;
  const date = new Date((serial - DAYS_BEFORE_1970) * DAY);
  const [day, month] = [date.getUTCDate(), date.getUTCMonth() + 1];
  return { min: Math.min(day, month), max: Math.max(day, month), wasDate: true };
}

/** Reads `3`, `25%`, `0.25` or `12,5`. */
export function readWeight(cell: string): number | undefined {
  const [, number] =
    /^(\d{1,7}(?:[.,]\d{1,20})?|\.\d{1,20}) ?[%x×]?$/.exec(plainNumber(cell.slice(0, 40))) ?? [];
  return number === undefined ? undefined : Number(number.replace(/,(?=000$)/, '').replace(',', '.'));
}

export function rangeText({ min, max }: Range): string {
  if (min === max) return `${min}`;
  return min < 0 ? `${min} to ${max}` : `${min}–${max}`;
}

export function extent(ranges: readonly Range[]): Range {
  const all = { min: Infinity, max: -Infinity };
  for (const range of ranges) {
    for (const end of [range.min, range.max].filter(Number.isFinite)) {
      all.min = Math.min(all.min, end);
      all.max = Math.max(all.max, end);
    }
  }
  return all;
}
