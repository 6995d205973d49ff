import { decodeHTML } from 'entities';
import type { MarkedToken, Token } from 'marked';
import { createElement, Fragment, memo, type ReactNode } from 'react';
import { readNote } from '#shared/views/journal';
import styles from './Markdown.module.css';

/** Anything nested deeper shows as it was typed. */
const DEEPEST = 30;

const TAGS: Partial<Record<string, string>> = {
  paragraph: 'p',
  blockquote: 'blockquote',
  strong: 'strong',
  em: 'em',
};

function draw(tokens: readonly Token[] = [], depth: number): ReactNode {
  return (tokens as MarkedToken[]).map((token, index) => (
    <Fragment key={index}>{depth > DEEPEST ? token.raw : drawToken(token, depth + 1)}</Fragment>
  ));
}

function drawToken(token: MarkedToken, depth: number): ReactNode {
  const inner = 'tokens' in token && token.tokens ? draw(token.tokens, depth) : undefined;
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'heading':
      return token.depth > 3 ? <h4>{inner}</h4> : <h3>{inner}</h3>;
    case 'list': {
      const items = token.items.map((item, index) => <li key={index}>{draw(item.tokens, depth)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'hr':
    case 'br':
      return createElement(token.type);
    // A note must never fetch anything or lead out of the app, so links and images become their words.
    case 'link':
      return (
        <span className={styles.link} title={token.href}>
          {inner}
        </span>
      );
    case 'image':
      return <em>[{token.text || 'image'}]</em>;
    case 'escape':
      return token.text;
    case 'text':
      return inner ?? decodeHTML(token.raw);
    default: {
      const tag = TAGS[token.type];
      return tag ? createElement(tag, null, inner) : token.raw;
    }
  }
}

/** The GM's Markdown, read as a recap reads it. Raw HTML shows as text; links and images are inert. */
export const Markdown = memo(function Markdown({ children }: { children: string }): ReactNode {
  const blocks = readNote(children).filter(({ type }) => type !== 'space' && type !== 'def');
  return (
    <div className={styles.markdown}>
      {/* Each block runs in the direction of its own script. */}
      {blocks.map((block, index) => (
        <div key={index} dir="auto">
          {draw([block], 0)}
        </div>
      ))}
    </div>
  );
});
