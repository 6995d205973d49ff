import { describe, expect, it } from 'vitest';
import { campaignSchema, type Table } from '../../model';
import { newGame, walker } from '../../testing';
import { QUIET, tableOf } from '../../testing/tables';
import { blankCreature } from './blank';

const bandits = (count: string) => ({ creatures: [{ creatureId: 'bandit', count }] });

function gameWith(...tables: Table[]) {
  const game = newGame({ party: [walker('Ash')] });
  game.play({ type: 'shelve', tables, creatures: [blankCreature('bandit', 'Bandit')] });
  return game;
}

function waiting(game: ReturnType<typeof newGame>) {
  const [prompt] = game.campaign.prompts;
  if (prompt?.kind !== 'encounter') throw new Error('No encounter is waiting.');
  return prompt.encounter;
}

/** Rolls the first table with real dice. */
function rolled(totals: number[], ...tables: Table[]) {
  const game = gameWith(...tables);
  game.play({ type: 'rollEncounter', tableId: tables[0]!.id, totals });
  return waiting(game);
}

describe('a row', () => {
  it('has its dice rolled, in the order written', () => {
    const table = tableOf('Fens', 'd100', [1, 100, '2d4 bandits with 1d6×10 coins']);
    expect(rolled([87, 5, 30], table).text).toBe('5 bandits with 30 coins');
  });

  it('brings as many creatures as its text says', () => {
    const encounter = rolled([1, 7], tableOf('Fens', 'd6', [1, 6, '2d4 bandits', bandits('2d4')]));
    expect(encounter.creatures).toEqual([{ creatureId: 'bandit', count: 7 }]);
    expect(encounter.chain[0]!.dice).toHaveLength(1);
  });

  it('rolls a count of its own where the text has other dice', () => {
    const encounter = rolled(
      [1, 4, 2],
      tableOf('Fens', 'd6', [1, 6, 'Bandits, 1d4 miles off', bandits('1d3')]),
    );
    expect(encounter.text).toBe('Bandits, 4 miles off');
    expect(encounter.creatures[0]!.count).toBe(2);
  });

  it('never counts below zero', () => {
    const encounter = rolled([1, -2], tableOf('Fens', 'd6', [1, 6, '1d4-3 bandits', bandits('1d4-3')]));
    expect(encounter.text).toBe('0 bandits');
    expect(encounter.creatures[0]!.count).toBe(0);
  });

  it.each([
    ['1d100-1', 0, 'Drizzle'],
    ['1d100-1', 100, 'Drizzle'],
    ['d100', 0, 'Hail'],
    ['d100', 100, 'Hail'],
  ])('takes double zeros on %s, typed as %i, as the table numbers them', (die, typed, text) => {
    expect(rolled([typed], tableOf('Sky', die, [0, 49, 'Drizzle'], [50, 100, 'Hail'])).text).toBe(text);
  });

  it('rolls twice on a table that it names twice', () => {
    const road = tableOf('Road', 'd1', [1, 1, 'Two things', { tableIds: ['Fen', 'Fen'] }]);
    const { chain } = rolled([1, 2, 1], road, tableOf('Fen', 'd2', [1, 1, 'Mud'], [2, 2, 'Eels']));
    expect(chain.map(({ text }) => text)).toEqual(['Two things', 'Eels', 'Mud']);
  });

  it('counts toward the cut when it shares its number with others', () => {
    const tables = Array.from({ length: 5 }, (_, at) =>
      tableOf(`T${at}`, 'd1', ...Array(300).fill([1, 1, 'Eel', { tableIds: at < 4 ? [`T${at + 1}`] : [] }])),
    );
    const { chain, text } = rolled([], ...tables);
    expect(chain).toHaveLength(200);
    expect(text.match(/cut short/g)).toHaveLength(1);
  });

  it('refuses a total that its die cannot show', () => {
    const game = gameWith(tableOf('Fens', '2d6', [2, 12, 'Rain']));
    expect(game.refusalOf({ type: 'rollEncounter', tableId: 'Fens', totals: [1] })?.message).toContain(
      '2 to 12',
    );
  });
});

describe('a table', () => {
  const fens = tableOf(
    'Fens',
    'd100',
    [1, 80, 'Nothing', QUIET],
    [81, 90, 'Wolves'],
    [81, 90, 'Fog'],
    [96, 100, 'Troll'],
  );

  it.each([
    [80, true],
    [81, false],
    [90, false],
    [96, false],
    [100, false],
  ])('takes both ends of a range: %i', (total, quiet) => {
    expect(rolled([total], fens).quiet).toBe(quiet);
  });

  it('gives every row that shares the number', () => {
    expect(rolled([85], fens).text).toBe('Wolves; Fog');
  });

  it('is quiet in a gap, and says so', () => {
    expect(rolled([93], fens)).toMatchObject({ quiet: true, chain: [{ text: 'No row for 93' }] });
  });
});

describe('a sub-table', () => {
  const finds = tableOf('Finds', 'd4', [1, 1, 'Nothing', QUIET], [2, 4, '1d6 coins']);
  const leading = (text: string) => tableOf('Road', 'd6', [1, 6, text, { tableIds: ['Finds'] }]);

  it('joins the chain one level down', () => {
    const encounter = rolled([3, 2, 6], leading('A cart'), finds);
    expect(encounter.text).toBe('A cart → 6 coins');
    expect(encounter.chain.map(({ table, total, depth }) => [table, total, depth])).toEqual([
      ['Road', 3, 0],
      ['Finds', 2, 1],
    ]);
  });

  it.each(['', 'Finds', 'Roll once on the Finds table.'])(
    'that is quiet silences a row that only leads on: %j',
    (text) => {
      expect(rolled([3, 1], leading(text), finds).quiet).toBe(true);
    },
  );

  it('that is quiet does not swallow a row with something of its own to tell', () => {
    const encounter = rolled([3, 4, 1], leading('2d4 wreckers. Roll on Finds.'), finds);
    expect(encounter).toMatchObject({ quiet: false, text: '4 wreckers. Roll on Finds.' });
  });

  it('may not lead back, and the refusal names the circle', () => {
    const game = gameWith(leading(''), finds);
    const looped = tableOf('Finds', 'd4', [1, 4, '', { tableIds: ['Road'] }]);
    expect(game.refusalOf({ type: 'shelve', tables: [looped] })?.message).toContain('Finds → Road → Finds');
  });
});

describe('a waiting encounter', () => {
  const fens = tableOf('Fens', 'd2', [1, 1, '10d100 bandits'], [2, 2, '1d4 bandits', bandits('1d4')]);

  it('stays as rolled through other steps and a saved file', () => {
    const game = gameWith(fens);
    game.play({ type: 'rollEncounter', tableId: 'Fens', totals: [2] });
    const first = waiting(game);
    game.play(
      { type: 'rollDice', dice: '3d6' },
      { type: 'shelve', tables: [tableOf('Fens', 'd2', [1, 2, 'Changed'])] },
    );
    game.whole = campaignSchema.parse(JSON.parse(JSON.stringify(game.whole)));
    expect(waiting(game)).toEqual(first);
    game.play({ type: 'acceptEncounter' });
    expect(game.campaign.scene.foes).toHaveLength(Number.parseInt(first.text));
  });

  it('is replaced by a reroll or a picked row', () => {
    const game = gameWith(fens);
    game.play({ type: 'rollEncounter', tableId: 'Fens' }, { type: 'rerollEncounter', totals: [1, 500] });
    expect(waiting(game).text).toBe('500 bandits');
    game.play({ type: 'pickEncounter', row: 1, totals: [3] });
    expect(waiting(game)).toMatchObject({ text: '3 bandits', chain: [{ total: null }] });
    expect(game.campaign.prompts).toHaveLength(1);
  });

  it('tells the players nothing unless the GM says so', () => {
    const publicLines = (tell: boolean, hidden: boolean) =>
      gameWith(fens)
        .play(
          { type: 'rollEncounter', tableId: 'Fens', totals: [2, 3] },
          { type: 'acceptEncounter', tell, hidden },
        )
        .filter(({ secret }) => !secret)
        .map(({ text }) => text);
    expect(publicLines(false, true)).toEqual([]);
    expect(publicLines(true, true)).toEqual(['3 bandits']);
    expect(publicLines(false, false)).toEqual(['The party meets 3 bandits']);
  });
});
