import { describe, expect, it } from 'vitest';
import { blankRow } from '../../rules/tables';
import { blankPlace } from '../../rules/travel';
import { newGame, walker } from '../../testing';
import { FAIL, fallIll, nights, onTheRoad, PASS } from '../../testing/ailing';
import { wolves } from '../../testing/secrets';
import { recapOf, recapScopes } from './recap';
import { recapMarkdown } from './recap-formats';

const JOURNEY = { of: 'journey', number: 1, label: 'Journey 1' } as const;
const recap = (game, audience = 'players', scope = JOURNEY) =>
  recapOf(game.campaign, game.journal, scope, audience);
const stories = (...of) => recap(...of).days.map(({ story }) => story.map(({ text }) => text).join(' '));

describe('a recap', () => {
  it('tells the weather, places and miles of each day', () => {
    const legs = [
      { miles: 5, pace: 20, to: blankPlace('Ford') },
      { miles: 25, pace: 20, to: blankPlace('Keep') },
    ];
    const game = newGame({ party: [walker('Ash')], legs, rations: 5 });
    game.campaign.journey.origin.name = 'Home';
    game.play(
      { type: 'setWeather', weather: { name: 'Sleet', pace: 50, temperature: 'mild' } },
      { type: 'rollDice', dice: '3d6' },
      { type: 'montage', days: 2 },
    );
    expect(recapMarkdown(recap(game)).split('\n\n')).toEqual([
      '# Test: Journey 1',
      'Days 1 to 2.',
      '## Day 1 · 1 Thaw · Sleet, slow going',
      'The party leaves Home, passes through Ford and covers 10 mi in all.',
      '## Day 2 · 2 Thaw',
      'The party arrives at Keep.\n',
    ]);
  });

  it('follows an illness to its cure, without the rolls', () => {
    const game = onTheRoad('proficiency');
    fallIll(game);
    nights(game, FAIL, PASS, PASS);
    const told = stories(game);
    expect(told[0]).toContain('Ash falls ill with Fever.');
    expect(told[1]).toContain('Ash weakens from Fever (exhaustion 1).');
    expect(told[2]).toContain('Ash rallies against Fever (exhaustion 0).');
    expect(told[3]).toBe('Ash is cured of Fever.');
  });

  it('says once what befalls several', () => {
    const game = newGame({ party: ['Ash', 'Bea', 'Cy'].map((name) => walker(name)) });
    game.play({ type: 'exposeToDisease', who: ['Ash', 'Bea', 'Cy'], diseaseId: 'fever', save: false });
    expect(stories(game)).toEqual(['Ash, Bea and Cy fall ill with Fever.']);
  });

  it('has a fight in one sentence', () => {
    const game = newGame({ party: [walker('Ash', { maxHealth: 9, health: 9 })] });
    game.play({ type: 'startFight', bands: wolves(2, { maxHealth: 5 }) }, { type: 'rollInitiative' });
    const foes = game.campaign.scene.foes.map(({ id }) => id);
    game.play(
      ...Array.from({ length: 3 }, () => ({ type: 'nextTurn' })),
      { type: 'damage', who: ['Ash'], amount: '2' },
      { type: 'damage', who: foes, amount: '5' },
      { type: 'endFight' },
    );
    expect(stories(game)).toEqual([
      'The party meets Wolf (×2). In a fight of 2 rounds, Ash is wounded, and Wolf 1 and Wolf 2 go down.',
    ]);
  });

  it('gives the GM the encounters that were played, and not those set aside', () => {
    const game = newGame();
    const rows = ['Eels', 'Herons', 'Fog'].map((text, n) => ({ ...blankRow(n + 1, n + 1), text }));
    game.play(
      { type: 'shelve', tables: [{ id: 't', name: 'Fens', die: '1d3', rows }] },
      { type: 'rollEncounter', tableId: 't', totals: [1] },
      { type: 'rerollEncounter', totals: [2] },
      { type: 'acceptEncounter' },
      { type: 'rollEncounter', tableId: 't', totals: [3] },
      { type: 'dismissEncounter' },
    );
    expect(recap(game, 'gm').days[0].story).toEqual([{ text: 'Herons.', secret: true }]);
    expect(stories(game)).toEqual([]);
  });

  it('keeps to its game session, with a note written later about one of its days', () => {
    const game = newGame({ party: [walker('Ash', { notes: 'A spy' })], legs: [{ miles: 200 }] });
    game.play(
      { type: 'startSession' },
      { type: 'montage', days: 2 },
      { type: 'startSession' },
      { type: 'travelDay' },
      { type: 'note', text: 'It rained frogs.', day: 1, secret: false },
    );
    const [second, first] = recapScopes(game.journal);
    expect([second.label, first.label]).toEqual(['Game session 2', 'Game session 1']);
    expect(recap(game, 'players', first).days.map(({ day, notes }) => [day, notes.length])).toEqual([
      [1, 1],
      [2, 0],
    ]);
    expect(recap(game, 'players', second).days.map(({ day }) => day)).toEqual([3]);
    expect(recap(game, 'gm', first).appendix).toEqual([{ name: 'Ash', markdown: 'A spy' }]);
    expect(recap(game, 'players', first).appendix).toEqual([]);
  });
});
