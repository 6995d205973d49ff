import { describe, expect, it } from 'vitest';
import { timeOn } from '../../core';
import { DELETED_NOTE, inOrderOfTime, jointSentence, journalRows } from './rows';
import { searchJournal } from './search';

const BLANK = {
  at: 0,
  session: 1,
  journey: 1,
  kind: 'travel',
  who: [],
  consequences: [],
  secret: false,
  quiet: false,
};
const journalOf = (...entries) => entries.map((entry, seq) => ({ ...BLANK, seq, ...entry }));

describe('like entries of one moment', () => {
  const saying = (event, last = {}) =>
    journalOf(
      ...['Ash', 'Bo', 'Cy'].map((name) => ({
        event: { ...event, name },
        who: [name],
        ...(name === 'Cy' && last),
      })),
    );
  const types = (journal) => journalRows(journal, { isOpen: () => false }).map(({ type }) => type);
  const hungry = { type: 'goesWithout', of: 'food', days: 2 };

  it('fold into one sentence', () => {
    expect(types(saying(hungry))).toEqual(['day', 'fold']);
    expect(jointSentence(saying(hungry))).toBe('Ash, Bo and Cy have gone 2 days without food');
    expect(jointSentence(saying({ type: 'joins' }))).toBe('Ash, Bo and Cy join the party');
    expect(
      jointSentence(
        saying({ type: 'save', test: 'Fortitude', stake: 'warm up', isRecovery: true, passed: true }),
      ),
    ).toBe('Ash, Bo and Cy pass a Fortitude save to warm up');
  });

  it('name nobody twice', () => {
    expect(jointSentence(saying(hungry, { who: ['Ash'] }))).toBeUndefined();
  });

  it.each([
    { event: { ...hungry, of: 'water', name: 'Cy' } },
    { event: undefined },
    { at: 60 },
    { secret: true },
    { aside: 'for the GM' },
    { roll: { total: 3 } },
    { results: [{ type: 'exhaustion', levels: 1, rises: true }] },
  ])('stay apart when one differs by %j', (last) => {
    expect(types(saying(hungry, last))).toEqual(['day', 'entry', 'entry', 'entry']);
    expect(jointSentence(saying(hungry, last))).toBeUndefined();
  });
});

it('leaves out a deleted note', () => {
  const journal = journalOf({ kind: 'note', ...DELETED_NOTE }, { kind: 'note', text: 'kept', secret: true });
  expect(inOrderOfTime(journal).map(({ text }) => text)).toEqual(['kept']);
});

describe('rows', () => {
  const journal = journalOf(
    { text: 'a' },
    { text: 'b', quiet: true },
    { text: 'c', quiet: true },
    { text: 'd', quiet: true, at: timeOn(2, 6) },
    { text: 'e', at: timeOn(2, 8), session: 2 },
    { kind: 'note', text: 'late note', at: timeOn(1, 22), session: 2 },
  );
  const outline = (layout) =>
    journalRows(inOrderOfTime(journal), layout)
      .map((row) => row.entry?.text ?? row.entries?.length ?? row.type)
      .join(', ');

  it('run newest first under each day, with quiet runs folded', () => {
    expect(outline({ isOpen: () => false })).toBe('day, e, 1, day, late note, 2, a');
  });

  it('show the entries of a fold that is open', () => {
    expect(outline({ isOpen: (key) => key === 'fold 1' })).toBe('day, e, 1, day, late note, 2, c, b, a');
  });

  it('keep the game session of every other entry when a note is moved to a later day', () => {
    const moved = journalOf(
      { kind: 'note', at: 90 },
      { at: 10 },
      { at: 50, session: 2 },
      { at: 99, session: 3 },
    );
    expect(inOrderOfTime(moved).map(({ seq, session }) => `${seq} in ${session}`)).toEqual([
      '1 in 1',
      '2 in 2',
      '0 in 2',
      '3 in 3',
    ]);
  });

  it('keep a late note in the game session of its day', () => {
    expect(outline({ bySession: true })).toBe('session, day, e, session, day, d, day, late note, c, b, a');
  });
});

describe('search', () => {
  const roll = { modifiers: [{ name: 'Medicine', value: 2 }], reasons: ['Advantage: bed rest'] };
  const journal = journalOf(
    { text: 'Zoë fails a save', kind: 'save', who: ['zoe'], roll, consequences: ['Exhaustion rises to 2'] },
    { text: 'The party leaves Orrin’s Bell', aside: 'for Sweetwell' },
    { text: 'Ash fails a save (a+b)', kind: 'save', who: ['ash'] },
  );

  it.each([
    [{ text: 'ZOE' }, [0]],
    [{ text: ' save  fails ' }, [0, 2]],
    [{ text: "orrin's sweetwell" }, [1]],
    [{ text: 'medicine bed exhaustion' }, [0]],
    [{ text: '(a+b' }, [2]],
    [{ kind: 'save' }, [0, 2]],
    [{ who: 'ash', text: 'save' }, [2]],
    [{ who: 'ash', kind: 'travel' }, []],
  ])('for %j finds %j', (query, found) => {
    const entries = searchJournal(journal, { text: '', who: null, kind: null, ...query });
    expect(entries.map(({ seq }) => seq)).toEqual(found);
  });
});
