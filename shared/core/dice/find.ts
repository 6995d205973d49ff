import { type Dice, halfWidth } from './dice';
import { asDice } from './parse';

export interface FoundDice {
  start: number;
  end: number;
  dice: Dice;
}

const GAP = '[ \\u00a0\\u2009\\u202f]{0,2}';
const NUMBER = String.raw`\d{1,12}(?:,\d{3}|[. \u00a0\u202f]000){0,3}(?!\d|[.,]\d)`;
/** Dice may touch a unit ("2d6gp") or a script without spaces, but not the rest of a word. */
const WORD = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\d_]`;
const WORD_END = String.raw`(?=(?:[gscep]p|hp|xp|ft|lbs?|k?m|h)?(?!${WORD})|[xх]${GAP}[\d(])`;
const POOL = String.raw`(?:\d{0,7}d|\d{1,7}[wкд])(?:\d{1,7}|%|f)(?:(?:k[hl]?|d[hl])\d{0,4})?${WORD_END}`;
/** In "1d6 - 2 of them armed", "1d6 + 10% gold" and "1d6 - 2-in-6" the number starts a new thought. */
const NEW_THOUGHT = String.raw`${GAP}%|[- ]in[- ]\d|/\d|[-–]\d{1,3} `;
const ASIDE = String.raw` [-–] \d{1,3} (?:of|are|is|have|has|with|will|carry|carries)\b`;
const ENCHANTMENT = String.raw` \+\d (?:arrow|bolt|bullet|dart|dagger|javelin|spear|\w{0,5}sword|weapon)`;
const AMOUNT = `${NUMBER}${WORD_END}(?!${NEW_THOUGHT})`;
const STEP = `(?!${ASIDE}|${ENCHANTMENT})${GAP}(?:[-+−–xх×*]${GAP}(?:${POOL}|${AMOUNT})|[/÷]${GAP}${AMOUNT})`;
const CHAIN = `(?:${NUMBER}${GAP}[+x×*]${GAP})?${POOL}(?:${STEP}){0,20}`;
const BRACKETED = String.raw`\(${GAP}${CHAIN}${GAP}\)`;
const SCALED = `${BRACKETED}(?=${GAP}[x×*/÷])(?:${STEP}){1,20}|${NUMBER}${GAP}[x×*]${GAP}${BRACKETED}`;
const CANDIDATE = new RegExp(
  String.raw`(?<!${WORD}|\d\.)(?:(?<!(?<!\d)[-+−])(?<average>\d{1,6}${GAP})${BRACKETED}|${SCALED}|${CHAIN})`,
  'giu',
);

/** Finds the dice within prose, in order. The span of `7 (2d6)` takes in the printed average, but not a bonus: `+3 (1d4)`. */
export function findDice(source: string): FoundDice[] {
  const text = halfWidth(source);
  const found: FoundDice[] = [];
  CANDIDATE.lastIndex = 0;
  for (let match = CANDIDATE.exec(text); match; match = CANDIDATE.exec(text)) {
    const dice = asDice(match[0]);
    const notAnAverage = match.groups?.average;
    if (dice) found.push({ start: match.index, end: CANDIDATE.lastIndex, dice });
    else if (notAnAverage) CANDIDATE.lastIndex = match.index + notAnAverage.length;
  }
  return found;
}
