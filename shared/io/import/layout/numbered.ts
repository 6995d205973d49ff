import type { Dice } from '../../../core/dice';
import { share } from '../../../core/text';
import { type GridRow, isHeading, isMarkedTitle } from './grid';
import { BULLET, isDieHeader, type Item, lineBelow, readItem, startsLow } from './item';
import { splitRunOn, unfoldHalves } from './reshape';
import { finishLastRow, joinWrapped, LONGEST_ROW } from './wrapped';

/** An item that opens a row, and the index of its line. */
type Opener = Item & { at: number };

/** A range that a slip of the finger or a scanner has spoilt, such as `51-7O`. */
const GARBLED_ROLL = /^\s{0,8}((?=\S{0,7}\d)[\dOlI]{1,3}\p{Pd}\S{1,4}) +(\p{Lu}.*|\d.*)/u;
const LONGEST_DOUBTFUL_RUN = 8;
const MOST_STRAY_NUMBERS = 3;
const FIRST_OF_D66 = 11;

const isSpan = ({ range }: Item): boolean => range.max !== range.min;
const isNested = (item: Item, last: Item): boolean => item.indent > last.indent + 1;
/** After 9 or 99 comes the top face, printed as 0 or 00. */
const follows = (item: Item, last: Item): boolean =>
  item.range.min === last.range.max + 1 || (item.range.min === 0 && last.range.max % 10 === 9);

/** A page break leaves its number, and perhaps the header again, between two rows. */
export const isPageBreak = (line: string): boolean => isDieHeader(line) || /^\d*$/.test(line.trim());

/** Reads the numbered rows that begin at `start`: first which lines open a row, then each row's text. */
export function readNumbered(
  lines: readonly string[],
  start: number,
  die: Dice | undefined,
): { rows: GridRow[]; end: number } | undefined {
  const found = readItem(lines[start]);
  const first = found && withoutFalseSpan(found, itemsAfter(lines, start)[0]);
  if (!first || !couldOpen(first, lines[start - 1] ?? '', readItem(lines[start + 1]), die)) return undefined;
  const openers = findOpeners({ ...first, at: start }, lines, die);
  const whole = rowsOf(openers, lines);
  const rows = unfoldHalves(whole.rows.flatMap(splitRunOn));
  const isTable =
    rows.length === 1
      ? die !== undefined && isSpan(first) && !BULLET.test(lines[start] ?? '')
      : // A long run is taken whatever it looks like, or it would be tried again from each of its lines.
        rows.length > LONGEST_DOUBTFUL_RUN || isMeantAsList(openers);
  return isTable ? { rows, end: whole.end } : undefined;
}

function couldOpen(item: Item, lineAbove: string, below: Item | undefined, die: Dice | undefined): boolean {
  if (item.marked) return true;
  // Below "2d4 wolves", the line "1 ogre" is one more entry of a plain list.
  if (startsLow(item.text) && /^\d+d\d+ \p{Ll}/u.test(lineAbove)) return false;
  if (die && below && follows(below, item)) return true;
  return isSpan(item) || item.range.min <= Math.max(3, die?.min ?? 0) || item.range.min === FIRST_OF_D66;
}

function isMeantAsList(items: Item[]): boolean {
  const inStep = share(items.slice(1), (item, at) => follows(item, items[at] ?? item));
  const setOff = share(items, (item) => item.marked || (isSpan(item) && !startsLow(item.text)));
  return inStep >= 0.5 || setOff >= 0.5;
}

function findOpeners(first: Opener, lines: readonly string[], die: Dice | undefined): Opener[] {
  const openers = [first];
  let [last, strays] = [first, 0];
  for (let at = first.at + 1; at < lines.length && at <= last.at + LONGEST_ROW; at++) {
    const line = lines[at] ?? '';
    if (isHeading(line) || /^\s*[|^]/.test(line)) break;
    const found = readItem(line);
    // Where each roll stands alone, the line below is its result, even if that opens with a count.
    const isResult =
      first.text === '' && last.text === '' && at === lineBelow(lines, last.at) && found?.text !== '';
    if (!found || (isResult && !found.marked)) continue;
    const ahead = itemsAfter(lines, at);
    const item = withoutFalseSpan(found, ahead[0]);
    if (opensAnotherList(item, first, last, lines.slice(last.at + 1, at))) break;
    if (opensRow(item, last, ahead, die)) {
      [last, strays] = [{ ...item, at }, 0];
      openers.push(last);
    } else if (!isNested(item, last) && ++strays > MOST_STRAY_NUMBERS) break;
  }
  return openers;
}

/** The next few numbered lines of the same list. */
function itemsAfter(lines: readonly string[], at: number): Item[] {
  const items: Item[] = [];
  for (const line of lines.slice(at + 1, at + 1 + LONGEST_ROW)) {
    const item = readItem(line);
    if (isHeading(line) || item?.range.min === 1) break;
    if (item && items.push(item) === 3) break;
  }
  return items;
}

/** In a list written "3 - Wolves", the line "4 - 6 bandits" is row 4. */
function withoutFalseSpan(item: Item, next: Item | undefined): Item {
  const [, roll, count] = /^(\d+) \p{Pd} (\d+)$/u.exec(item.roll) ?? [];
  const { min, max } = item.range;
  const cannotBeSpan = next?.range.min === min + 1 || (max < min && max > 0);
  if (!roll || item.marked || !cannotBeSpan) return item;
  return { ...item, roll, range: { min, max: min }, text: `${count} ${item.text}`, marked: true };
}

function opensAnotherList(item: Item, first: Item, last: Item, between: string[]): boolean {
  const titled = between.some((line) => isMarkedTitle(line) || isDieHeader(line));
  if (titled && !follows(item, last)) return true;
  const { min } = item.range;
  const isTopFace = min === 0 && follows(item, last);
  const midSentence = !item.marked && startsLow(item.text) && !startsLow(first.text);
  if (isTopFace || midSentence || isNested(item, last)) return false;
  const apart = titled || between.some((line) => line.trim() === '');
  // Markdown lets every item be written "1.".
  if (last.range.max === first.range.min) return apart && min <= first.range.min && !item.marked;
  return min === 1 || (apart && min <= Math.max(first.range.min, 3) && min < last.range.min);
}

/** Whether a numbered line is the next row, and not part of the last one's text. */
function opensRow(item: Item, last: Item, ahead: Item[], die: Dice | undefined): boolean {
  const isDue = follows(item, last);
  const rightAligned = isDue && last.roll.length > item.roll.length;
  if (isNested(item, last) && last.text !== '' && !rightAligned) return false;
  if (item.marked) return true;
  const doubtful = last.marked || startsLow(item.text);
  const dueLater = ahead.some((later) => follows(later, last) && !isNested(later, last));
  const { min } = item.range;
  if (isDue) {
    const pastDie = die !== undefined && min > die.max && startsLow(item.text);
    return !(doubtful && (dueLater || pastDie));
  }
  const overlapsLast = min >= last.range.min && min <= last.range.max;
  if (overlapsLast && /^\p{Lu}/u.test(item.text)) return true;
  if (dueLater) return false;
  if (isSpan(item)) return true;
  const isFollowed = ahead[0] !== undefined && follows(ahead[0], item);
  return (!doubtful || isFollowed) && min <= (die?.max ?? last.range.max + 10);
}

/** Each row's roll and whole text, and the first line past the last row. */
function rowsOf(openers: Opener[], lines: readonly string[]): { rows: GridRow[]; end: number } {
  const allOnes = openers.every(({ roll, marked }) => roll === '1' && marked);
  let [end, othersWrap] = [0, false];
  const rows = openers.flatMap((opener, index): GridRow[] => {
    const roll = allOnes ? `${index + 1}` : opener.roll;
    const next = openers[index + 1];
    if (next) {
      const own = rowsUpTo(next, { ...opener, roll }, lines);
      othersWrap ||= own[0]?.cells[1] !== opener.text;
      return own;
    }
    const last = finishLastRow(
      opener.text,
      lines,
      opener.text === '' ? lineBelow(lines, opener.at) : opener.at + 1,
      othersWrap,
    );
    end = last.end;
    return [{ line: opener.at + 1, cells: [roll, last.text] }];
  });
  return { rows, end };
}

/** One row with its wrapped lines and, where the numbers skip, any garbled rows that lie in the gap. */
function rowsUpTo(next: Opener, opener: Opener, lines: readonly string[]): GridRow[] {
  let cells: [roll: string, text: string] = [opener.roll, opener.text];
  const rows = [{ line: opener.at + 1, cells }];
  for (let at = opener.at + 1; at < next.at; at++) {
    const line = lines[at] ?? '';
    const [, roll, text] = (!follows(next, opener) && GARBLED_ROLL.exec(line)) || [];
    if (roll && text) rows.push({ line: at + 1, cells: (cells = [roll, text]) });
    else if (!isPageBreak(line) || (cells[1] === '' && at === lineBelow(lines, opener.at)))
      cells[1] = joinWrapped(cells[1], line);
  }
  return rows;
}
