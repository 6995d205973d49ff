import { escapeUTF8 } from 'entities';
import { marked, type MarkedToken, type Token } from 'marked';
import { safeMarkdown } from './markdown';

/** Markup that this package wrote. Any plain string put into a page is escaped. */
interface Html {
  markup: string;
}

type Part = Html | string | number | false | readonly Part[];

function written(part: Part): string {
  if (part === false) return '';
  if (typeof part !== 'object') return escapeUTF8(String(part));
  return 'markup' in part ? part.markup : part.map(written).join('');
}

/** `tag('p.faint', text)`. */
export function tag(selector: string, ...children: Part[]): Html {
  const [name, className] = selector.split('.');
  return { markup: `<${name}${className ? ` class="${className}"` : ''}>${written(children)}</${name}>` };
}

/** Each block runs in the direction of its own script. */
function blocksHtml(blocks: readonly Token[]): Part {
  return (blocks as MarkedToken[]).map((block) =>
    block.type === 'blockquote'
      ? tag('blockquote', blocksHtml(block.tokens))
      : block.type !== 'space' && { markup: `<div dir="auto">${marked.parser([block])}</div>` },
  );
}

/** A page to print or save. Its body brings its own style. */
export interface PrintablePage {
  title: string;
  body: string;
}

const STYLE = `
.page { max-width: 46em; margin: 0 auto; padding: 2em; background: #fff; color: #221c14;
  font: 11.5pt/1.5 Georgia, 'Times New Roman', serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 2em; line-height: 1.15; }
h2 { margin: 1.2em 0 0.3em; border-bottom: 1px solid #c6b796; font-size: 1.15em; break-after: avoid; }
h2 small { margin-left: 0.6em; font-size: 0.8em; font-weight: normal; }
h3, h4, h5, h6 { margin: 0.8em 0 0.2em; font-size: 1em; break-after: avoid; }
p, ul, ol { margin: 0.3em 0; }
small, .faint { color: #62563f; }
blockquote { margin: 0.5em 0; padding-inline-start: 1em; border-inline-start: 3px solid #c6b796; }
blockquote:has(> :dir(rtl)) { direction: rtl; }
h3, [dir] p { unicode-bidi: plaintext; }
figure { margin: 1.2em 0; break-inside: avoid; text-align: center; }
img { max-width: 100%; max-height: 36em; border: 1px solid #c6b796; box-sizing: border-box; }
pre { white-space: pre-wrap; }
.sheet { margin-top: 1.5em; break-inside: avoid; }
.sheet + .sheet { break-before: page; }
.sheet h2 { font-size: 1.6em; }
.figures { display: flex; flex-wrap: wrap; gap: 0.5em; margin: 0.6em 0; }
.figures div { flex: 1 0 5.5em; padding: 0.3em; border: 1px solid #c6b796; border-radius: 6px; text-align: center; }
.figures dd { font-size: 1.3em; }
.lines { margin: 0; columns: 13em; column-gap: 2em; }
.lines div { display: flex; justify-content: space-between; gap: 1em; border-bottom: 1px dotted #c6b796; break-inside: avoid; }
dd { margin: 0; font-weight: bold; font-variant-numeric: lining-nums; }
@media print { .page { max-width: none; padding: 0; } }
`;

export function printablePage(title: string, ...content: Part[]): PrintablePage {
  return { title, body: `<style>${STYLE}</style>${tag('article.page', content).markup}` };
}

/** Whatever the Markdown holds, the page has only its formatting. `map` is a data URL, and comes last. */
export function markdownPage(title: string, markdown: string, map?: string): PrintablePage {
  const blocks = blocksHtml(marked.lexer(safeMarkdown(markdown, 0), { gfm: false }));
  const image = map !== undefined && { markup: `<img alt="The players’ map" src="${written(map)}">` };
  return printablePage(
    title,
    blocks,
    image && tag('figure', image, tag('figcaption.faint', 'The map so far')),
  );
}

/** A whole HTML file that needs nothing else, and may fetch and run nothing. */
export function pageFile({ title, body }: PrintablePage): string {
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `${tag('title', title).markup}</head>`,
    `<body>${body}</body></html>`,
    '',
  ].join('\n');
}
