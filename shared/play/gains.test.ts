import { describe, expect, test } from 'vitest';
import { HOUR, timeOn } from '../core';
import { blankCreature, blankRow } from '../rules/tables';
import { newGame, walker } from '../testing';
import { forecast } from '../views/forecast';
import { milesTravelled } from '../world';

/** Ann walks 100 miles at 25 a day, with 20 rations and 10 coins, and every check brings this row. */
function meeting(row, temper = 'wary') {
  const game = newGame({
    party: [walker('Ann', { health: 900, maxHealth: 900 })],
    rations: 20,
    legs: [{ miles: 100, checksPerDay: 1, dayTableId: 'road', dry: true }],
  });
  const { library, supplies, protocols } = game.campaign;
  library.creatures.push(blankCreature('thug', 'Thug', { temper }));
  library.tables.push({
    id: 'road',
    name: 'Road',
    die: '1d1',
    rows: [blankRow(1, 1, { text: 'Trouble', ...row })],
  });
  Object.assign(supplies, { purse: 10, water: 8, waterskins: 10 });
  protocols.refillWater = false;
  game.campaign.nextCheck = { at: timeOn(1, 9), perDay: 1 };
  return game;
}

const roll = (...totals) => ({ type: 'rollEncounter', tableId: 'road', totals: [1, ...totals] });
const MORNING = { type: 'advance', hours: 2, activity: 'travel', montage: true };
const THUG = [{ creatureId: 'thug', count: '1' }];
const ROPE = { name: 'Rope', load: 1, value: 2, count: '1' };
const TOLL = { creatures: THUG, gives: { medicine: '1' }, takes: { purse: '4', rations: '3' } };

describe('a row’s amounts', () => {
  test('share the rolls in its text, each once, and roll any others', () => {
    const game = meeting({
      text: '1d4 thugs spoil 1d4 rations in 2d6 hours',
      creatures: [{ creatureId: 'thug', count: '1d4' }],
      gives: { purse: '1d8' },
      takes: { rations: 'd4', hours: '2d6' },
    });
    game.play(roll(2, 3, 11, 7));
    expect(game.campaign.prompts[0].encounter).toMatchObject({
      text: '2 thugs spoil 3 rations in 11 hours',
      creatures: [{ count: 2 }],
      gains: { rations: -3, hours: 11, purse: 7 },
    });
  });

  test('follow their dice when the text is rewritten, and leave no trace when cleared', () => {
    const game = meeting({ text: 'Rats eat 1d4 rations', takes: { rations: '1d4', hours: '1' } });
    const [at, row] = [{ tableId: 'road', row: 0 }, () => game.campaign.library.tables[0].rows[0]];
    game.play({ type: 'editRow', ...at, changes: { text: 'Rats eat 2d6 rations' } });
    expect(row().takes).toEqual({ rations: '2d6', hours: '1' });
    for (const of of ['rations', 'hours'])
      game.play({ type: 'setRowAmount', ...at, side: 'takes', of, dice: '' });
    expect(row()).not.toHaveProperty('takes');
    const minus = game.refusalOf({ type: 'setRowAmount', ...at, side: 'takes', of: 'water', dice: '-3' });
    expect(minus.message).toContain('no minus sign');
    expect(game.refusalOf({ type: 'setRowAmount', ...at, side: 'gives', of: 'hours', dice: '1' }).code).toBe(
      'invalid',
    );
  });
});

describe('in play', () => {
  test.each([
    ['talked', { rations: 17, purse: 6, medicine: 1 }],
    ['fought', { rations: 17, purse: 10, medicine: 0 }],
    ['avoided', { rations: 20, purse: 10, medicine: 0 }],
  ])('a toll is paid only after talk: %s', (ending, supplies) => {
    const game = meeting(TOLL);
    game.play(roll(), { type: 'acceptEncounter', ending });
    expect(game.campaign.supplies).toMatchObject(supplies);
  });

  test.each([
    ['talked', 6],
    ['fought', 10],
  ])('a toll waits for the tracker to close: %s', (ending, purse) => {
    const game = meeting(TOLL);
    game.play(roll(), { type: 'acceptEncounter' });
    expect(game.campaign.supplies).toMatchObject({ rations: 17, purse: 10 });
    game.play({ type: 'endFight', ending });
    expect(game.campaign.supplies).toMatchObject({ rations: 17, purse });
  });

  test('a band that joins the fight adds its toll and its gifts to those of the first', () => {
    const game = meeting({ ...TOLL, gear: [ROPE] });
    game.play(roll(), { type: 'acceptEncounter' }, roll(), { type: 'acceptEncounter' });
    game.play({ type: 'endFight', ending: 'talked' });
    expect(game.campaign.supplies).toMatchObject({ purse: 2, medicine: 2 });
    expect(game.campaign.supplies.gear).toContainEqual(expect.objectContaining({ name: 'Rope', count: 2 }));
  });

  test.each([
    ['applied', undefined, 17],
    ['waived', {}, 20],
    ['changed', { rations: -1 }, 19],
  ])('what has been %s is not charged again', (_, gains, rations) => {
    const game = meeting({ takes: { rations: '3' } });
    game.play(roll(), { type: 'settleGains', gains }, { type: 'acceptEncounter' });
    expect(game.campaign.supplies.rations).toBe(rations);
  });
});

describe('by protocol', () => {
  test('nothing falls below zero, and only the GM is told the row', () => {
    const game = meeting({ takes: { rations: '50', purse: '50' } });
    const entries = game.play(MORNING);
    expect(game.campaign.supplies).toMatchObject({ rations: 0, purse: 0 });
    expect(entries).toContainEqual(
      expect.objectContaining({
        text: 'The party loses 20 rations, and has 0',
        aside: 'Trouble',
        secret: false,
      }),
    );
  });

  test.each([
    ['peaceful', { rations: 17, purse: 6, medicine: 1 }],
    ['hostile', { rations: 17, purse: 10, medicine: 0 }],
  ])('only dealings depend on peace: %s', (temper, supplies) => {
    const game = meeting(TOLL, temper);
    game.play(MORNING);
    expect(game.campaign.supplies).toMatchObject(supplies);
  });

  test('a gift never slows the party, nor overfills its skins', () => {
    const game = meeting({ gives: { water: '9', rations: '9' } });
    game.whole.rules.overloadSlows = true;
    game.who('Ann').sheet.scores.might = 18;
    game.campaign.supplies.rations = 5;
    game.play(MORNING);
    expect(game.campaign.supplies).toMatchObject({ water: 10, waterskins: 10, rations: 8 });
  });

  test('a row that gives a thing is not quiet for leading to a quiet table', () => {
    const game = meeting({ text: 'Roll on Calm', tableIds: ['calm'], gear: [ROPE] });
    const rows = [blankRow(1, 1, { quiet: true })];
    game.campaign.library.tables.push({ id: 'calm', name: 'Calm', die: '1d1', rows });
    game.play(MORNING);
    expect(game.campaign.supplies.gear).toContainEqual(expect.objectContaining({ name: 'Rope' }));
  });

  test('lost hours come out of the march', () => {
    const game = meeting({ takes: { hours: '1' } });
    game.play(MORNING);
    expect(milesTravelled(game.campaign)).toBeCloseTo(25 / 8);
    expect(game.campaign.journey.haltUntil).toBe(timeOn(1, 9) + HOUR);
  });

  test('the forecast counts hours and stores', () => {
    const of = (row) => {
      const game = meeting(row);
      Object.assign(game.campaign.supplies, { water: 50, waterskins: 50 });
      return forecast(game.whole, { runs: 20, seed: 1 });
    };
    expect(of({})).toMatchObject({ arrival: { likely: 4 }, runsOut: { food: { chance: 0 } } });
    expect(of({ takes: { hours: '4' } }).arrival.likely).toBeGreaterThanOrEqual(7);
    expect(of({ takes: { rations: '20' } }).runsOut.food.chance).toBe(1);
  });
});
