import { describe, expect, it } from 'vitest';
import { entrySchema } from '../model';
import { blankCreature } from '../rules/tables';
import { newGame, walker } from '../testing';
import { entryText, eventInWords, eventOf, resultsOf } from './events';

it('no two events share a type', () => {
  const files = import.meta.glob<Record<string, object>>(['./*.ts', '!./*.test.ts'], { eager: true });
  const types = Object.values(files)
    .flatMap(Object.entries)
    .flatMap(([name, events]) => (name.endsWith('_EVENTS') ? Object.keys(events) : []));
  expect(types).toContain('wayClosed');
  expect(types).toEqual([...new Set(types)]);
});

it('a lone creature of the library is one of its kind, and one named on the spot keeps its name', () => {
  const game = newGame();
  const ogre = blankCreature('ogre', 'Ogre');
  const bands = [ogre, blankCreature('a', 'troll'), blankCreature('b', 'Grendel')].map((creature) => ({
    creature,
    count: 1,
  }));
  const [entry] = game.play({ type: 'shelve', creatures: [ogre] }, { type: 'startFight', bands });
  expect(entry.text).toBe('The party meets an ogre, a troll and Grendel');
});

it('an entry stores its event and consequences as data, and the being by name alone', () => {
  const game = newGame({ party: [walker('Ash', { maxHealth: 10, health: 10 })] });
  const [entry] = game.play({ type: 'damage', who: ['Ash'], amount: '4' });
  expect(entry).toMatchObject({ text: 'Ash takes 4 damage', consequences: ['Health 6 of 10'], who: ['Ash'] });
  expect(entry.event).toEqual({ type: 'damage', name: 'Ash', points: 4 });
  expect(entry.results).toEqual([{ type: 'health', left: 6, of: 10 }]);
});

it('a deed agrees with its subjects, and a ruling can be told with or without its mark', () => {
  const event = { type: 'cureRuled', name: 'Ash', disease: 'Fever' } as const;
  expect(entryText(event)).toBe("Ash is cured of Fever, by the GM's ruling");
  expect(eventInWords(event, ['Ash', 'Bo'])).toBe('Ash and Bo are cured of Fever');
});

describe('a damaged event', () => {
  const [entry] = newGame().play({ type: 'startSession' });

  it.each([
    null,
    5,
    'arrival',
    {},
    { type: 'constructor' },
    { type: 'arrival' },
    { type: 'meeting', bands: [null] },
  ])('%j leaves an entry that opens, with its text alone', (damaged) => {
    const read = entrySchema.parse({ ...entry, event: damaged, results: [damaged] });
    expect(read.text).toBe('Game session 1 begins');
    expect(eventOf(read)).toBeUndefined();
    expect([...resultsOf(read), ...resultsOf({ results: damaged })]).toEqual([]);
  });
});
