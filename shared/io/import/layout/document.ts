import { stripMarkup, withoutHidden } from '../../../core/text';
import { linesOf, refusePast } from '../limits';
import { isKnownHeader } from '../text/words';
import { plainLists, readBareLines, readColumnwise } from './bare-lines';
import { isPipeRule, readDrawn } from './drawn';
import {
  type Block,
  couldBeTitle,
  dieIn,
  type Grid,
  type GridRow,
  isHeading,
  isMarkedTitle,
  isRollHeader,
  type Layout,
  type Line,
  widthOf,
} from './grid';
import { BULLET, indentOf, isListItem, readItem } from './item';
import { partSubLists, withHtmlListsIndented } from './nested';
import { readNumbered } from './numbered';
import { readSpaced } from './spaced';

/** Rules, fences, Homebrewery's layout marks and the tags that wrap a list. */
const FURNITURE =
  /^(?:[-=*_:]{3,}|:+|```.*|~~~.*|\{\{[^ ]*|\}\}|\\(?:page|column)\w*|<\/?(?:div|ul|ol)\b[^<>]*>|\[\/?list[^[\]]*\])$/i;
/** "**Roll on the table below.**" is stressed, but it is no title. */
const BOLD_ORDER = /^\s*(?:\*\*|__)(?:roll|use|see|consult) (?:on |once |twice |the |this )/i;
const LEAD_LINES = 6;

export function hasDrawnTable(text: string): boolean {
  return (
    /^[ \t>]*(?:<table[\s>]|<!doctype html|<html)/im.test(text) ||
    linesOf(text).some((line) => isPipeRule(unquoted(line)) && line.includes('-'))
  );
}

const unquoted = (line: string): string =>
  line.replace(/^(?: {0,3}>(?![=\d]) ?){1,5}(?:\[!\w+\][-+]? ?)?/, '');

function documentLines(text: string): Line[] {
  const visible = withoutHidden(text).replace(/^---\n(?=\w[\w-]*:)[^]{0,5000}?\n---(?=\n)/, (matter) =>
    matter.replace(/[^\n]+/g, ''),
  );
  const parts = linesOf(visible).flatMap((whole, at) =>
    whole
      .split(/(?<=>)(?=<(?:table|h[1-6]|li)\b)|(?<=<\/(?:table|h[1-6])>)(?=.)/i)
      .map((part) => ({ line: at + 1, text: unquoted(part) })),
  );
  refusePast('lines', parts.length, 'lines');
  const lines = withHtmlListsIndented(parts);
  return lines.map(({ line, text: own }, at) => {
    if (FURNITURE.test(own.trim())) return { line, text: '' };
    const underlined = /^(?:={3,}|-{3,})\s*$/.test(lines[at + 1]?.text ?? '') && !lines[at - 1]?.text.trim();
    return { line, text: underlined && couldBeTitle(own) && !isHeading(own) ? `## ${own}` : own };
  });
}

/** Finds the tables and lists in Markdown, HTML or plain text. */
export function documentLayout(text: string): Omit<Layout, 'shown'> {
  const lines = documentLines(text);
  return { grids: withSubLists(lines, 0), lines };
}

function withSubLists(all: readonly Line[], depth: number): Grid[] {
  refusePast('nesting', depth, 'lists within lists');
  const { outer, subLists } = partSubLists(all);
  const lineAt = (place: number): number => outer[Math.min(place, outer.length) - 1]?.line ?? 0;
  const grids = gridsAmong(outer.map(({ text }) => text)).map((grid): Grid => ({
    ...grid,
    rows: grid.rows.map(({ line, cells }) => ({ line: lineAt(line), cells })),
    span: [lineAt(grid.span[0]), lineAt(grid.span[1])],
    titleLines: grid.titleLines.map(lineAt),
  }));
  const inner = subLists.flatMap(({ parent, lines }) => {
    const title = readItem(parent.text)?.text ?? parent.text.replace(BULLET, '');
    const own = { title, titleLines: [parent.line], parent: parent.line };
    return withSubLists(lines, depth + 1).map((grid) => (grid.parent ? grid : { ...grid, ...own }));
  });
  return [...grids, ...inner];
}

/** The grids' lines are counted by their place in `lines`. */
function gridsAmong(lines: string[]): Grid[] {
  const found = scan(lines);
  if (found.some(({ bare }) => !bare)) return found;
  // With nothing else to go on, numbered headings are the rows.
  const headed = scan(
    lines.map((line, at) =>
      line.replace(/^#{1,6} (\d.*)/, `$1${/^[^#]/.test(lines[at + 1] || lines[at + 2] || '') ? ' —' : ''}`),
    ),
  );
  return headed.some(({ bare }) => !bare) ? headed : plainLists(lines);
}

function scan(lines: readonly string[]): Grid[] {
  const grids: Grid[] = [];
  let above: Line[] = [];
  let heading: string | undefined;
  let cells = 0;
  for (let at = 0; at < lines.length;) {
    const block = readBlock(lines, at, above.at(-1)?.text ?? '');
    if (block) {
      const width = widthOf(block.rows, block.header);
      refusePast('columns', width, 'columns');
      refusePast('cells', (cells += width * block.rows.length), 'cells');
      refusePast('tables', grids.push(introduce(block, at + 1, above, heading)), 'tables and lists');
      [above, at] = [[], block.end];
      continue;
    }
    const text = lines[at++] ?? '';
    const [, anchor] = /^\s*\^([\w-]+)\s*$/.exec(text) ?? [];
    if (anchor) {
      grids.at(-1)?.anchors.push(anchor);
      grids.at(-1)?.titleLines.push(at);
    } else if (isHeading(text) && !describesDieLine(text, lines[at - 2]))
      [heading, above] = [text, [{ line: at, text }]];
    else if (text.trim() && !isHeading(text)) above.push({ line: at, text });
  }
  return grids;
}

/** Forum tables put "### about this table" straight under "d100 Title". */
const describesDieLine = (line: string, before = ''): boolean =>
  line.startsWith('### ') && /^d\d+ /i.test(before);

function readBlock(lines: readonly string[], at: number, above: string): Block | undefined {
  const line = lines[at] ?? '';
  if (line.trim() === '' || isHeading(line)) return undefined;
  const drawn = readDrawn(lines, at);
  if (drawn) return drawn;
  const numbered =
    readSpaced(lines, at) ??
    readColumnwise(lines, at) ??
    (isListItem(line) ? readNumbered(lines, at, dieIn(above)) : undefined);
  if (numbered) return { source: 'numbers', ...numbered };
  const bare = readBareLines(lines, at, above);
  return bare ? { source: 'list', bare: true, rows: bare, end: at + bare.length } : readBullets(lines, at);
}

function introduce(
  { source, bare, header, rows, title, end }: Block,
  start: number,
  before: Line[],
  heading: string | undefined,
): Grid {
  const above = before.map(({ text }) => text);
  const isLabelled = source === 'numbers' && header !== undefined;
  const lines = isLabelled ? above.slice(0, -1) : above;
  const last = stripMarkup(lines.at(-1) ?? '');
  const [, roll = '', label = ''] =
    /^(\S+(?: ?\+ ?\S*\d)?(?: roll)?)\s*(.*)$/i.exec(last.slice(0, 100)) ?? [];
  const headed =
    !header &&
    source === 'numbers' &&
    isRollHeader(roll) &&
    !/[.:]$/.test(last) &&
    !isMarkedTitle(lines.at(-1) ?? '') &&
    !dieIn(label);
  const titles = headed ? lines.slice(0, -1) : lines;
  // "d8 Direction" names its table better than a line from further up.
  const nearest = titles.slice(headed && label && !isKnownHeader(label) ? -1 : -2).findLast(couldBeTitle);
  const marked = titles.findLast((line) => isMarkedTitle(line) && !BOLD_ORDER.test(line));
  const named = title || (marked ?? nearest);
  return {
    source,
    bare,
    span: [((isLabelled || headed) && before.at(-1)?.line) || start, end],
    titleLines: before
      .filter(({ text }, at) => text === named || (at === before.length - 1 && dieIn(text)))
      .map(({ line }) => line),
    title: named,
    heading,
    lead: lines.slice(-LEAD_LINES).join('\n'),
    header: headed ? [roll, label] : header,
    rows,
    anchors: [],
  };
}

function readBullets(lines: readonly string[], start: number): Block | undefined {
  if (!BULLET.test(lines[start] ?? '')) return undefined;
  const indent = indentOf(lines[start] ?? '');
  const rows: GridRow[] = [];
  let end = start;
  for (; end < lines.length; end++) {
    const line = lines[end] ?? '';
    const last = rows.at(-1);
    if (BULLET.test(line) && indentOf(line) <= indent + 1)
      rows.push({ line: end + 1, cells: [line.replace(BULLET, '')] });
    else if (last && line.trim() && (indentOf(line) > indent || /^\p{Ll}/u.test(line)))
      last.cells[0] += ` ${line.trim()}`;
    else if (line.trim() || !BULLET.test(lines[end + 1] ?? '')) break;
  }
  return { source: 'list', rows, end };
}
