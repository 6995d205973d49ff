import { readRange, stripMarkup } from '../../../core/text';
import { isCalled } from '../text/words';
import { type Block, type GridRow, isHeading, isRollHeader } from './grid';
import { readHtmlTable } from './html';
import { lineBelow } from './item';

const isTableRule = (line: string): boolean => /^[-–—\s|:+=]+$/.test(line) && /[-–—=]/.test(line);
export const isPipeRule = (line: string): boolean => line.includes('|') && isTableRule(line);

/** The table drawn with pipes, HTML or tabs that begins at `start`, if one does. */
export function readDrawn(lines: readonly string[], start: number): Block | undefined {
  return readPipes(lines, start) ?? readHtml(lines, start) ?? readTabs(lines, start);
}

function runOf(lines: readonly string[], start: number, test: (line: string) => boolean): string[] {
  let end = start;
  while (end < lines.length && test(lines[end] ?? '')) end++;
  return lines.slice(start, end);
}

/** Splits at pipes that are neither escaped nor within a `[[link|alias]]`. */
function pipeCells(line: string): string[] {
  const guarded = line.trim().replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'));
  return guarded.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
}

/** Unlike a row whose cells are single dashes. */
const isStroke = (line: string): boolean => isTableRule(line) && /[-=]{2}/.test(line);
const isFenced = (line: string): boolean => line.trimStart().startsWith('|');

function readPipes(lines: readonly string[], start: number): Block | undefined {
  const below = (at: number): number => lineBelow(lines, at);
  const [line = '', next = ''] = [lines[start], lines[below(start)]];
  const opens = isPipeRule(next) || (isFenced(line) && (isFenced(next) || isTableRule(next)));
  if (!line.includes('|') || !opens) return undefined;
  const rows: GridRow[] = isStroke(line) ? [] : [{ line: start + 1, cells: pipeCells(line) }];
  let last = start;
  for (let at = below(last); at < lines.length; last = at, at = below(last)) {
    const text = lines[at] ?? '';
    const apart = at > last + 1;
    if (last === start ? isTableRule(text) : !apart && isStroke(text)) continue;
    if (!text.includes('|') || isHeading(text) || (apart && !isFenced(text))) break;
    const cells = pipeCells(text);
    const isRuled = isPipeRule(lines[below(at)] ?? '') && last > start;
    if (isRuled && (apart || isRollHeader(stripMarkup(cells[0] ?? '')))) break;
    rows.push({ line: at + 1, cells });
  }
  return tableBlock(rows, last + 1, isPipeRule(next));
}

function readTabs(lines: readonly string[], start: number): Block | undefined {
  const hasColumns = (line: string): boolean => line.trim().split('\t', 3).length > 2;
  if (!hasColumns(lines[start] ?? '') || !hasColumns(lines[start + 1] ?? '')) return undefined;
  const run = runOf(lines, start, (line) => line.includes('\t'));
  const rows = run.map((line, at) => ({ line: start + at + 1, cells: line.split('\t') }));
  return tableBlock(rows, start + run.length, false);
}

function readHtml(lines: readonly string[], start: number): Block | undefined {
  if (!/^\s*<table\b/i.test(lines[start] ?? '')) return undefined;
  const end = start + runOf(lines, start, (line) => !/<\/table>/i.test(line)).length + 1;
  const { caption, rows, starts } = readHtmlTable(lines.slice(start, end).join('\n'));
  const block = tableBlock(
    rows.map((cells, at) => ({ line: start + (starts[at] ?? 0) + 1, cells })),
    end,
    false,
  );
  return { ...block, title: caption || block.title };
}

/** Settles which row is the header: there may be none, or a title may stand in its place. */
function tableBlock(all: GridRow[], end: number, ruled: boolean): Block {
  const textsOf = (row: GridRow | undefined): string[] =>
    row?.cells.map((cell) => stripMarkup(cell)).filter(Boolean) ?? [];
  const rows = all.filter((row) => row.cells.some((cell) => cell.trim()));
  const [first, second] = [textsOf(rows[0]), textsOf(rows[1])];
  const titled =
    first.length === 1 &&
    second.length > 1 &&
    !isRollHeader(first[0] ?? '') &&
    !second.some(readRange) &&
    second.some(isRollHeader);
  const title = titled ? rows.shift()?.cells.join('') : undefined;
  const top = textsOf(rows[0]);
  const isData =
    top.some(readRange) && !top.some((text) => isCalled('result', text)) && !isRollHeader(top[0] ?? '');
  const headed = !isData && (titled || !ruled || rows[0] === all[0] || top.some(isRollHeader));
  return { source: 'table', title, header: headed ? rows.shift()?.cells : undefined, rows, end };
}
