import { expect, test } from 'vitest';
import { type Game, newGame, walker } from '../../testing';
import { gainsOf, offersOf } from '../../views/things';
import { gearInWords } from '../gear';
import { blankCreature, blankRow } from '../tables';

const spoons = { name: 'Spoon', load: 0.5, value: 3 };
const carries = 'a hatchet worth 2 coins, 1d1+3 coins';
const bandit = blankCreature('bandit', 'Bandit', {
  maxHealth: 1,
  defence: 1,
  attacks: [],
  carries,
  lootTableId: 'loot',
});

function before(rations = 10): Game {
  const game = newGame({
    party: [walker('Ash', { maxHealth: 500, health: 500 })],
    legs: [{ miles: 500 }],
    rations,
  });
  const rows = [blankRow(1, 6, { text: '1d4 spoons', gear: [{ ...spoons, count: '1d4' }] })];
  game.play({ type: 'shelve', tables: [{ id: 'loot', name: 'Loot', die: '1d6', rows }] });
  return game;
}

function fighting(): Game {
  const game = before();
  game.play(
    { type: 'startFight', bands: [{ creature: { ...bandit, fearless: true }, count: 3 }] },
    { type: 'rollInitiative' },
  );
  return game;
}

const fallen = ({ campaign }: Game) =>
  campaign.scene.spoils?.flatMap((spoils) => spoils.fallen.map(({ count }) => count));

test('those who are down can be looted, and nothing waits on it', () => {
  const game = fighting();
  const [one, two] = game.campaign.scene.foes;
  game.play({ type: 'damage', who: [one!.id, two!.id], amount: '5' });
  const { dice } = game.whole;
  game.play({ type: 'endFight' });
  expect(fallen(game)).toEqual([2]);
  expect(game.whole.dice).toEqual(dice);
  expect(game.campaign.prompts).toEqual([]);
});

test.each([
  [{ type: 'settleFight' }, [3]],
  [{ type: 'endFight', ending: 'fought' }, [3]],
  [{ type: 'endFight', ending: 'talked' }, undefined],
  [{ type: 'dismissFight' }, undefined],
] as const)('after %j the fallen are %j', (ending, counts) => {
  const game = fighting();
  game.play(ending);
  expect(fallen(game)).toEqual(counts);
});

test('each is searched once, in secret, and what is taken is told without its value', () => {
  const game = fighting();
  game.play({ type: 'endFight' });
  const times = [game.campaign.clock];
  expect(game.play({ type: 'searchFallen', times }).map(({ secret }) => secret)).toEqual([true, true]);
  expect(game.play({ type: 'searchFallen', times })).toEqual([]);
  const [hatchets, coins, table] = offersOf(game.campaign.scene.spoils![0]!.finds!);
  expect([hatchets, coins, table]).toMatchObject([
    { name: 'Hatchet', count: 3, value: 2 },
    { stock: 'purse', count: 12 },
    spoons,
  ]);
  const told = game.play({
    type: 'giveThings',
    gains: gainsOf([{ ...hatchets!, ownerId: 'Ash' }, coins!]),
    lootOf: times,
  });
  expect(told.map(({ text }) => text)).toEqual([
    'The party gains 12 coins, and has 12',
    'Ash gets Hatchet ×3',
  ]);
  expect(fallen(game)).toBeUndefined();
});

test('a deleted loot table is forgotten', () => {
  const game = fighting();
  game.play({ type: 'endFight' }, { type: 'unshelve', shelf: 'tables', id: 'loot' });
  game.play({ type: 'searchFallen', times: [game.campaign.clock] });
  expect(game.campaign.scene.spoils![0]!.finds).toHaveLength(1);
});

test('a row gives its things when it is accepted, by the roll in its text', () => {
  const game = before();
  game.play({ type: 'rollEncounter', tableId: 'loot', totals: [1, 3] }, { type: 'acceptEncounter' });
  expect(game.campaign.supplies.gear.map(gearInWords)).toEqual(['Spoon ×3']);
});

test('a row’s things that were given from the prompt are not given again', () => {
  const game = before();
  const gains = gainsOf([{ ...spoons, count: 2, ownerId: 'Ash' }]);
  game.play(
    { type: 'rollEncounter', tableId: 'loot', totals: [1, 3] },
    { type: 'settleGains', gains },
    { type: 'acceptEncounter' },
  );
  expect(game.campaign.supplies.gear).toMatchObject([{ count: 2, ownerId: 'Ash' }]);
});
