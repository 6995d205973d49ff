import { type GearUse, MOST_COUNTED, type NewGear, type STOCKS } from '../../model';
import { USUAL_GEAR } from '../../rules/gear';

// This only fills in a form. The GM sees every figure, beside the words that it came from, before anything is given.

export type Stock = (typeof STOCKS)[number];

/** One line of the form: so much of a stock, or else a thing. */
export interface Offer extends NewGear {
  stock?: Stock;
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const AMOUNT = String.raw`\b(\d{1,3}(?:,\d{3})+|\d{1,9}(?:\.\d{1,2})?|${NUMBER_WORDS.join('|')})`;
/** Silver and copper are left as things, since only the GM knows their rate. */
const COINS = '(?:gold (?:coins?|pieces?)|coins?|gp|gold(?! [a-z]))';
const STOCK_WORDS: [Stock, string][] = [
  ['purse', COINS],
  ['rations', "(?:days?['’]? (?:of )?)?rations?"],
  ['medicine', 'doses? of medicine'],
];
const STOCK_PATTERNS = STOCK_WORDS.map(
  ([of, unit]) => [of, new RegExp(`${AMOUNT} ?${unit}\\b`, 'gi')] as const,
);
const WORTH = new RegExp(`(?:,? worth |\\s?\\()${AMOUNT} ?${COINS}( each| apiece)?\\)?`, 'i');
const LEADING_COUNT = new RegExp(`^${AMOUNT}(?: ?[x×] | |(?=[scep]p\\b))`, 'i');
/** "50 feet of rope" is one rope. */
const MEASURE = /^(?:feet|foot|ft|yards?|metres?|meters?|inch(?:es)?|pounds?|lbs?|ounces?|oz)\b/i;
const USE_WORDS: [GearUse, RegExp][] = [
  ['torch', /\btorch(?:es)?$/i],
  ['lantern', /\blanterns?$/i],
  ['oil', /^(?:flasks? of |lamp |lantern )+oil$/i],
  ['tents', /\btents?$/i],
  ['fuel', /\b(?:firewood|charcoal|fuel)$/i],
  ['coldGear', /\b(?:cold(?:-weather)? gear|furs|fur-lined \w+)$/i],
  ['heatGear', /\bheat gear$/i],
  ['boat', /\b(?:boat|canoe|raft)s?$/i],
];
const LONGEST_NAME = 80;

function numberIn(written: string): number {
  return NUMBER_WORDS.indexOf(written.toLowerCase()) + 1 || Number(written.replaceAll(',', ''));
}

export function stockOffer(stock: Stock, count: number): Offer {
  return { stock, name: '', count, load: 0, value: 0 };
}

/** What a phrase opens with: "Fur-lined cloak", of "A fur-lined cloak, fit for the worst cold". */
function thingIn(phrase: string): Offer | undefined {
  const opening = phrase.split(/[,:!?]|\.(?!\d)| (?:with|holding|that|which) /i)[0]?.trim() ?? '';
  const [counted = '', amount = '1'] = LEADING_COUNT.exec(opening) ?? [];
  const isCount =
    counted !== '' && !MEASURE.test(opening.slice(counted.length)) && numberIn(amount) % 1 === 0;
  const words = opening.slice(isCount ? counted.length : 0).replace(/^(?:and )?(?:an?|the|some) /i, '');
  const count = isCount ? Math.min(MOST_COUNTED, numberIn(amount)) : 1;
  if (words === '' || count === 0) return undefined;
  const name = words.charAt(0).toUpperCase() + words.slice(1, LONGEST_NAME);
  const use = USE_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
  return { name, count, load: use ? USUAL_GEAR[use].load : 0, value: 0, ...(use && { use }) };
}

function offersInPhrase(phrase: string): Offer[] {
  const worth = WORTH.exec(phrase);
  const rest = phrase.replace(WORTH, '');
  const stocks = STOCK_PATTERNS.flatMap(([stock, pattern]) =>
    [...rest.matchAll(pattern)].map(({ 1: amount = '', index }) => ({
      stock,
      count: numberIn(amount),
      index,
    })),
  );
  const thing = stocks.some(({ index }) => index === 0) ? undefined : thingIn(rest);
  if (thing && worth) thing.value = numberIn(worth[1] ?? '') / (worth[2] ? 1 : thing.count);
  const amounts = stocks.filter(({ count }) => count > 0).map(({ stock, count }) => stockOffer(stock, count));
  return thing ? [thing, ...amounts] : amounts;
}

const isSentence = (text: string): boolean => /[.!?]["”’]?\s*$/.test(text);

/** A list is cut at each comma. A sentence, which ends in a full stop, names one thing and whatever stores it holds. */
function offersInRows(text: string): Offer[] {
  return text
    .split(/;|→|\n/)
    .flatMap((part) => (isSentence(part) ? part : part.split(/,(?!\d{3}| worth )| and (?=an? |\d)/)))
    .flatMap((phrase) => offersInPhrase(phrase.trim().replace(/^and /, '')));
}

/** A sentence that leads on to another table only sets the scene, so it names no thing. */
export function offersIn(text: string): Offer[] {
  const [first = '', ...later] = text.split('→');
  if (later.length === 0 || !isSentence(first)) return offersInRows(text);
  return [...offersInRows(first).filter(({ stock }) => stock), ...later.flatMap(offersInRows)];
}
