import { nameKey, quote, stripMarkup } from '../../../core/text';
import { isMarkedTitle, type Line } from '../layout/grid';
import { BULLET } from '../layout/item';
import { FIGURE, isOtherMeasure, type ListUnit, readDistance, ROUGHLY, unitIn } from './distance';
import type { Found, FoundPlace, FoundWay } from './found';

const JOIN = / to | ?(?:<?[-=]+>|[→↔⇄⟷]) ?| [-–—]{1,2} |[–—]/i;
/** The ends come before the first figure that is set off by a mark, is followed by a unit, or ends the line. */
const WAY = new RegExp(
  String.raw`^(?:from )?(.{3,420}?)(?:(?: ?[,;:=(|]| [-–—]| is) ?(${ROUGHLY}(?:${FIGURE})\+?(?: ?\p{L}+\.?)?)(?=$|[ ,;:)|])| (${ROUGHLY}(?:${FIGURE})\+?(?: ?(?:mi|miles?|km|leagues?)\b\.?|$)))(.*)$`,
  'iu',
);
const HEX = /^(?:hex )?\d{2,3}\.?\d{2,3}\b[ :.–—-]*/i;
const LONGEST_NAME_IN_WORDS = 8;

/** "Alder to Brack, 40 mi, forest, floods in spring". A string is why it cannot be read. */
export function readWayLine(text: string): Omit<FoundWay, 'line'> | string | undefined {
  const [, ends = '', marked, bare, rest = ''] = WAY.exec(text) ?? [];
  const [from, further = '', ...more] = ends.split(JOIN).map((end) => end.trim());
  // The country may come before the distance.
  const [to, ...between] = further.split(/ ?[,;(|] ?/);
  if (!from || !to || from.includes(': ')) return undefined;
  if (more.length > 0) return 'it names more than two places. Give each way a line of its own';
  const distance = readDistance(marked ?? bare ?? '');
  if (!distance) return `${quote(marked ?? '')} is not a distance in miles, kilometres or leagues`;
  const [, terrain = '', notes = ''] =
    /^[ ,;:()|–—-]*(?:(?:by|through|across|over|of) (?:the )?)?([^,;:.()|]*)[ ,;:.()|]*(.*)$/i.exec(
      [...between, rest].join(', '),
    ) ?? [];
  return { from, to, ...distance, terrain: terrain.trim(), notes };
}

/** "Alder", or "Alder: a market town". */
function readPlaceLine(text: string): Omit<FoundPlace, 'line'> | undefined {
  const [name = ''] = text.split(/:(?: |$)| [-–—] /, 1);
  const isName =
    /\p{L}/u.test(name) &&
    !/[,;|=<>{}"]|[.!?]$/.test(name) &&
    name.split(' ').length <= LONGEST_NAME_IN_WORDS;
  return isName ? { name: name.trim(), notes: text.slice(name.length).replace(/^[ :–—-]+/, '') } : undefined;
}

/** "0102 Forest. The Old Mill: the wheel turns." A hex with no named place gives nothing. */
function readHexLine(text: string): Omit<FoundPlace, 'line'> | undefined {
  const named = text.replace(HEX, '').replace(/^[^.:]*\. /, '');
  return named.includes(': ') ? readPlaceLine(named) : undefined;
}

/** A line that is marked as a title, or a first line that names the column or stands apart from a close-set list. */
function titleTest(lines: readonly Line[]): (line: Line) => boolean {
  const [first, second, third] = lines.filter(({ text }) => text.trim());
  const isApart = first && second && second.line > first.line + 1 && third?.line === second.line + 1;
  const isLabel = /^(?:name|place|location|town)s?$/i.test(first?.text.trim() ?? '');
  const top = isLabel || (isApart && !first.text.includes(':')) ? first : undefined;
  return (line) => line === top || isMarkedTitle(line.text) || /:\s*$/.test(line.text);
}

/**
 * Reads typed lines. Only a list that has nothing else is a list of places: beside ways, hexes or a table, a few
 * words alone on a line are as likely a title.
 */
export function readLines(lines: readonly Line[], found: Found): void {
  const isTitle = titleTest(lines);
  const others: Line[] = [];
  let title = '';
  let unit: ListUnit | undefined;
  let hasHexes = false;
  for (const each of lines) {
    const { line } = each;
    const text = stripMarkup(
      each.text
        .replace(BULLET, '')
        .replace(/^\s*(?:\d{1,3}[.)] |#{1,6} )/, '')
        .replaceAll('\t', ', '),
    );
    if (!text || found.frame.has(line)) continue;
    const isHex = HEX.test(text);
    const way = isHex ? undefined : readWayLine(text);
    const place = isHex ? readHexLine(text) : undefined;
    hasHexes ||= isHex;
    if (place) found.places.push({ line, ...place });
    else if (isHex)
      found.leftOut.push({
        line,
        cause: 'it is a hex among ways, and names no place. Import the hexes on their own',
      });
    else if (typeof way === 'string') found.leftOut.push({ line, cause: way });
    else if (way && !way.unit && isOtherMeasure(title))
      found.leftOut.push({ line, cause: `${quote(title)} is not about distances` });
    else if (way) found.ways.push({ line, ...way, unit: way.unit ?? unit });
    else if (isTitle(each) || (unitIn(text) && line === lines[0]?.line && /[()]|\bin\b/i.test(text))) {
      [title, unit] = [text, unitIn(text) ?? unit];
      found.frame.set(line, 'Title');
    } else others.push({ line, text });
  }

  const isPlainList = found.ways.length + found.places.length + found.leftOut.length === 0 && !hasHexes;
  const ends = new Set(found.ways.flatMap(({ from, to }) => [nameKey(from), nameKey(to)]));
  for (const { line, text } of others) {
    const place = readPlaceLine(text);
    if (place && (ends.has(nameKey(place.name)) || (isPlainList && !/ to |[→>]/.test(place.name))))
      found.places.push({ line, ...place });
    else
      found.leftOut.push({
        line,
        cause: `${quote(text)} is neither ${isPlainList ? 'a place’s name' : 'a place on one of the ways'} nor a way with a distance`,
      });
  }
}
