import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { marked } from 'marked';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { newGame, sheetWith, walker } from '../../testing';
import { eveningOfMarkup, MARKUP } from '../../testing/secrets';
import { journalCsv } from './csv';
import { escapeMarkdown, safeMarkdown } from './markdown';
import { markdownPage, pageFile } from './page';
import { recapOf } from './recap';
import { recapMarkdown } from './recap-formats';
import { sheetsPage } from './sheets';

const elementsOf = (html) => DomUtils.findAll(() => true, parseDocument(html).children);
const textOf = (html) => DomUtils.textContent(parseDocument(html));
const FORMATTING = /^(p|em|strong|code|pre|ul|ol|li|blockquote|h[4-6]|hr|br|a)$/;
const PIECES = [
  '<img src=x>',
  '<script>',
  '<',
  '>',
  '`',
  '```',
  '~~~',
  '\n',
  '\n\n',
  '    ',
  ' ',
  '*',
  '_',
  '\\',
  '!',
  '[',
  ']',
  '[a]',
  '(javascript:x)',
  '(https://a.b)',
  ': javascript:x',
  '&lt;',
  '- ',
  '1. ',
  '# ',
  '|',
  '=',
  'a',
];
const typed = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 14, size: 'max' })
  .map((pieces) => pieces.join(''));

describe('markup in names and notes', () => {
  it.each(['gm', 'players'])('is text in the recap for the %s, as a page and as Markdown', (audience) => {
    const { campaign, journal } = eveningOfMarkup();
    const recap = recapOf(campaign, journal, { of: 'journey', number: 1, label: 'Journey 1' }, audience);
    for (const html of [
      pageFile(markdownPage('Recap', recapMarkdown(recap))),
      marked.parse(recapMarkdown(recap)),
    ]) {
      for (const name of ['Tale', 'Fog', 'Inn', 'Ash']) expect(textOf(html)).toContain(`${name} ${MARKUP}`);
      expect(textOf(html)).toContain('<script>alert(1)</script> [pixel] run');
      expect(html.match(/<strong>.*?<\/strong>/g)).toEqual(['<strong>Loud</strong>']);
      expect(elementsOf(html).filter(({ name }) => ['img', 'script', 'a'].includes(name))).toEqual([]);
    }
  });

  it('is text on the sheets', () => {
    const html = pageFile(sheetsPage(eveningOfMarkup().campaign));
    expect(textOf(html)).toContain(`Ash ${MARKUP}`);
    expect(html).not.toMatch(/<img|<script/);
  });

  it('reads back as it was typed, whatever the name', () => {
    fc.assert(
      fc.property(typed, (name) => {
        const html = marked.parse(escapeMarkdown(name));
        expect(textOf(html).trim()).toBe(name.replaceAll(/\s+/g, ' ').trim());
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('gives only formatting and web links, whatever the note', () => {
    fc.assert(
      fc.property(typed, (note) => {
        for (const { name, attribs } of elementsOf(marked.parse(safeMarkdown(note)))) {
          expect(name).toMatch(FORMATTING);
          if (name === 'a') expect(attribs.href).toMatch(/^https:/);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('is text in a recap that the GM has edited', () => {
    const { body } = markdownPage('Recap', '# Tale\n\nAsh <img src=x> [runs](javascript:x)');
    expect(textOf(body)).toContain('Ash <img src=x> runs');
    expect(elementsOf(body).map(({ name }) => name)).toEqual(['style', 'article', 'div', 'h1', 'div', 'p']);
  });

  it('keeps a note’s line breaks', () => {
    const { body } = markdownPage('Recap', safeMarkdown('Owed:\nAsh, 3 coins\nBea, **5**'));
    expect(body).toContain('<p>Owed:<br>Ash, 3 coins<br>Bea, <strong>5</strong></p>');
  });

  it('leaves a note its own Markdown', () => {
    const note =
      '**Bold**, *slanted*, `code` and [a map](https://example.invalid/map)\n\n- one\n- two\n\n> said';
    expect(safeMarkdown(note)).toBe(note);
  });
});

describe('the sheets', () => {
  it.each([
    [
      'proficiency',
      { scores: { might: 16 }, proficiencyBonus: 2, skills: ['athlete'] },
      ['Might16 (+3)', 'Athlete (trained)+5'],
    ],
    ['willpower', { skills: { larceny: 4, wits: -1 } }, ['Larceny+4', 'Wits−1', 'Willpower']],
  ])('under %s have the figures, and none of the GM’s notes', (ruleset, sheet, figures) => {
    const party = [walker('Ash', { sheet: sheetWith(ruleset, sheet), notes: 'A spy' }, ruleset)];
    const text = textOf(sheetsPage(newGame({ ruleset, party }).campaign).body);
    for (const figure of figures) expect(text).toContain(figure);
    expect(text).not.toContain('A spy');
  });

  it('are of the character in full health, with no bonus for a skill that they may not roll', () => {
    const sheet = sheetWith('proficiency', { scores: { endurance: 14 }, proficiencyBonus: 0 });
    const party = [walker('Ash', { sheet, enduranceLost: { hunger: 0, thirst: 9, cold: 0 } })];
    const text = textOf(sheetsPage(newGame({ party }).campaign).body);
    for (const figure of ['Endurance14 (+2)', 'Fortitude+2', 'Arcana–']) expect(text).toContain(figure);
  });
});

describe('the journal as CSV', () => {
  it('has a row for each entry with its working, and no formula', () => {
    const game = newGame({ party: [walker('Ash', { name: '=1+1' })] });
    const test = {
      who: 'Ash',
      subject: { kind: 'skill', id: 'athlete' },
      dc: 13,
      dice: [12],
      extra: [{ name: 'Rope', value: 2 }],
    };
    game.play({ type: 'check', tests: [test] }, { type: 'note', text: '@a, "b"\nc' });
    const { data } = Papa.parse(journalCsv(game.campaign, game.journal), {
      header: true,
      skipEmptyLines: true,
    });
    expect(data).toMatchObject([
      {
        Day: '1',
        Time: '08:00',
        Who: "'=1+1",
        Faces: '12',
        Total: '14',
        DC: '13',
        Outcome: 'Success',
        Secret: 'no',
      },
      { Kind: 'note', Text: `'@a, "b"\nc`, Secret: 'yes' },
    ]);
    expect(data[0].Modifiers).toContain('Rope +2');
  });
});
