import { decodeHTML } from 'entities';
import { safeMarkdown } from './markdown';

/** Discord's limit, the lowest in common use, is 2,000 characters. */
const LONGEST_MESSAGE = 1999;

/** Where to cut, the best first: at a day, a paragraph, a line, a sentence, a word. A heading stays with what follows. */
const CUTS = [/\n(?=## )/g, /\n\n(?<!^#.*\n\n)/gm, /\n(?!\n)(?<!^#.*\n+)/gm, /[.!?…。]\*? /g, / /g];

function cutOf(text: string): number {
  const room = text.slice(0, LONGEST_MESSAGE);
  for (const cut of CUTS) {
    const last = [...room.matchAll(cut)].at(-1);
    if (last && last.index > LONGEST_MESSAGE / 4) return last.index + last[0].length;
  }
  // Half of an emoji is left for the next piece.
  return room.replace(/\p{Surrogate}$/u, '').length;
}

/** Markdown as messages that a chat program will take. */
export function chatPieces(markdown: string): string[] {
  // A chat program reads no entities, and would call a whole server to a name such as "@everyone".
  let rest = safeMarkdown(markdown, 0)
    .replaceAll(/&(?:lt|gt|amp);/g, (entity) => `\\${decodeHTML(entity)}`)
    .replaceAll(/@(?=\S)/g, '@\u200B');
  const pieces: string[] = [];
  while (rest !== '') {
    const cut = rest.length > LONGEST_MESSAGE ? cutOf(rest) : rest.length;
    pieces.push(rest.slice(0, cut).trimEnd());
    rest = rest.slice(cut).trimStart();
  }
  return pieces;
}
