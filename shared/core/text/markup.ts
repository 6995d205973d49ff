import { decodeHTMLStrict } from 'entities';
import { asDice } from '../dice';
import { tidy } from './tidy';

/** Markup that may point at another table. */
export interface Mention {
  /** Ids, anchors and names by which the table might be known, best first. */
  targets: string[];
  label: string;
  /** It can only mean a table, so a missing one is a problem. */
  certain: boolean;
  /** How many rolls it calls for, where its markup says. */
  times?: number;
  /** It gives only an id, so its label says what kind of thing is missing. */
  unnamed?: boolean;
}

/** Hears of each mention, and answers with the words to leave in its place. */
export type OnMention = (mention: Mention) => string;

// A Markdown lexer would take the stars of "2d6*10 or 1d4*10" for emphasis, and knows neither Foundry's nor
// Obsidian's marks. Every repeat below is bounded or stops at its own opener, so that the work stays linear.
const ANY_MARKUP = /[<&*_`~[\\{#$%=¶†‡¹²³⁴-⁹]/;
const ESCAPED = /\\([!-/:-@[-`{-~])/g;
const HIDDEN_OPENER = /<!--|<(script|style)\b/gi;
const BREAKS = /<\/?(?:br|p|div|li|ul|ol|tr|h[1-6]|hr|blockquote|section|table)\b[^<>]*>/gi;
const INLINE_TAGS =
  'a|b|i|u|s|em|strong|span|font|small|big|sub|sup|code|pre|mark|del|ins|img|svg|iframe|center|abbr|cite|kbd|tbody|thead|html|body|marquee';
/** Other words in angle brackets, such as "<name>", are the GM's own. */
const TAGS = new RegExp(
  String.raw`<(?:(?:${INLINE_TAGS})(?:[\s/][^<>]*)?|/[a-z][\w-]*\s*|[a-z][\w-]*[\s/][^<>=]*=[^<>]*)>`,
  'gi',
);
const WEB_LINK = /<a\s[^<>]{0,200}?href="(https?:[^"<>]{1,2000})"[^<>]{0,200}>([^<>]{1,500})<\/a>/gi;
const FORUM_TAGS = /\[\/?(?:b|i|u|s|url|color|size|font|quote|spoiler|list|center|code)(?:=[^[\]]*)?\]/gi;
const FOUNDRY_LINK = /(?:@|&(?:amp;)?)([A-Za-z]{3,20})\[([^[\]]*)\](?:\{([^{}]*)\})?/g;
const PATHFINDER_ROLL =
  /@(?:Check|Damage|Template)\[((?:[^[\]]|\[[^[\]]{0,60}\]){1,200})\](?:\{([^{}]*)\})?/g;
const ROLL20_TABLE = /\[\[ ?(\d{0,3})t\[([^[\]]+)\] ?\]\]/g;
/** Obsidian's dice roller: a table by its address, and dice with display options and then the same dice in print. */
const ROLLER_TABLE = /`dice: ?\[[^[\]`]*\]\(([^()`]+)\)`/g;
const ROLLER_OPTIONS = /`dice: ?([^`|&[]{1,60})(?:\||&#124;)[^`]{0,200}`(?: \(`[^`]{1,60}`\))?/g;
const DOUBLE_BRACKETS =
  /(dice: ?(?:\d{1,3} ?)?|!)?\[\[((?:[^[\]]|\[[^[\]]*\]){1,500})\]\](?:\{([^{}]*)\})?/gi;
const MARKDOWN_LINK = /(!?)\[([^[\]]*)\]\(((?:[^()]|\([^()]*\)){0,1000})\)/g;
const NOTE_TAGS =
  /<sup\b[^<>]*>(?:<a\b[^<>]*>)?(?:\[|&#91;)?(?:\d{1,3}|[a-z*†‡])(?:\]|&#93;)?(?:<\/a>)?<\/sup>|<ref\b[^<>]*(?:\/>|>[^<>]*<\/ref>)|<a\b[^<>]*>[#§¶🔗]<\/a>/giu;
const NOTE_MARKS =
  /\[ ?(?:edit(?: source| \| edit source)?|citation needed|note \d+) ?\]|(?<=[\p{L}.,;)]|d\d{1,3})(?:\[(?:\d{1,3}|[a-z]|note \d+)\]){1,9}(?![([\]])|(?<=\p{L}{3}|[.,;)])[¹²³⁴-⁹†‡]{1,3}|¶$/giu;
const NOTE_STARS = /(?<=\p{L}{2}[.)]?)\*{1,3}(?=$|[.,;)\n]| \p{L}{2})/gu;
const STARS = /(?<![\d*])(\*{1,3})(?![\s*])([^*]+)(?<!\s)\1(?![\d*])/g;
const BOLD = /(\*\*|~~|==)(?![\s*~=])([^*~=]+)\1/g;
const UNDERSCORES = /(?<![\p{L}\p{N}_])(_{1,3})(?![\s_])([^_]+)(?<!\s)\1(?![\p{L}\p{N}_])/gu;

/** Strips Markdown, HTML, forum, Foundry, Roll20 and Obsidian markup, leaving the words. */
export function stripMarkup(source: string, onMention: OnMention = ({ label }) => label): string {
  if (!ANY_MARKUP.test(source)) return tidy(source);
  const mention: OnMention = (found) =>
    asEntities(onMention({ ...found, label: decodeHTMLStrict(found.label) }));
  const text = withoutHidden(
    source.replace(/\\\|(?=[^[\]]{0,200}\]\])/g, '|').replace(ESCAPED, (_, mark: string) => entity(mark)),
  )
    .replace(ROLLER_TABLE, '`dice: [[$1]]`')
    .replace(ROLLER_OPTIONS, '$1')
    .replace(BREAKS, '\n')
    .replace(/<\/?t[dh]\b[^<>]*>/gi, ' ')
    .replace(NOTE_TAGS, '')
    .replace(TAGS, '')
    .replace(ROLL20_TABLE, (_, times: string, name: string) =>
      mention({ targets: [name], label: name, certain: true, times: timesIn(times) }),
    )
    .replace(PATHFINDER_ROLL, (_, body: string, label?: string) => label ?? pathfinderWords(body))
    .replace(FOUNDRY_LINK, (_, kind: string, target: string, label?: string) =>
      mention(foundryMention(kind, target, label)),
    )
    .replace(
      DOUBLE_BRACKETS,
      (
        whole: string,
        prefix: string | undefined,
        inner: string,
        label: string | undefined,
        at: number,
        all: string,
      ) =>
        label ??
        inlineRoll(inner, all.slice(at + whole.length, at + whole.length + 10)) ??
        mention(wikiMention(inner, prefix)),
    )
    .replace(MARKDOWN_LINK, (_, image: string, label: string, url: string) =>
      image
        ? ''
        : url.startsWith('#')
          ? mention({ targets: [url.slice(1)], label: stripMarkup(label), certain: false })
          : label,
    )
    .replace(FORUM_TAGS, '')
    .replace(/\[\^\w+\]|\{\{[\w,:#%-]* ?|\}\}/g, '')
    .replace(/\{@\w+ ([^{}|]*)(?:\|[^{}]*)?\}/g, '$1')
    .replace(/`(?:dice[-+\w]{0,4}: ?)?([^`]+)`/gi, '$1')
    .replace(STARS, '$2')
    .replace(BOLD, '$2')
    .replace(STARS, '$2')
    .replace(UNDERSCORES, '$2')
    .replace(/\s###\s/g, ' — ');
  return tidy(decodeHTMLStrict(withoutNoteMarks(text).replace(NOTE_STARS, '')));
}

/** The words of some HTML, with its line breaks. A link is followed by its address, and Markdown's marks stay. */
export function htmlToText(html: string): string {
  const text = withoutHidden(html)
    .replace(WEB_LINK, (_, url: string, label: string) => (label === url ? url : `${label} (${url})`))
    .replace(BREAKS, '\n')
    .replace(/<\/?t[dh]\b[^<>]*>/gi, ' ')
    .replace(TAGS, '');
  return tidy(decodeHTMLStrict(text));
}

/** Drops footnote marks, a wiki's "[edit]" and a heading's permalink. An armour class of "5 [14]" is no footnote. */
export const withoutNoteMarks = (text: string): string => text.replace(NOTE_MARKS, '');

export const entity = (char: string): string => `&#${char.codePointAt(0)};`;

/** Text that `stripMarkup` gives back unchanged, and that Markdown and HTML both show as it is. */
export function asEntities(text: string): string {
  return text.replace(/[<>&*_`~[\]\\{}#|^¶†‡¹²³⁴-⁹]|=(?==)|%(?=%)/g, entity).replaceAll('\n', '<br>');
}

/** Drops comments, scripts and styles, but keeps their line breaks so that line numbers hold. */
export function withoutHidden(source: string): string {
  let kept = '';
  let from = 0;
  const opener = new RegExp(HIDDEN_OPENER);
  for (let open = opener.exec(source); open; open = opener.exec(source)) {
    const closer = new RegExp(open[1] ? `</${open[1]}>` : '-->', 'gi');
    closer.lastIndex = open.index;
    if (!closer.test(source)) break;
    kept +=
      source.slice(from, open.index) + source.slice(open.index, closer.lastIndex).replace(/[^\n]+/g, '');
    from = opener.lastIndex = closer.lastIndex;
  }
  return kept + source.slice(from);
}

const DOCUMENTS = new Map(Object.entries({ Actor: 'creature', Item: 'item', RollTable: 'table' }));

function foundryMention(kind: string, target: string, label: string | undefined): Mention {
  const id = target.split('.').at(-1) ?? target;
  const certain = kind === 'RollTable' || target.includes('RollTable.');
  if (label === undefined && /^[a-z\d]{16}$/i.test(id) && /\d|[a-z][A-Z].*[a-z][A-Z]/.test(id)) {
    const what = (kind === 'UUID' ? target.split('.').at(-2) : kind) ?? '';
    return { targets: [id], label: `(unnamed ${DOCUMENTS.get(what) ?? 'link'})`, certain, unnamed: true };
  }
  const words = label ?? (kind === 'Reference' ? id.replace(/^\w+=| \w+=\S*/g, '') : id);
  return { targets: certain ? [id, words] : [id], label: words, certain };
}

/** The words for `@Check[reflex|dc:15]`, `@Damage[2d6[fire]]` and `@Template[burst|distance:20]`. */
function pathfinderWords(body: string): string {
  const [what = ''] = body.replace(/^type:/, '').split('|');
  const [, dc] = /\|dc:(\d+)/.exec(body) ?? [];
  const [, feet] = /\|distance:(\d+)/.exec(body) ?? [];
  const size = dc ? `DC ${dc} ` : feet ? `${feet}-foot ` : '';
  return size + what.replaceAll('[', ' ').replaceAll(']', '');
}

/** The count in `[[2t[Fen]]]` or `dice: 2[[Fen]]`. */
const timesIn = (text = ''): number | undefined => Number(/\d+/.exec(text)?.[0]) || undefined;

function wikiMention(inner: string, prefix: string | undefined): Mention {
  const [address = '', alias] = inner.split('|');
  const target = address.split(/[#^/]/).at(-1) ?? address;
  return {
    targets: [target],
    label: alias ?? target,
    certain: prefix !== undefined && prefix !== '!',
    times: timesIn(prefix),
  };
}

const TESTED = new Map(
  `str Strength,dex Dexterity,con Constitution,int Intelligence,wis Wisdom,cha Charisma,acr Acrobatics,ani Animal Handling,arc Arcana,ath Athletics,dec Deception,his History,ins Insight,itm Intimidation,inv Investigation,med Medicine,nat Nature,prc Perception,prf Performance,per Persuasion,rel Religion,slt Sleight of Hand,ste Stealth,sur Survival`
    .split(',')
    .map((entry) => [entry.slice(0, 3), entry.slice(4)]),
);

/** The words for `[[1d4]]`, `[[/r 1d4 # rats]]`, `[[/damage 2d6 fire]]` and `[[/save con 15]]`, given what follows. */
function inlineRoll(inner: string, following: string): string | undefined {
  const [, command, rest = ''] = /^\s*(?:\/(\w+))?([^#]*)/.exec(inner) ?? [];
  const formula = rest.replace(/\[[^[\]]*\]/g, '').trim();
  if (!command) return asDice(formula) ? formula : undefined;
  const words = tidy(formula.replace(/\b(?:average|format|extended)=\S+|\b\w+=/g, ''));
  if (!['save', 'check', 'skill'].includes(command)) return asEntities(words);
  const dc = /\b\d+\b/.exec(words)?.[0];
  const tested = words.replace(dc ?? '', '').replace(/\w+/g, (word) => TESTED.get(word) ?? word);
  const kind = /^ (?:sav|check)/i.test(following) ? '' : command === 'save' ? 'save' : 'check';
  return asEntities(tidy(`${dc ? `DC ${dc}` : ''} ${tested} ${kind}`));
}
