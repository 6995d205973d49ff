import { oncePer } from '../../core';
import { diceFor, findDice } from '../../core/dice';
import { fold } from '../../core/text';
import type { Creature, Row } from '../../model';

type Named = Pick<Creature, 'id' | 'name'>;

/** A word, a mark or a count. */
interface Token {
  word: string;
  /** The word as names are compared: in the singular. */
  key: string;
  /** As dice or a number. */
  count?: string;
}

const SINGULARS: [RegExp, string][] = [
  [/(zomb|pix|nix|brown|kelp|faer)ies$/i, '$1ie'],
  [/ies$/i, 'y'],
  [/(ol|el|ar|ie)ves$/i, '$1f'],
  [/(ch|sh|ss|x)es$/i, '$1'],
  [/men$/i, 'man'],
  [/([^su])s$/i, '$1'],
];

export function singular(name: string): string {
  const [plural, one] = SINGULARS.find(([ending]) => ending.test(name)) ?? [];
  return plural ? name.replace(plural, one ?? '') : name;
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const TOKEN = /\d+(?:[-–]\d+)?%?|[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\S/gu;
/** What parts one creature from the next: a mark, or a joining word. */
const JOINT = /^(?:[^\p{L}\p{N}'’]*|and|with|plus|by|riding|leading)$/u;
const GROUP = /^(?:pack|band|group|gang|herd|flock|patrol|party)$/;
/** A word that goes on to say what a creature is doing. */
const GOES_ON = /^(?:in|on|at|to|from|who|that|near|under|behind|\p{L}{3,}ing)$/u;
const OR = /(?<![\p{L}-])(?:or|oder|ou|или)(?![\p{L}-])|\p{L} ?\/ ?[\p{L}\d]/iu;
const LONGEST_READ = 500;
const MOST_BANDS = 20;

function countOf(word: string): string | undefined {
  const spelt = /^(?:an?|the)$/.test(word) ? 1 : NUMBER_WORDS.indexOf(word) + 1;
  if (spelt > 0) return `${spelt}`;
  // Old tables write 2d4 as "2-8".
  const [, min, max] = /^(\d{1,3})(?:[-–](\d{1,3}))?$/.exec(word) ?? [];
  return max === undefined ? min && `${Number(min)}` : diceFor({ min: Number(min), max: Number(max) })?.text;
}

function tokenFor(word: string): Token {
  return { word, key: fold(word).split(' ').map(singular).join(' ') || word, count: countOf(word) };
}

/** `seen` holds the words met so far, since a library's rows use the same ones over and over. */
function tokensOf(text: string, seen: Map<string, Token>): Token[] {
  const words = (part: string): Token[] =>
    (part.toLowerCase().match(TOKEN) ?? [])
      .filter((word) => word !== 'x' && word !== '×')
      .map((word) => {
        const token = seen.get(word) ?? tokenFor(word);
        seen.set(word, token);
        return token;
      });
  const tokens: Token[] = [];
  let from = 0;
  for (const { start, end, dice } of findDice(text)) {
    tokens.push(...words(text.slice(from, start)), { word: dice.text, key: dice.text, count: dice.text });
    from = end;
  }
  return [...tokens, ...words(text.slice(from))];
}

const keyOf = (tokens: Token[]): string => tokens.map(({ key }) => key).join(' ');
const isJoint = (token: Token | undefined): boolean => JOINT.test(token?.word ?? '');

/** "Wolves or a bear", and "1–3 wolves, 4–6 bears". */
function offersAlternatives(sentence: string): boolean {
  const ranges = [...sentence.matchAll(/\b(\d+)[-–](\d+)\b/g)];
  const tiled = ranges.some(([, min], at) => Number(min) === Number(ranges[at - 1]?.[2]) + 1);
  return tiled || OR.test(sentence);
}

/** How many there are of the creature whose name runs from `from` up to `to`. Undefined if it is only spoken of. */
function countAround(tokens: Token[], from: number, to: number): string | undefined {
  const before = tokens[from - 1]?.count;
  const opening = before ? from - 2 : from - 1;
  const isGroup = tokens[opening]?.word === 'of' && GROUP.test(tokens[opening - 1]?.word ?? '');
  const isRolled = before?.includes('d') && tokens[opening]?.word !== 'of';
  if (!isJoint(tokens[opening]) && !isGroup && !isRolled) return undefined;

  const at = /^[,:(—–-]$/.test(tokens[to]?.word ?? '') ? to + 1 : to;
  const after = /^\d/.test(tokens[at]?.word ?? '') && isJoint(tokens[at + 1]) ? tokens[at]?.count : undefined;
  if (after && (before ?? '1') === '1') return after;

  // A noun after the name makes it a thing: "wolf tracks", "a wolf pelt". A verb agrees: "a wolf howls".
  const next = tokens[to]?.word ?? '';
  const isPlural = tokens.slice(from, to).some(({ word }) => singular(word) !== word);
  const isVerb = before !== undefined && (before === '1') === next.endsWith('s');
  const ends = isJoint(tokens[to]) || GOES_ON.test(next) || (!/['’]/.test(next) && (isPlural || isVerb));
  return ends && before !== '0' ? (before ?? '1') : undefined;
}

type Matcher = (text: string) => Row['creatures'];

/** Makes a reader of which of these creatures a row's text brings, and how many. It knows no other names. */
export const creatureMatcher = oncePer(newMatcher);

function newMatcher(creatures: readonly Named[]): Matcher {
  const seen = new Map<string, Token>();
  const names = creatures.toReversed().map(({ id, name }) => ({ id, tokens: tokensOf(name, seen) }));
  const ids = new Map(names.map(({ id, tokens }) => [keyOf(tokens), id]));
  const openings = new Set(
    names.flatMap(({ tokens }) => tokens.map((_, at) => keyOf(tokens.slice(0, at + 1)))),
  );

  function bandsIn(tokens: Token[], needsCount: boolean): Row['creatures'] {
    const bands: Row['creatures'] = [];
    for (let from = 0; from < tokens.length; from++) {
      if (!openings.has(tokens[from]?.key ?? '')) continue;
      // The longest name wins, so that a bandit captain is no bandit.
      let to = from;
      while (to < tokens.length && openings.has(keyOf(tokens.slice(from, to + 1)))) to++;
      while (to > from && !ids.has(keyOf(tokens.slice(from, to)))) to--;
      const creatureId = ids.get(keyOf(tokens.slice(from, to)));
      if (to === from || creatureId === undefined) continue;
      const count = countAround(tokens, from, to);
      const isCounted = count !== '1' || /^(?:an?|one|1)$/.test(tokens[from - 1]?.word ?? '');
      // A row may speak of its creatures again further on.
      const isNew = !needsCount || (isCounted && !bands.some((band) => band.creatureId === creatureId));
      if (count && isNew) bands.push({ creatureId, count });
      from = to - 1;
    }
    return bands;
  }

  return (text) => {
    const [opening = '', ...rest] = text.slice(0, LONGEST_READ).split(/[.!?]\s|\n| (?=— )/);
    if (offersAlternatives(opening) || rest.some((later) => /^or\b/i.test(later))) return [];
    const bands = bandsIn(tokensOf(opening, seen), false);
    for (const later of rest.filter((sentence) => !offersAlternatives(sentence))) {
      const more = bandsIn(tokensOf(later, seen), true);
      bands.push(...more.filter(({ creatureId }) => !bands.some((band) => band.creatureId === creatureId)));
    }
    return bands.slice(0, MOST_BANDS);
  };
}

const MOST_SOUGHT = 50;

/** A quick test that passes any text which may name one of these creatures, to spare most rows a full reading. */
export function couldName(creatures: readonly Named[]): (text: string) => boolean {
  if (creatures.length > MOST_SOUGHT) return () => true;
  // A name's first word, without the ending that a plural may change.
  const stems = creatures.map(({ name }) =>
    singular(/[a-z]+/i.exec(name)?.[0] ?? '').replace(/(?:an|[yf])$/i, ''),
  );
  const sought = new RegExp(stems.join('|'), 'i');
  return (text) => sought.test(text);
}
