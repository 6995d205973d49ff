import { decodeHTML, escapeUTF8 } from 'entities';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';

/** Text that any Markdown reader shows as it was typed, on one line. */
export function escapeMarkdown(text: string): string {
  return text
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[\\`*_[\]#|~$]|!$|:(?=\/\/)|(?<=www)\.|(?<=^ ?)[-+=]|(?<=^ ?\d{1,9})[.)]/g, '\\$&')
    .replaceAll(/&(?! )|[<>]/g, (mark) => escapeUTF8(mark));
}

/** Two spaces before it make a line break in any reader, and do not show in a chat program. */
const LINE_BREAK = '  \n';

function escapeLines(text: string): string {
  return text.split(/\n+/).map(escapeMarkdown).join(LINE_BREAK);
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
      return LINE_BREAK;
    case 'escape':
      return escapeMarkdown(token.text);
    case 'text':
      return token.tokens ? inline(token.tokens) : escapeLines(decodeHTML(token.raw));
    default:
      return escapeLines(token.raw);
  }
}

export function prefixed(text: string, first: string, rest = first): string {
  return first + text.replaceAll('\n', `\n${rest}`);
}

function list({ items, ordered, start }: Tokens.List, below: number): string {
  return items
    .map(({ tokens }, index) => {
      const mark = ordered ? `${Number(start) + index}. ` : '- ';
      return prefixed(blocks(tokens, below), mark, ' '.repeat(mark.length));
    })
    .join('\n');
}

function block(token: MarkedToken, below: number): string {
  switch (token.type) {
    case 'space':
    case 'def':
      return '';
    case 'paragraph':
      return inline(token.tokens).trim();
    case 'heading':
      return `${'#'.repeat(Math.min(6, token.depth + below))} ${inline(token.tokens)}`;
    case 'blockquote':
      return prefixed(blocks(token.tokens, below), '> ');
    case 'list':
      return list(token, below);
    case 'code':
      return /[`<[]/.test(token.text) ? escapeLines(token.text).trim() : `\`\`\`\n${token.text}\n\`\`\``;
    case 'hr':
      return '***';
    default:
      return span(token).trim();
  }
}

function blocks(tokens: readonly Token[], below: number): string {
  return (tokens as MarkedToken[])
    .map((token) => block(token, below))
    .filter(Boolean)
    .join('\n\n');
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

/**
 * A note's emphasis, line breaks, headings, lists, quotes, code and web links. All else becomes text.
 * Its headings go `below` so many levels, which by default are those of a recap.
 */
export function safeMarkdown(note: string, below = 3): string {
  return blocks(readNote(note), below);
}
