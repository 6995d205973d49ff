import { freeze } from 'immer';
import { describe, expect, test } from 'vitest';
import { resumeDice, timeOn } from '../core';
import { blankTrapDesign, newTrap } from '../rules/perception';
import { blankRow } from '../rules/tables';
import { newGame, walker } from '../testing';
import { forecast, planOf } from '../views/forecast';
import { copyForPlay } from '../views/forecast/copy';
import { playOut, startingPoint } from '../views/forecast/play-out';
import { STEPS_PER_MILE } from '../world';

const PLACES = {
  row: null,
  way: ({ legs }) => ({ wayId: legs[0].wayId, steps: 5 * STEPS_PER_MILE }),
  stop: ({ legs }) => ({ placeId: legs[0].to.id }),
  end: ({ legs }) => ({ placeId: legs[1].to.id }),
};

/** Walkers with 10 health and no bonus pass one trap, which a d20 spots on 11 or more. */
function trapped(where, design, { names = ['Ann'], seed = 1, trap = {} } = {}) {
  const game = newGame({
    seed,
    party: names.map((name) => walker(name, { health: 10, maxHealth: 10 })),
    legs: [{ miles: 10, ...(where === 'row' && { checksPerDay: 1, dayTableId: 'road' }) }, { miles: 10 }],
  });
  const { campaign } = game;
  const pit = { ...blankTrapDesign(campaign), name: 'Pit', effect: null, craft: [], raisedBy: 1, ...design };
  const rows = [blankRow(1, 1, { text: 'Straw', trap: pit })];
  campaign.library.tables.push({ id: 'road', name: 'Road', die: '1d1', rows });
  if (where === 'row') campaign.nextCheck = { at: timeOn(1, 9), perDay: 1 };
  else campaign.world.traps.push({ ...newTrap(pit, 'pit', PLACES[where](campaign)), ...trap });
  return game;
}

const deaths = (game, runs = 20) => forecast(game.whole, { runs, seed: 1 }).anyDeath;
const UNSEEN = { raisedBy: 50 };

describe.each(['row', 'way', 'stop'])('a trap of a %s', (where) => {
  test('catches one of two walkers when both miss it, which is one time in four', () => {
    const chance = deaths(trapped(where, { damage: '20' }, { names: ['Ann', 'Bo'] }), 1000);
    expect(Math.abs(chance - 1 / 4)).toBeLessThan(0.045);
  });

  test('kills only with a blow that goes as far below 0 as full health', () => {
    const [down, dead] = ['19', '20'].map((damage) => {
      const game = trapped(where, { ...UNSEEN, damage });
      game.play({ type: 'advance', hours: 5, activity: 'travel', montage: true });
      return game.who('Ann');
    });
    expect([down, dead]).toMatchObject([{ health: 0, death: null }, { death: { cause: 'wounds' } }]);
  });

  test('wounds, poisons and holds in a montage', () => {
    const game = trapped(where, { ...UNSEEN, damage: '3', effect: 'held', poisonId: 'tar' });
    const tar = { id: 'tar', name: 'Tar', description: '', dc: 50, damage: '2', extraDamage: '1' };
    game.campaign.library.poisons.push({ ...tar, conditionId: 'poisoned', delay: 0, duration: null });
    const words = game.play({ type: 'montage' }).map(({ text }) => text);
    expect(words).toContain('A trap is sprung on Ann: Pit');
    expect(words.join()).toMatch(/Ann.*held/i);
    expect(game.who('Ann').health).toBe(4);
    expect(game.who('Ann').afflictions).toMatchObject([{ poisonId: 'tar' }]);
  });

  test('ends a run as it ends the same montage', () => {
    for (let seed = 0; seed < 8; seed++) {
      const game = trapped(where, { damage: '2d12' }, { seed });
      const start = freeze(structuredClone(startingPoint(game.campaign)), true);
      const random = resumeDice(start.dice);
      const run = playOut(copyForPlay(start), random, 100);
      game.play({ type: 'montage' });
      const { party, clock, dice, world } = game.campaign;
      expect([run.party, run.clock, random.state(), run.world.traps]).toEqual([
        party,
        clock,
        dice,
        world.traps,
      ]);
    }
  });

  test('is no part of the plan, which has no chance in it', () => {
    expect(planOf(trapped(where, { ...UNSEEN, damage: '99' }).campaign).arrivesAt).not.toBeNull();
  });
});

test.each([
  ['that the players know of', 'way', { revealed: true }],
  ['that one of them has spotted', 'way', { spottedBy: ['Ann'] }],
  ['that one of them set', 'way', { makerId: 'Ann' }],
  ['that is disarmed', 'way', { state: 'disarmed' }],
  ['at the journey’s end', 'end', {}],
])('nobody walks into a trap %s', (_, where, trap) => {
  expect(deaths(trapped(where, { ...UNSEEN, damage: '99' }, { trap }))).toBe(0);
});
