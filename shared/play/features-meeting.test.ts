import { describe, expect, test } from 'vitest';
import { dayOf, timeOn } from '../core';
import { blankRow } from '../rules/tables';
import { goTo, walk, whereIs } from '../testing/crossroads';
import { feverIn, pairAmongTowns } from '../testing/towns';
import { campaignsOf } from '../world';

const placeOf = ({ whole }, id) => whole.world.places.find((place) => place.id === id);
const kindsAsked = ({ campaign }) => campaign.prompts.map(({ kind }) => kind);

describe('at the gate of a stricken town', () => {
  function boundForFever() {
    const game = pairAmongTowns(['home', 'a', 12], ['a', 'b', 48]);
    game.campaign.supplies.purse = 100;
    game.play(feverIn('a'), goTo('b'));
    game.campaign.journey.ahead[0].rationsToBuy = 10;
    game.whole.rules.overloadSlows = false;
    return game;
  }
  const toBuy = ({ campaign }) => campaignsOf(campaign).map(({ gate }) => gate.rationsToBuy);

  test('the purchase that was put off is shared by those who split, and whole again when they join', () => {
    const game = boundForFever();
    game.play(walk(4), { type: 'keepApart', isApart: true }, { type: 'split', who: ['Bo'] });
    expect(toBuy(game)).toEqual([5, 5]);
    game.play({ type: 'join', otherId: game.whole.groups[1].id });
    expect(toBuy(game)).toEqual([10]);
  });

  test('groups that join are asked once whether to go in', () => {
    const game = boundForFever();
    game.play({ type: 'split', who: ['Bo'], goesOn: true }, walk(4));
    game.play({ type: 'join', otherId: game.whole.groups[1].id });
    expect(kindsAsked(game)).toEqual(['outbreak']);
  });
});

test.each([
  ['home', 'a'],
  ['a', 'home'],
])('a camp on a closed way from %s to %s traps nobody, and a plot still opens all of it', (from, to) => {
  const game = pairAmongTowns([from, to, 24]);
  const wayId = `${from}-${to}`;
  const reminder = { id: 'thaw', at: timeOn(3, 12), text: 'Thaw', effects: [{ kind: 'openWay', wayId }] };
  const closedWays = () => game.whole.world.ways.filter(({ closed }) => closed);
  game.play(goTo('a'), walk(2), { type: 'closeWay', id: wayId }, { type: 'putReminder', reminder });
  game.play({ type: 'stopHere', name: 'Camp' }, { type: 'montage' });
  expect([whereIs(game), dayOf(game.whole.clock), closedWays().length]).toEqual(['a', 1, 1]);
  game.play({ type: 'raiseReminder', id: 'thaw' });
  expect(closedWays()).toEqual([]);
});

test('a merged place keeps the wares, prices and table of both', () => {
  const game = pairAmongTowns(['home', 'a', 12], ['home', 'b', 12]);
  const ware = (id) => ({ id, name: id, load: 1, value: 1 });
  game.whole.library.tables = [{ id: 'rats', name: 'Rats', die: '1d6', rows: [blankRow(1, 6)] }];
  Object.assign(placeOf(game, 'a'), { tableId: 'rats', quietShare: 80 });
  placeOf(game, 'a').market = { rate: 200, prices: { ration: 3, mule: 9 }, wares: [ware('salt')] };
  placeOf(game, 'b').market = { prices: { ration: 2 }, wares: [ware('eels')] };
  game.play({ type: 'mergePlaces', id: 'a', intoId: 'b' });
  expect(placeOf(game, 'b')).toMatchObject({
    tableId: 'rats',
    quietShare: 80,
    market: { rate: 200, prices: { ration: 2, mule: 9 }, wares: [ware('eels'), ware('salt')] },
  });
});

describe('an import that leaves a place out', () => {
  test('takes with it the news of an outbreak that was there long ago', () => {
    const game = pairAmongTowns(['home', 'a', 12]);
    game.play(feverIn('a'), { type: 'tellOfOutbreak', placeId: 'a', diseaseId: 'fever' });
    game.whole.outbreaks = [];
    game.play({ type: 'addRegion', places: [], ways: [], goneIds: ['a', 'home-a'] });
    expect(game.campaign.known.outbreaks).toEqual([]);
  });

  test('brings out a group that was inside it', () => {
    const game = pairAmongTowns(['a', 'b', 12]);
    game.play({ type: 'goInside' });
    game.play({ type: 'addRegion', places: [], ways: [], goneIds: ['home'], start: { placeId: 'a' } });
    expect([whereIs(game), game.campaign.inside]).toEqual(['a', null]);
  });
});

test('a yearly reminder keeps to its half of a month that a festival cuts in two', () => {
  const game = pairAmongTowns();
  const month = (name, days, more = {}) => ({ name, days, seasonId: 'spring', ...more });
  const months = [month('Thaw', 10), month('Feast', 1), month('Thaw', 10, { firstNumber: 11 })];
  const withMonths = (months) => ({ type: 'setCalendar', calendar: { ...game.whole.calendar, months } });
  const repeats = { kind: 'date', month: 2, day: 15 };
  game.play(withMonths(months), {
    type: 'putReminder',
    reminder: { id: 'tax', at: timeOn(2, 12), text: 'Tax', repeats },
  });
  game.play(withMonths(months.toSpliced(1, 0, month('Eve', 1))));
  expect(game.whole.reminders).toMatchObject([{ at: timeOn(17, 12), repeats: { month: 3, day: 15 } }]);
});
