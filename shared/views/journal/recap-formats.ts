import { escapeMarkdown, prefixed, safeMarkdown } from './markdown';
import { noteHtml, printablePage, type PrintablePage, tag } from './page';
import type { Recap, RecapDay } from './recap';

const APPENDIX = 'The GM’s notes';
const SECRET_NOTE = 'Secret note';

function dayMarkdown({ day, caption, story, notes }: RecapDay): string[] {
  return [
    `## Day ${day} · ${escapeMarkdown(caption)}`,
    story.map(({ text, secret }) => (secret ? `*${escapeMarkdown(text)}*` : escapeMarkdown(text))).join(' '),
    ...notes.map(({ markdown, secret }) =>
      prefixed((secret ? `*${SECRET_NOTE}*\n\n` : '') + safeMarkdown(markdown), '> '),
    ),
  ];
}

export function recapMarkdown({ title, subtitle, days, appendix }: Recap): string {
  const blocks = [
    `# ${escapeMarkdown(title)}`,
    escapeMarkdown(subtitle),
    ...days.flatMap(dayMarkdown),
    appendix.length > 0 && `## ${APPENDIX}`,
    ...appendix.flatMap(({ name, markdown }) => [`### ${escapeMarkdown(name)}`, safeMarkdown(markdown)]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export function recapPage({ title, subtitle, days, appendix }: Recap): PrintablePage {
  return printablePage(
    title,
    tag('h1', title),
    tag('p.faint', subtitle),
    days.map(({ day, caption, story, notes }) => [
      tag('h2', `Day ${day} `, tag('small', caption)),
      tag(
        'p',
        story.map(({ text, secret }) => [secret ? tag('em.secret', text) : text, ' ']),
      ),
      notes.map(({ markdown, secret }) =>
        tag('blockquote', secret && tag('em.secret', SECRET_NOTE), noteHtml(markdown)),
      ),
    ]),
    appendix.length > 0 && tag('h2', APPENDIX),
    appendix.map(({ name, markdown }) => [tag('h3', name), noteHtml(markdown)]),
  );
}
