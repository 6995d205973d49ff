import { describe, expect, test } from 'vitest';
import { newCampaign } from '../../content';
import { timeOn } from '../../core';
import { Game } from '../../testing';
import { stop } from '../../testing/route';
import { calmTable, COACH, DAY_ON, pairOn } from '../../testing/travelling';
import { currentPlace, milesTravelled } from '../../world';
import { blankRow } from '../tables';
import { standstillsOf } from '../travel';

const ahead = ({ campaign }) =>
  campaign.legs.slice(campaign.journey.behind.length).map(({ miles, to }) => [miles, to.name]);

/** Home, 30 miles of road to the Inn, then 100 of swamp. */
function throughTheInn(inn = {}) {
  const game = pairOn(
    { miles: 30, terrain: 'road', to: stop('Inn', inn) },
    { miles: 100, terrain: 'swamp', to: stop('Tower') },
  );
  return game;
}

describe('turning back', () => {
  test('retraces each leg at its own pace', () => {
    const game = throughTheInn();
    game.play(DAY_ON, DAY_ON, { type: 'turnBack' });
    expect(ahead(game)).toEqual([
      [20, 'Inn'],
      [30, 'Home'],
    ]);
    game.play(DAY_ON, DAY_ON);
    expect(currentPlace(game.campaign).name).toBe('Home');
    expect(game.campaign.clock).toBe(timeOn(4, 16));
  });

  test('a second time heads out again, for the place that was next', () => {
    const game = throughTheInn();
    game.play(DAY_ON, DAY_ON, { type: 'turnBack' }, DAY_ON, { type: 'turnBack' });
    expect(ahead(game)).toEqual([[100, 'Tower']]);
  });

  test('does not repeat the stay and the purchase of the way out', () => {
    const game = throughTheInn({ nights: 2, rationsToBuy: 10 });
    game.campaign.supplies.purse = 100;
    game.play({ type: 'montage', days: 3 }, { type: 'turnBack' });
    const { purse } = game.campaign.supplies;
    game.play({ type: 'montage' });
    expect(game.campaign.clock).toBe(timeOn(5, 16));
    expect(game.campaign.supplies.purse).toBe(purse);
  });

  test('is refused before the first step', () => {
    expect(throughTheInn().refusalOf({ type: 'turnBack' }).message).toContain('not set out');
  });
});

describe('in mid-journey', () => {
  test('a leg ahead can be inserted, and the one under way changed', () => {
    const game = throughTheInn();
    game.play({ type: 'advance', hours: 4, activity: 'travel' });
    game.play(
      { type: 'editWay', id: 'leg1', changes: { countryId: 'swamp', miles: 20 } },
      { type: 'addLeg', id: 'detour', at: 1, countryId: 'open' },
      DAY_ON,
    );
    // Two hours finish the leg at 20 a day, and two more are on the detour at 25.
    expect(milesTravelled(game.campaign)).toBe(20 + 6.25);
    expect(game.journal.filter(({ kind }) => kind === 'ruling')).toHaveLength(2);
  });

  test('the leg under way cannot end behind the party', () => {
    const game = throughTheInn();
    game.play({ type: 'advance', hours: 4, activity: 'travel' });
    expect(game.refusalOf({ type: 'editWay', id: 'leg1', changes: { miles: 10 } }).message).toContain(
      '15 mi',
    );
  });

  test.each([
    [0, 3],
    [9, 4],
  ])('a stay of two days called after %i hours ends on day %i', (hours, day) => {
    const game = throughTheInn();
    game.play({ type: 'advance', hours, activity: 'travel' }, { type: 'stay', days: 2 });
    expect(standstillsOf(game.campaign)).toEqual([{ cause: 'halt', until: timeOn(day, 8) }]);
  });

  test('a montage to a place ends on reaching it', () => {
    const game = throughTheInn();
    game.play({ type: 'montage', toEndOfLeg: 'leg1' });
    expect(game.campaign.clock).toBe(timeOn(1, 16));
    expect(game.refusalOf({ type: 'montage', toEndOfLeg: 'leg1' }).message).toContain('already passed');
  });
});

test('the next journey starts where and when the last one ended', () => {
  const game = throughTheInn();
  game.play({ type: 'montage' }, { type: 'startJourney' });
  expect(game.campaign.journey).toMatchObject({
    number: 2,
    startedAt: timeOn(6, 16),
    origin: { end: { placeId: 'place2' } },
    behind: [],
    ahead: [],
    camps: [],
  });
});

describe('safe transport', () => {
  function byCoach(purse, changes = {}) {
    const game = pairOn({
      miles: 200,
      checksPerDay: 2,
      dayTableId: 'Calm',
      transport: { ...COACH, ...changes },
    });
    game.campaign.library.tables.push(calmTable('Calm'));
    game.campaign.supplies.purse = purse;
    return game;
  }
  const isChecked = (game) => game.journal.some(({ kind }) => kind === 'encounter');

  test('takes its fare once, feeds its passengers and makes no checks', () => {
    const game = byCoach(100);
    game.play(DAY_ON, DAY_ON);
    expect(game.campaign.supplies).toMatchObject({ purse: 70, rations: 100 });
    expect(milesTravelled(game.campaign)).toBe(80);
    expect(isChecked(game)).toBe(false);
  });

  test('without food leaves the party to its rations', () => {
    const game = byCoach(30, { feeds: false });
    game.play(DAY_ON);
    expect(game.campaign.supplies).toMatchObject({ purse: 0, rations: 98 });
  });

  test.each([
    ['board', { miles: 40, purse: 0, checked: false }],
    ['ownWay', { miles: 25, purse: 29, checked: true }],
    ['wait', { miles: 0, purse: 29, checked: false }],
  ])('asks about a fare that the purse cannot meet: %s', (choice, expected) => {
    const game = byCoach(29);
    game.play(DAY_ON);
    expect(game.campaign.prompts).toMatchObject([{ kind: 'fare' }]);
    game.play({ type: 'answerFare', choice });
    const { supplies } = game.campaign;
    expect({ miles: milesTravelled(game.campaign), purse: supplies.purse, checked: isChecked(game) }).toEqual(
      expected,
    );
  });

  test('boarded in the middle of a dry leg does not fill the skins', () => {
    const game = pairOn({ miles: 200, dry: true });
    game.play({ type: 'setSupplies', changes: { water: 10, purse: 30 } }, DAY_ON);
    game.play({ type: 'editWay', id: 'leg1', changes: { transport: COACH } }, DAY_ON);
    expect(game.campaign.supplies).toMatchObject({ water: 8, purse: 0 });
  });
});

describe('a new leg', () => {
  function legAfter(...edits) {
    const game = new Game(newCampaign({ id: 'new', name: 'New', ruleset: 'proficiency', seed: 1 }));
    const wolves = { id: 'wolves', name: 'Wolves', die: '1d6', rows: [blankRow(1, 6, { text: 'Wolves' })] };
    game.play({ type: 'shelve', tables: [wolves] }, { type: 'addLeg', id: 'leg' });
    const [{ wayId: id }] = game.campaign.legs;
    game.play(...edits.map((changes) => ({ type: 'editWay', id, changes })));
    return game.campaign.legs[0];
  }

  test.each([
    ['road', 'temperate'],
    ['desert', 'desert'],
    ['mountains', 'highland'],
    ['swamp', 'marsh'],
    ['water', 'coast'],
  ])('over %s has a climate and tables of the starting library', (countryId, climateId) => {
    const leg = legAfter({ countryId });
    expect(leg).toMatchObject({ dayTableId: countryId, climateId, dry: countryId === 'desert' });
    expect(leg.nightTableId === null).toBe(countryId === 'water');
  });

  test('keeps what the GM chose when its country changes', () => {
    expect(legAfter({ dayTableId: 'omens' }, { climateId: 'coast' }, { countryId: 'swamp' })).toMatchObject({
      dayTableId: 'omens',
      nightTableId: null,
      climateId: 'coast',
    });
  });

  test('gets a quiet share with a table that is all encounters', () => {
    expect([legAfter().quietShare, legAfter({ dayTableId: 'wolves' }).quietShare]).toEqual([0, 80]);
  });
});
