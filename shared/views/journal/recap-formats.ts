import { escapeMarkdown, prefixed, safeMarkdown } from './markdown';
import type { Recap, RecapDay } from './recap';

const APPENDIX = 'The GM’s notes';
const SECRET_NOTE = 'Secret note';

function dayMarkdown({ day, lastDay, caption, story, notes }: RecapDay): string[] {
  return [
    day < lastDay ? `## Days ${day} to ${lastDay}` : `## Day ${day} · ${escapeMarkdown(caption)}`,
    story.map(({ text, secret }) => (secret ? `*${escapeMarkdown(text)}*` : escapeMarkdown(text))).join(' '),
    ...notes.map(({ markdown, secret }) =>
      prefixed((secret ? `*${SECRET_NOTE}*\n\n` : '') + safeMarkdown(markdown), '> '),
    ),
  ];
}

export function recapMarkdown({ title, subtitle, days, closing, appendix }: Recap): string {
  const blocks = [
    `# ${escapeMarkdown(title)}`,
    escapeMarkdown(subtitle),
    ...days.flatMap(dayMarkdown),
    closing.length > 0 && '## Where the party stands',
    closing.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
    appendix.length > 0 && `## ${APPENDIX}`,
    ...appendix.flatMap(({ name, markdown }) => [`### ${escapeMarkdown(name)}`, safeMarkdown(markdown)]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
