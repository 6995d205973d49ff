import { fold, type Mention, oneLine, stripMarkup } from '../../core/text';

/** Gives the table's name for any name, id or anchor that it goes by. */
export type Directory = (target: string) => string | undefined;

const TABLE_NUMBER = /(?<=^\W{0,9})table (?:\d+(?:[.–-]\d+)*[a-z]?|[a-z]|[ivx]+)\b/i;

/** Earlier entries win, and an exact match wins over one that ignores letter case and punctuation. */
export function directoryOf(entries: readonly (readonly [alias: string, name: string])[]): Directory {
  const latestFirst = entries.filter(([alias]) => alias !== '').reverse();
  const exact = new Map(latestFirst);
  // "Table 2: Animals" goes by "Table 2" as well.
  const numbers = latestFirst.map(([alias, name]) => [TABLE_NUMBER.exec(alias)?.[0] ?? '', name] as const);
  const loose = new Map([...numbers, ...latestFirst].map(([alias, name]) => [fold(alias), name]));
  loose.delete('');
  return (target) => exact.get(target) ?? loose.get(fold(target));
}

const TIMES: Record<string, number> = { twice: 2, thrice: 3, two: 2, three: 3, four: 4, five: 5 };
const HOW_OFTEN = /^(?=.*\broll|twice).*?\b(twice|thrice|(?:two|three|four|five|[2-9])(?= times))\b/i;
const ROLL_ON = new RegExp(
  String.raw`\b((?:roll(?: again| once| \d?d\d{1,3})?(?: (?:twice|thrice|\w+ times))?(?: more)?|and (?:once|twice)) (?:on|from)|see|go to|würfle auf|lance[rz] sur|tira en) (?:the |der |la )?((?:(?! and (?:once|twice|roll) )[^.,;:!?()\n]|\.(?=\d)){1,100})`,
  'gi',
);

/** How often the words around a link say to roll on it, as in "Roll twice on the Fen table". */
function timesFor(label: string, text: string): number {
  const clauses = text.slice(0, 1000).split(/[.;] |,? (?:and|then) (?=once|twice|roll)/i);
  const clause = clauses.find((part) => part.includes(label)) ?? '';
  const [, times = '1'] = HOW_OFTEN.exec(clause) ?? [];
  return TIMES[times.toLowerCase()] ?? Number(times);
}

/** Links in words: "Roll on the Fen Beasts table". */
function spokenMentions(text: string): Mention[] {
  return [...text.matchAll(ROLL_ON)].map(([, verb = '', phrase = '']) => {
    const words = phrase
      .replace(/^(?:sub-?)?(?:table|tabelle|tabla) |["“”]/gi, '')
      .split(' ')
      .slice(0, 10);
    const tableAt = words.findIndex((word) => /^(?:sub-?)?table$/i.test(word));
    const label = (tableAt > 0 ? words.slice(0, tableAt) : words).join(' ');
    const saysTable = tableAt > 0 || /^table /i.test(phrase);
    const rolls = !/^(?:see|go to)$/i.test(verb);
    const openings = words.map((_, at) => words.slice(0, words.length - at).join(' '));
    const targets = saysTable
      ? [
          `${label} table`,
          `table ${label}`,
          label,
          ...(tableAt > 0 ? [] : [`table ${words[0]}`, ...openings]),
        ]
      : rolls
        ? openings
        : [];
    return { targets, label, certain: saysTable && rolls && /^[\p{Lu}\d]/u.test(label) };
  });
}

interface ReadText {
  text: string;
  /** A table that is rolled on twice is here twice. */
  links: string[];
  /** The links that lead nowhere. */
  missing: string[];
  /** It points at something by its id alone. */
  hasUnnamed: boolean;
}

/** A row's plain text and the tables that it links to. */
export function readRow(
  row: { source: string; links?: Mention[]; subTable?: string },
  own: string,
  find: Directory,
): ReadText {
  const nameOf = ({ targets }: Mention): string | undefined =>
    targets.map(find).find((name) => name !== undefined);
  const marked: Mention[] = [];
  let hasUnnamed = false;
  const text = stripMarkup(row.source, (mention) => {
    const name = row.links ? undefined : nameOf(mention);
    const isAddress = mention.unnamed === true || (mention.certain && mention.label === mention.targets[0]);
    const label = name !== undefined && isAddress ? name : mention.label;
    hasUnnamed ||= mention.unnamed === true && name === undefined && !mention.certain;
    if (name !== undefined || mention.certain) marked.push({ ...mention, label });
    return label;
  });
  const [links, missing]: [string[], Set<string>] = [[], new Set()];
  for (const mention of row.links ?? (marked.length > 0 ? marked : spokenMentions(text))) {
    const name = nameOf(mention);
    if (name === undefined && mention.certain) missing.add(oneLine(mention.label));
    // "Roll on this table" is advice to the GM, and would be a loop as a link.
    if (name === undefined || (!row.links && name === own)) continue;
    // An ordinary link may be repeated, where a roller that is repeated rolls again.
    if (!mention.certain && links.includes(name)) continue;
    const times = row.links ? 1 : (mention.times ?? timesFor(mention.label, text));
    links.push(...Array<string>(times).fill(name));
  }
  const below = row.subTable === undefined ? undefined : find(row.subTable);
  return {
    text,
    links: [...links, ...(below === undefined ? [] : [below]), ...missing],
    missing: [...missing],
    hasUnnamed,
  };
}
