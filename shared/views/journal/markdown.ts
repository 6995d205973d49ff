import { decodeHTML, escapeUTF8 } from 'entities';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';

/** Text that any Markdown reader shows as it was typed, on one line. */
export function escapeMarkdown(text: string): string {
  return text
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[\\`*_[\]#|~$]|!$|:(?=\/\/)|(?<=www)\.|(?<=^ ?)[-+=]|(?<=^ ?\d{1,9})[.)]/g, '\\$&')
    .replaceAll(/[&<>]/g, (mark) => escapeUTF8(mark));
}

// A note is read into tokens and written out again from the few that are allowed. No part of it is copied
// unescaped, so no reader can find HTML, an image or a script link in the result.

function inline(tokens: readonly Token[] = []): string {
  return (tokens as MarkedToken[]).map(span).join('');
}

function span(token: MarkedToken): string {
  switch (token.type) {
    case 'strong':
      return `**${inline(token.tokens)}**`;
    case 'em':
      return `*${inline(token.tokens)}*`;
    case 'codespan':
      return /[`<[]/.test(token.text)
        ? escapeMarkdown(token.text)
        : `\`${token.text.replaceAll('\n', ' ')}\``;
    case 'link':
      return /^https?:\/\/[\w.~:/?#@!$&+,;=%-]+$/i.test(token.href)
        ? `[${inline(token.tokens)}](${token.href})`
        : inline(token.tokens);
    case 'image':
      return escapeMarkdown(`[${token.text || 'image'}]`);
    case 'br':
      return '\\\n';
    case 'escape':
      return escapeMarkdown(token.text);
    case 'text':
      return token.tokens ? inline(token.tokens) : escapeMarkdown(decodeHTML(token.raw));
    default:
      return escapeMarkdown(token.raw);
  }
}

export function prefixed(text: string, first: string, rest = first): string {
  return first + text.replaceAll('\n', `\n${rest}`);
}

function list({ items, ordered, start }: Tokens.List): string {
  return items
    .map(({ tokens }, index) => {
      const mark = ordered ? `${Number(start) + index}. ` : '- ';
      return prefixed(blocks(tokens), mark, ' '.repeat(mark.length));
    })
    .join('\n');
}

function block(token: MarkedToken): string {
  switch (token.type) {
    case 'space':
    case 'def':
      return '';
    case 'paragraph':
      return inline(token.tokens).trim();
    case 'heading':
      // Below the recap's own headings.
      return `${'#'.repeat(Math.min(6, token.depth + 3))} ${inline(token.tokens)}`;
    case 'blockquote':
      return prefixed(blocks(token.tokens), '> ');
    case 'list':
      return list(token);
    case 'code':
      return /[`<[]/.test(token.text)
        ? token.text
            .split('\n')
            .filter((line) => line.trim())
            .map(escapeMarkdown)
            .join('\\\n')
        : `\`\`\`\n${token.text}\n\`\`\``;
    case 'hr':
      return '***';
    default:
      return span(token).trim();
  }
}

function blocks(tokens: readonly Token[]): string {
  return (tokens as MarkedToken[]).map(block).filter(Boolean).join('\n\n');
}

/** Markers of quotes and lists, piled up at the start of a line beyond any real note. */
const TOO_DEEP = /^(?:[ \t]{0,4}(?:>|[-*+] |\d{1,9}[.)] )){30}/m;

function asTyped(note: string): Token[] {
  return [{ type: 'escape', raw: note, text: note }];
}

/** A note's tokens. One that is nested absurdly deep comes back as plain text. */
export function readNote(note: string): Token[] {
  try {
    return TOO_DEEP.test(note) ? asTyped(note) : new Lexer({ gfm: false }).lex(note);
  } catch (error) {
    // Emphasis or indents nested past the depth of the stack.
    if (error instanceof RangeError) return asTyped(note);
    throw error;
  }
}

/** A note's emphasis, headings, lists, quotes, code and web links. All else becomes text. */
export function safeMarkdown(note: string): string {
  return blocks(readNote(note));
}
