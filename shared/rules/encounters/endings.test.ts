import { describe, expect, it } from 'vitest';
import { timeOn } from '../../core';
import { newGame, walker } from '../../testing';
import { wolves } from '../../testing/secrets';
import { tableOf } from '../../testing/tables';

const FEVERISH = { exposure: { to: 'disease', id: 'fever', who: 'all' } };

function withTable() {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 200, pace: 24 }], rations: 9 });
  game.play({ type: 'shelve', tables: [tableOf('Fens', 'd6', [1, 6, '2d4 lepers', FEVERISH])] });
  return game;
}

/** Stopped by an encounter at noon. */
function stopped() {
  const game = withTable();
  Object.assign(game.whole.world.ways[0].own, { dayTableId: 'Fens', checksPerDay: 1, quietShare: 0 });
  game.campaign.nextCheck = { at: timeOn(1, 12), perDay: 1 };
  game.play({ type: 'advance', hours: 6, activity: 'travel' });
  return game;
}

const marks = (game) => game.campaign.journey.marks.filter(({ kind }) => kind === 'encounter').length;

describe('an encounter ended from its prompt', () => {
  it.each([
    ['fought', true, 'it came to blows'],
    ['talked', true, 'it was talked out'],
    ['avoided', false, 'it was avoided'],
  ])('as %s marks the trail and lets the day go on', (ending, exposes, words) => {
    const game = stopped();
    const entries = game.play({
      type: 'acceptEncounter',
      ending,
      outcome: ' Alms given. ',
      bands: wolves(2),
    });
    expect(entries[1]).toMatchObject({ text: `The encounter ends: ${words}. Alms given.`, secret: false });
    expect(game.campaign).toMatchObject({ clock: 14 * 3600, scene: { fight: null, foes: [] } });
    expect(marks(game)).toBe(1);
    expect(entries.some(({ who }) => who.includes('Ash'))).toBe(exposes);
  });

  it('stays secret when hidden creatures are avoided', () => {
    const entries = stopped().play({
      type: 'acceptEncounter',
      ending: 'avoided',
      hidden: true,
      bands: wolves(2),
    });
    expect(entries.map(({ secret }) => secret)).toEqual([true, true]);
  });
});

describe('an encounter ended from the tracker', () => {
  it.each([
    [{}, false, true],
    [{ ending: 'talked' }, false, false],
    [{ ending: 'avoided' }, false, false],
    [{ ending: 'avoided' }, true, true],
  ])('before initiative as %o, with hidden foes %s, is secret: %s', (how, hidden, secret) => {
    const game = withTable();
    game.play({ type: 'startFight', bands: wolves(2), hidden });
    expect(game.play({ type: 'endFight', ...how })).toMatchObject([{ secret }]);
  });

  it('leaves no mark if it never happened', () => {
    const game = stopped();
    game.play({ type: 'acceptEncounter', bands: wolves(2) });
    expect(marks(game)).toBe(1);
    game.play({ type: 'dismissFight' });
    expect([marks(game), game.campaign.scene.fight]).toEqual([0, null]);
  });
});

describe('a plain roll on a table', () => {
  it('writes its result for the GM, and changes nothing', () => {
    const game = withTable();
    const before = structuredClone(game.whole);
    expect(game.play({ type: 'rollTable', tableId: 'Fens', totals: [3, 5] })).toMatchObject([
      { text: 'Fens: 5 lepers', secret: true, quiet: false },
    ]);
    expect(game.whole).toEqual(before);
  });
});
