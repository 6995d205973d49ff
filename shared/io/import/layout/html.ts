import { Parser } from 'htmlparser2';
import { IMPORT_LIMITS, refusePast, Unreadable } from '../limits';

/** Real tables nest a few tags deep, and the parser slows with every level left open. */
const MOST_OPEN_TAGS = 200;

/** The caption and cells of one HTML table. Cells keep their entities, as all cells keep their markup. */
export function readHtmlTable(html: string): { caption: string; rows: string[][]; starts: number[] } {
  const rows: string[][] = [];
  /** For each row, how many lines into the HTML it opens. */
  const starts: number[] = [];
  let counted = 0;
  let caption = '';
  let within: 'cell' | 'caption' | undefined;
  let [depth, span] = [0, 1];
  /** For each column, the last row that a cell from above reaches down to. */
  const reaches: number[] = [];
  let size = 0;
  const repeatMerged = (): void => {
    const cells = rows.at(-1);
    while (cells && (reaches[cells.length] ?? 0) >= rows.length) {
      const above = rows.at(-2)?.[cells.length] ?? '';
      refusePast('characters', (size += above.length + 20), 'characters');
      cells.push(above);
    }
  };
  const write = (text: string): void => {
    const cells = rows.at(-1);
    if (within === 'caption') caption += text;
    else if (within && cells) cells[cells.length - 1] += text;
  };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MOST_OPEN_TAGS) parser.pause();
        if (tag === 'tr') {
          rows.push([]);
          starts.push((starts.at(-1) ?? 0) + html.slice(counted, parser.startIndex).split('\n').length - 1);
          counted = parser.startIndex;
        } else if (tag === 'sup') write('<sup>');
        else if (tag === 'caption') within = 'caption';
        else if (tag === 'br' || tag === 'p') write('<br>');
        else if (tag === 'td' || tag === 'th') {
          const cells = rows.at(-1) ?? [];
          repeatMerged();
          span = Math.min(Math.max(1, Number(attributes.colspan) || 1), IMPORT_LIMITS.columns);
          const reach = rows.length + (Number(attributes.rowspan) || 1) - 1;
          for (let at = 0; at < span; at++) reaches[cells.length + at] = reach;
          cells.push('');
          within = 'cell';
        }
      },
      ontext: (text) => write(text.replace(/\s+/g, ' ')),
      onclosetag(tag) {
        depth--;
        if (tag === 'tr') repeatMerged();
        if (tag === 'sup') write('</sup>');
        if (tag !== 'td' && tag !== 'th' && tag !== 'caption') return;
        for (; span > 1; span--) rows.at(-1)?.push('');
        within = undefined;
      },
    },
    { decodeEntities: false },
  );
  parser.end(html);
  if (depth > MOST_OPEN_TAGS)
    throw new Unreadable(`This HTML is nested more than ${MOST_OPEN_TAGS} tags deep.`);
  return { caption, rows, starts };
}
