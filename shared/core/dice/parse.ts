import { type Dice, DICE_LIMITS, DiceError, halfWidth, operate, type Operator } from './dice';

interface Reader {
  readonly text: string;
  at: number;
  depth: number;
  diceSeen: number;
}

type Sign = Operator | '(' | ')' | 'die' | 'keep' | 'fudge' | 'space' | 'other' | 'end';

/** Every way of typing each sign. German tables write 2W6, and Russian ones 2к6 or 2д6. */
const SPELLINGS: [Sign, string][] = [
  ['+', '+'],
  ['-', '-−–‐‑‒'],
  ['×', 'xX*×✕·хХ'],
  ['/', '/÷'],
  ['(', '('],
  [')', ')'],
  ['die', 'dDwWкКдД'],
  ['keep', 'kK'],
  ['fudge', 'fF'],
  ['space', ' \t\r\n\u00a0\u2009\u202f\u3000'],
];
const SIGNS = new Map(
  SPELLINGS.flatMap(([sign, chars]) => chars.split('').map((char) => [char.charCodeAt(0), sign])),
);
const ASCII_SIGNS = Array.from({ length: 128 }, (_, code) => SIGNS.get(code) ?? 'other');
const ZERO = constant(0);

const figure = (limit: number): string => limit.toLocaleString('en-GB');

/** Reads dice notation, or throws a `DiceError` that points at the place. */
export function parseDice(text: string): Dice {
  if (text.length > DICE_LIMITS.length) {
    throw new DiceError(`Dice can be at most ${DICE_LIMITS.length} characters long.`, DICE_LIMITS.length);
  }
  const reader: Reader = { text: halfWidth(text), at: 0, depth: 0, diceSeen: 0 };
  if (peek(reader) === 'end') throw new DiceError('Type some dice, such as 2d6 + 1.', 0);
  let dice = readSum(reader);
  if (dice.term.kind === 'constant' && peek(reader) === '(') dice = readAfterAverage(reader, dice.min);
  if (peek(reader) !== 'end') throw unexpected(reader, 'Join dice and numbers with +, -, × or /.');
  if (dice.text.length > DICE_LIMITS.length) {
    throw new DiceError(`Written in full, these dice pass ${DICE_LIMITS.length} characters.`, 0);
  }
  return dice;
}

export function diceProblem(text: string): { message: string; position: number } | undefined {
  const result = tryDice(text);
  return result instanceof DiceError ? { message: result.message, position: result.position } : undefined;
}

/** The dice that the text spells, if it does. */
export function asDice(text: string): Dice | undefined {
  const result = tryDice(text);
  return result instanceof DiceError ? undefined : result;
}

function tryDice(text: string): Dice | DiceError {
  try {
    return parseDice(text);
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}

const MEMO_SIZE = 1000;
const memo = new Map<string, Dice>();

/** `parseDice` with a bounded memory, for text that is rolled over and over. */
export function knownDice(text: string): Dice {
  let dice = memo.get(text);
  if (!dice) {
    dice = parseDice(text);
    if (memo.size >= MEMO_SIZE) memo.clear();
    memo.set(text, dice);
  }
  return dice;
}

/** Skips spaces and tells what comes next. */
function peek(reader: Reader): Sign {
  for (; reader.at < reader.text.length; reader.at++) {
    const code = reader.text.charCodeAt(reader.at);
    const sign = (code < 128 ? ASCII_SIGNS[code] : SIGNS.get(code)) ?? 'other';
    if (sign !== 'space') return sign;
  }
  return 'end';
}

function unexpected(reader: Reader, advice: string): DiceError {
  const code = reader.text.codePointAt(reader.at);
  const what =
    code === undefined
      ? 'Something is missing at the end.'
      : `“${String.fromCodePoint(code)}” does not fit here.`;
  return new DiceError(`${what} ${advice}`, reader.at);
}

/** Stat blocks print the average first, as in `7 (2d6)`. Any other number there may mean "times". */
function readAfterAverage(reader: Reader, average: number): Dice {
  const start = reader.at;
  const dice = readBrackets(reader);
  if (reader.diceSeen > 0 && Math.abs(average - (dice.min + dice.max) / 2) <= 1) return dice;
  throw new DiceError(
    `${average} is not the average of ${dice.text}. To multiply, put × before the bracket.`,
    start,
  );
}

function readSum(reader: Reader): Dice {
  let sum = readSigned(reader);
  for (;;) {
    const sign = peek(reader);
    if (sign !== '+' && sign !== '-') return sum;
    const at = reader.at++;
    sum = combine(sign, sum, readSigned(reader), at);
  }
}

function readSigned(reader: Reader): Dice {
  const sign = peek(reader);
  if (sign !== '-') {
    if (sign === '+' && reader.text.slice(0, reader.at).trim() === '') reader.at++;
    return readProduct(reader);
  }
  const at = reader.at++;
  const size = readProduct(reader);
  return { ...combine('-', ZERO, size, at), text: `-${bracketed(size, isSum(size))}` };
}

function readProduct(reader: Reader): Dice {
  let product = readValue(reader);
  for (;;) {
    const sign = peek(reader);
    const divides = sign === '/';
    if (!divides && sign !== '×') return product;
    const at = reader.at++;
    const right = readValue(reader);
    if (divides && right.min <= 0 && right.max >= 0)
      throw new DiceError('That could divide by zero.', at + 1);
    product = combine(divides ? '/' : '×', product, right, at);
  }
}

function readValue(reader: Reader): Dice {
  if (peek(reader) === '(') return readBrackets(reader);
  const start = reader.at;
  const number = readNumber(reader);
  if (peek(reader) === 'die') return readPool(reader, number ?? 1, start);
  if (number === undefined) throw unexpected(reader, 'Expected a number or dice, such as 2d6.');
  if (number > DICE_LIMITS.total) throw tooLarge(start);
  return constant(number);
}

function readBrackets(reader: Reader): Dice {
  const open = reader.at++;
  if (++reader.depth > DICE_LIMITS.nesting) {
    throw new DiceError(`Brackets can be at most ${DICE_LIMITS.nesting} deep.`, open);
  }
  const inner = readSum(reader);
  if (peek(reader) === 'end') throw new DiceError('This bracket is never closed.', open);
  if (peek(reader) !== ')') throw unexpected(reader, 'Expected a closing bracket.');
  reader.at++;
  reader.depth--;
  return inner;
}

/** A stop or a space parts thousands only before `000`, which cannot be a fraction or another number. */
const THOUSANDS = /(?:,\d{3}|[. \u00a0\u202f]000)(?!\d)/y;

function readNumber(reader: Reader): number | undefined {
  const start = reader.at;
  let value = 0;
  for (; ; reader.at++) {
    const digit = reader.at < reader.text.length ? reader.text.charCodeAt(reader.at) - 48 : -1;
    if (digit >= 0 && digit <= 9) value = value * 10 + digit;
    else if (reader.at === start) return undefined;
    else if (!atThousands(reader)) return value;
  }
}

function atThousands(reader: Reader): boolean {
  // A mark and three digits take four characters, which spares short dice the search.
  if (reader.at + 4 > reader.text.length) return false;
  THOUSANDS.lastIndex = reader.at;
  return THOUSANDS.test(reader.text);
}

function readPool(reader: Reader, count: number, start: number): Dice {
  if (count < 1) throw new DiceError('Roll at least one die.', start);
  reader.diceSeen += count;
  if (reader.diceSeen > DICE_LIMITS.count) {
    throw new DiceError(`At most ${figure(DICE_LIMITS.count)} dice can be rolled at once.`, start);
  }
  reader.at++;
  const fudge = peek(reader) === 'fudge';
  if (fudge) reader.at++;
  const sides = fudge ? 3 : readSides(reader);
  const shift = fudge ? -2 : 0;
  const { keep, highest } = readKeep(reader, count);
  const kept = keep === count ? '' : `k${highest ? 'h' : 'l'}${keep}`;
  return {
    text: `${count}d${fudge ? 'F' : sides}${kept}`,
    min: keep * (1 + shift),
    max: keep * (sides + shift),
    term: { kind: 'pool', count, sides, shift, keep, highest },
  };
}

function readSides(reader: Reader): number {
  const start = reader.at;
  if (reader.text[start] === '%') {
    reader.at++;
    return 100;
  }
  const sides = readNumber(reader);
  if (sides === undefined) throw unexpected(reader, 'Say how many sides the die has, as in d20.');
  if (sides === 0 && reader.at - start === 2) return 100;
  if (sides < 1) throw new DiceError('A die needs at least one side.', start);
  if (sides > DICE_LIMITS.sides) {
    throw new DiceError(`A die can have at most ${figure(DICE_LIMITS.sides)} sides.`, start);
  }
  return sides;
}

const KEEP_OR_DROP = /k[hl]?|d[hl]/iy;

function readKeep(reader: Reader, count: number): { keep: number; highest: boolean } {
  const sign = peek(reader);
  if (sign !== 'keep' && sign !== 'die') return { keep: count, highest: true };
  const start = (KEEP_OR_DROP.lastIndex = reader.at);
  const rule = KEEP_OR_DROP.exec(reader.text)?.[0].toLowerCase();
  if (!rule) throw unexpected(reader, 'Join dice with +, or drop the lowest with dl, as in 4d6dl1.');
  reader.at += rule.length;
  const number = readNumber(reader) ?? 1;
  const keep = rule.startsWith('k') ? number : count - number;
  if (keep < 1) throw new DiceError('That leaves no dice to count.', start);
  if (keep > count) throw new DiceError(`You cannot keep ${keep} dice out of ${count}.`, start);
  return { keep, highest: rule !== 'kl' && rule !== 'dh' };
}

function constant(value: number): Dice {
  return { text: `${value}`, min: value, max: value, term: { kind: 'constant', value } };
}

function tooLarge(at: number): DiceError {
  return new DiceError(`Totals can be at most ${figure(DICE_LIMITS.total)}.`, at);
}

const isSum = ({ term }: Dice): boolean => term.kind === '+' || term.kind === '-';
const bracketed = (dice: Dice, needed: boolean): string => (needed ? `(${dice.text})` : dice.text);

function combine(operator: Operator, left: Dice, right: Dice, at: number): Dice {
  // Each operator is monotonic in either side, so the extremes lie at the corners.
  const a = operate(operator, left.min, right.min);
  const b = operate(operator, left.min, right.max);
  const c = operate(operator, left.max, right.min);
  const d = operate(operator, left.max, right.max);
  const min = Math.min(a, b, c, d);
  const max = Math.max(a, b, c, d);
  if (Math.max(-min, max) > DICE_LIMITS.total) throw tooLarge(at);
  const scales = operator === '×' || operator === '/';
  const rightIsValue = right.term.kind === 'constant' || right.term.kind === 'pool';
  const text =
    bracketed(left, scales && isSum(left)) +
    operator +
    bracketed(right, scales ? !rightIsValue : isSum(right));
  return { text, min, max, term: { kind: operator, left: left.term, right: right.term } };
}
