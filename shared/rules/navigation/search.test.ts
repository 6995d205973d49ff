import { describe, expect, test } from 'vitest';
import { HOUR } from '../../core';
import { waitingRolls } from '../../play';
import { sheetWith } from '../../testing';
import { walk } from '../../testing/crossroads';
import { centre } from '../../testing/hex-world';
import { inTheWilds, pin } from '../../testing/wilds';
import { publicEntries } from '../../views/player/entries';
import { milesTravelled } from '../../world';

const SEARCH = { type: 'searchArea' } as const;

describe.each(['proficiency', 'willpower'] as const)('under %s', (ruleset) => {
  function searched(die: number, ...hidden: [name: string, dc: number, col: number][]) {
    const game = inTheWilds(1, ruleset);
    game.whole.rules.gmRollsOwnDice = true;
    for (const [name, dc, col] of hidden) pin(game, name, centre(col, 10), dc);
    game.play(SEARCH);
    game.roll(die);
    return game;
  }

  test('four hours and one roll find each place in the hex whose DC is reached', () => {
    const game = searched(14, ['Cave', 14, 10], ['Vault', 15, 10], ['Next door', 5, 11]);
    expect(game.campaign.clock).toBe(12 * HOUR);
    expect(game.journal.at(-1).text).toBe('The party finds Cave');
    expect(game.campaign.known.places).not.toContain('Vault');
    expect(game.journal.at(-2)).toMatchObject({ secret: true, roll: { total: 14 } });
  });

  test('the players cannot tell a failure from an empty hex', () => {
    const [failed, empty] = [searched(9, ['Cave', 14, 10]), searched(20)];
    const told = ({ journal }) => publicEntries(journal.map((entry, seq) => ({ ...entry, seq })));
    expect(told(failed).at(-1).text).toBe('The party finds nothing');
    expect(told(failed)).toEqual(told(empty));
  });
});

test('the best searcher rolls, in secret', () => {
  const game = inTheWilds();
  game.whole.rules.gmRollsOwnDice = true;
  game.who('Bo').sheet = sheetWith('proficiency', { scores: { spirit: 16 } });
  pin(game, 'Cave', centre(10, 10), 14);
  game.play(SEARCH);
  expect(waitingRolls(game.campaign)).toMatchObject([
    { who: 'Bo', secret: true, stakes: 'Hidden here: Cave at DC 14.', save: { dc: 14 } },
  ]);
});

test('without hexes it covers three miles', () => {
  const game = inTheWilds();
  const { x, y } = centre(10, 10);
  game.whole.rules.gmRollsOwnDice = true;
  game.whole.world.map.hexes = null;
  pin(game, 'Near', { x: x + 2.9, y }, 10);
  pin(game, 'Far', { x: x + 3.1, y }, 10);
  game.play(SEARCH);
  expect(game.roll(15).at(-1).text).toBe('The party finds Near');
});

test('the hours come out of the march', () => {
  const game = inTheWilds();
  game.whole.rules.hazards.gettingLost = false;
  game.play({ type: 'goTo', point: centre(20, 10) }, walk(1), SEARCH, walk(6));
  expect(milesTravelled(game.campaign)).toBe(12);
});

test('it needs a map', () => {
  const game = inTheWilds();
  game.whole.world.map = null;
  expect(game.refusalOf(SEARCH).message).toBe('The party is not on a map.');
});
