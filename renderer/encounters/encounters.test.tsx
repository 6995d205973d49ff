import { expect, test } from 'vitest';
import { readTables, recordsOf } from '#shared/io/import';
import { attackTest } from '#shared/rules/fights';
import { sneakTest } from '#shared/rules/perception';
import { firstSample, Game } from '#shared/testing';
import { rolled } from '../../shared/testing/rolls';
import { wolves } from '../../shared/testing/secrets';
import { Prompts } from '../prompts';
import { Readings } from '../shell/Readings';
import { draw } from '../testing';
import { TableOdds } from './tables/TableOdds';
import { Tracker } from './tracker/Tracker';

/** As the import dialog does, with “Replace my table of this name” ticked. Gives the first table. */
function importInto(game, text) {
  const read = readTables(text, '');
  const preview = { read, leftOut: [], replacing: read.tables.map(({ key }) => key) };
  const { library } = game.campaign;
  let count = library.tables.length;
  const { tables } = recordsOf([preview], library, () => `table${count++}`);
  game.play({ type: 'shelve', tables });
  return tables[0];
}

const sample = () => new Game(firstSample(1));
const clockOf = (game) => draw(game, <Readings />).part('Clock').text;

test('a pasted table tells how often it stops the party', () => {
  const game = sample();
  const table = importInto(game, '1-80 No encounter\n81-95 Eels\n96-100 Herons');
  expect(table.rows).toMatchObject([{ max: 80, quiet: true }, { max: 95 }, { max: 100 }]);
  expect(draw(game, <TableOdds table={table} />).text).toContain('20% of rolls: 36% a day');
});

test('tables that are pasted together roll on each other', () => {
  const game = sample();
  const outer = importInto(game, '## Outer\n1. Roll on [[Inner]]\n2. Rain\n\n## Inner\n1. Fog\n2. Hail');
  const inner = game.campaign.library.tables.find(({ name }) => name === 'Inner');
  expect(outer.rows.map(({ tableIds }) => tableIds)).toEqual([[inner.id], []]);
});

test('a thousand pasted rows make a table of a d1000', () => {
  const table = importInto(
    sample(),
    Array.from({ length: 1000 }, (_, at) => `${at + 1}\tOmen ${at + 1}`).join('\n'),
  );
  expect([table.die, table.rows.length, table.rows.at(-1).text]).toEqual(['1d1000', 1000, 'Omen 1000']);
});

test('a table is met on the road and fought in rounds of six seconds, and the wounds travel on', () => {
  const game = sample();
  const { id: tableId } = importInto(game, '## Shore\n01–65 2d4 **wreckers**\n66–00 2d4 wreckers');
  const way = { on: 'way', id: game.campaign.legs[0].wayId, when: 'both' } as const;
  // Of six checks a day, one is sure to fall by daylight on the first.
  game.play({ type: 'putTable', ...way, tableId, checksPerDay: 6, quietShare: 0 }, { type: 'travelDay' });
  const [, hour] = /Day 1 · ((09|1[0-3]):00)/.exec(clockOf(game));
  const prompt = draw(game, <Prompts />).part('Encounter').text;
  expect(prompt).toMatch(/[2-8] wreckers/);
  expect(prompt).toContain('Bright light');

  game.play({ type: 'acceptEncounter', bands: wolves(2) }, { type: 'rollInitiative' });
  const [[wolf], torvald] = [
    game.campaign.scene.foes,
    game.whole.party.find(({ name }) => name === 'Torvald'),
  ];
  const bite = { name: 'Bite', missile: false, bonus: 0, damage: '5', poisonId: null };
  rolled(game, attackTest(wolf, bite, torvald), [20], { kind: 'attack' });
  game.play({ type: 'dealHit', amount: '5' });
  // Six travellers and two foes make eight turns to the round.
  for (let turn = 0; turn < 7; turn++) game.play({ type: 'nextTurn' });
  expect(draw(game, <Tracker />).named('Round 1')).not.toEqual([]);
  game.play({ type: 'nextTurn' });
  expect(draw(game, <Tracker />).named('Round 2')).not.toEqual([]);
  expect(clockOf(game)).toContain(`${hour}:06`);

  game.play({ type: 'endFight' }, { type: 'resume' });
  expect(clockOf(game)).not.toContain(hour);
  expect(game.who(torvald.id).health).toBe(torvald.maxHealth - 5);
});

test('a whole party that notices nobody is ambushed', () => {
  const game = sample();
  game.play({ type: 'startFight', bands: wolves(2), hidden: true });
  const tests = game.campaign.scene.foes.map(({ id }, at) => ({
    ...sneakTest(game.campaign, id),
    dice: [[20, 2][at]],
  }));
  game.play({ type: 'check', tests, purpose: { kind: 'sneak' } });
  expect(draw(game, <Tracker />).text.match(/Ambushed/g)).toHaveLength(6);
});
