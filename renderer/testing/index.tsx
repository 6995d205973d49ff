import { DomUtils, parseDocument } from 'htmlparser2';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Game } from '#shared/testing';
import { state } from '../store/instance';
import { forgetDrafts } from '../store/kept';

type Element = ReturnType<typeof DomUtils.findAll>[number];

const NAMED_BY_TEXT = /^(button|th|h\d)$/;

const textOf = (element: Element): string => DomUtils.textContent(element).replaceAll(/\s+/g, ' ').trim();

/** Some of what has been drawn. Its parts are found by their labels, as in the end-to-end specs. */
class Part {
  constructor(
    private readonly element: Element,
    private readonly page = element,
  ) {}

  get text(): string {
    return textOf(this.element);
  }

  get name(): string {
    const { name: tag, attribs } = this.element;
    const [labelId] = attribs['aria-labelledby']?.split(' ') ?? [];
    const label = labelId && DomUtils.getElementById(labelId, this.page);
    return attribs['aria-label'] ?? (label ? textOf(label) : NAMED_BY_TEXT.test(tag) ? this.text : '');
  }

  attribute(name: string): string | undefined {
    return this.element.attribs[name];
  }

  /** Every part with this tag or role. */
  all(kind: string): Part[] {
    return this.within().filter(({ element }) => (element.attribs.role ?? element.name) === kind);
  }

  texts(kind: string): string[] {
    return this.all(kind).map(({ text }) => text);
  }

  having(attribute: string): Part[] {
    return this.within().filter((part) => part.attribute(attribute) !== undefined);
  }

  /** Every part with this name. */
  named(name: string | RegExp): Part[] {
    return this.within().filter((part) =>
      typeof name === 'string' ? part.name === name : name.test(part.name),
    );
  }

  /** The first part with this name. */
  part(name: string | RegExp): Part {
    return this.named(name)[0] ?? this.lacks(name);
  }

  /** The row whose heading begins so. */
  row(start: string): Part {
    return this.all('tr').find((row) => row.all('th')[0]?.text.startsWith(start)) ?? this.lacks(start);
  }

  private within(): Part[] {
    return DomUtils.findAll(() => true, this.element.children).map((child) => new Part(child, this.page));
  }

  private lacks(name: string | RegExp): never {
    throw new Error(`Nothing is called ${name} in: ${this.text}`);
  }
}

/** A question asks who has the focus. A library that found a document as it loaded would expect a whole one. */
function markupOf(content: ReactNode): string {
  Reflect.set(globalThis, 'document', { activeElement: null });
  try {
    return renderToStaticMarkup(content);
  } finally {
    Reflect.deleteProperty(globalThis, 'document');
  }
}

// A static drawing reads a store's first state.
state.getInitialState = state.getState;

/**
 * What a component shows for a game, with no browser: its words and figures, but no dialog, style or effect.
 * `useTyping` is a hook that fills in the drafts, as if the GM had typed them.
 */
export function draw(game: Game, content: ReactNode, useTyping?: () => void): Part {
  const entries = game.journal.map((entry, seq) => ({ ...entry, seq }));
  const history = { edits: {}, steps: [], stepsDone: 0, lastStep: null, mostSize: 0 };
  state.setState({ sitting: null });
  // What is worked out from a campaign is kept by its identity, and a test may have changed it in place.
  const campaign = structuredClone(game.whole);
  state.setState({ sitting: { campaign, entries, entryCount: entries.length, ...history } });
  forgetDrafts(campaign.id);
  if (useTyping) {
    const Typing = (): null => (useTyping(), null);
    renderToStaticMarkup(<Typing />);
  }
  const [page] = DomUtils.getElementsByTagName('div', parseDocument(markupOf(<div>{content}</div>)));
  return new Part(page!);
}
