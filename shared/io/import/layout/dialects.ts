/** Rewrites the rarer ways of drawing a table as HTML or Markdown, keeping every line in its place. */
export function inCommonMarkup(text: string): string {
  return withoutWikiTables(text)
    .replace(/\[(\/?(?:table|tr|td|th))(?:=[^[\]]*)?\]/gi, '<$1>')
    .replace(/[\u2500-\u256c]/g, (stroke) => (/[─━═]/.test(stroke) ? '-' : '|'))
    .replace(/^[\u200e\u200f\u202a-\u202e\u2066-\u2069]+/gm, '')
    .replace(/^d1[.:)] .*(?:\n{1,2}d\d{1,3}[.:)] .*)+/gim, (rows) => rows.replace(/^d/gim, ''))
    .replace(/^[①-⑳]/gm, (circled) => `${circled.normalize('NFKC')}. `);
}

/** A wiki cell may open with its attributes, as in `rowspan="2" | Marsh`. */
function wikiCell(cell: string): string {
  const [whole = '', attributes = ''] = /^( ?\w+ ?=[^|[\]<>]{1,200})\|/.exec(cell) ?? [];
  return `<td ${attributes}>${cell.slice(whole.length)}`;
}

function withoutWikiTables(text: string): string {
  if (!/^\{\|/m.test(text)) return text;
  let within = false;
  return text.replace(/'{2,5}/g, '').replace(/^.+/gm, (line) => {
    if (line.startsWith('{|') || line.startsWith('|}')) {
      within = line.startsWith('{');
      return within ? '<table><tr>' : '</table>';
    }
    if (!within) return line.replace(/^={2,6}([^=]+)=+ *$/, '## $1');
    if (line.startsWith('|+')) return `<caption>${line.slice(2)}</caption>`;
    if (line.startsWith('|-')) return '<tr>';
    if (!/^[|!]/.test(line)) return line;
    return line
      .slice(1)
      .split(line.startsWith('!') ? /!!|\|\|/ : '||')
      .map(wikiCell)
      .join('');
  });
}
