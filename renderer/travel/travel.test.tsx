import { expect, test } from 'vitest';
import { patch, timeOn } from '#shared/core';
import { apply } from '#shared/play';
import { forageTest } from '#shared/rules/travel';
import { newGame, walker } from '#shared/testing';
import { orderOf, stockingFor } from '#shared/views/forecast';
import { DUNES, fourOnTheRoad, fourWalkers, KINGS_ROAD } from '../../shared/testing/four-walkers';
import { rolled } from '../../shared/testing/rolls';
import { stop } from '../../shared/testing/route';
import { annOn, DAY_ON } from '../../shared/testing/travelling';
import { Prompts } from '../prompts';
import { Readings } from '../shell/Readings';
import { draw } from '../testing';
import { Status } from './journey/Status';
import { Today } from './journey/Today';
import { RouteTab } from './route/RouteTab';

const reading = (game, name) => draw(game, <Readings />).part(name).text;
const status = (game) => draw(game, <Status />).text;
const route = (game) => draw(game, <RouteTab />);

test('a journey of three legs is planned, stocked and travelled as planned', () => {
  const transport = { name: 'Ship', pace: 30, fare: 20, feeds: true, shelters: true };
  const strait = { name: 'The strait', miles: 45, terrain: 'water', transport, to: stop('Farhold') };
  const game = fourWalkers(KINGS_ROAD, DUNES, strait);
  const plan = () => route(game).part('The plan');
  expect(plan().text).toContain('the purse is 20 coins short of the fare');

  game.play({ type: 'setSupplies', changes: { rations: 10, purse: 50 } });
  const planned = plan();
  // Two days of road, two and a half of desert, and a day and a half on a ship that feeds its passengers.
  expect(planned.part('Arrival').text).toMatch(/Day 6.*16:00/);
  expect(planned.part('Food needed').text).toBe('Food needed 16 10 carried');
  // With empty skins, only the desert's second day is a thirsty one.
  expect(planned.part('Water needed').text).toBe('Water needed 4 0 carried');
  expect(planned.text).toContain('Food runs out on day 3, 33 mi short of Port.');
  expect(planned.text).toContain('There is no water on day 4, 11 mi short of Port.');

  game.play({ type: 'trade', buy: orderOf(stockingFor(game.campaign)) });
  expect(plan().text).toContain('The supplies last');
  expect(plan().part('Load').text).toBe('Load 24 can carry 40');

  for (const miles of [30, 60, 82, 104, 130, 160]) {
    game.play(DAY_ON);
    expect(reading(game, 'Distance')).toContain(`${miles} of 160`);
  }
  expect(status(game)).toContain('Arrived at Farhold');
  expect(reading(game, 'Clock')).toContain('Day 6 · 16:00');
  game.play({ type: 'startJourney' });
  expect(game.campaign.supplies).toMatchObject({ rations: 0, purse: 24 });
});

test('a leg is told in kilometres', () => {
  const game = fourWalkers({ ...KINGS_ROAD, miles: 96.5 / 1.609_344 });
  game.play({ type: 'setRules', changes: { units: 'kilometres' } });
  expect(route(game).part('Legs').text).toMatch(/96.5 km\s*2 days at 48.3 km/);
});

test('a reminder stops a week’s rest, and again after an undo', () => {
  const game = fourOnTheRoad();
  game.play({ type: 'putReminder', reminder: { id: 'debt', at: timeOn(4, 8), text: 'The debt is due' } });
  const rest = { type: 'restDays', days: 7 } as const;
  const { campaign, undo } = apply(game.whole, rest);
  game.whole = patch(campaign, undo);
  expect(draw(game, <Prompts />).named('Needs you')).toEqual([]);
  game.play(rest);
  expect(game.whole).toEqual(campaign);
  expect(draw(game, <Prompts />).part('Needs you').text).toContain('The debt is due');
  expect(reading(game, 'Clock')).toContain('Day 4 · 08:00');
  game.play({ type: 'answerReminder' }, { type: 'resume' });
  expect(reading(game, 'Clock')).toContain('Day 8 · 08:00');
});

test('foraging, the weather, a half day and turning back all bear on the march', () => {
  const game = fourOnTheRoad();
  game.campaign.supplies.rations = 30;
  rolled(game, { ...forageTest(game.campaign, 'Ann'), amount: 3 }, [20], { kind: 'forage' });
  expect(game.campaign.supplies.rations).toBe(33);
  expect(status(game)).toContain('until 10:00 today');
  game.play(
    { type: 'setWeather', weather: { ...game.campaign.weather, pace: 80 } },
    { type: 'setMarch', hours: 4 },
    DAY_ON,
  );
  // From 10:00 to 12:00, at four fifths of 30 miles in eight hours.
  expect(reading(game, 'Distance')).toMatch(/^6 of 300/);
  game.play({ type: 'turnBack' }, { type: 'travelUntilEvent' });
  expect(reading(game, 'Clock')).toContain('Day 2 · 09:36');
  expect(status(game)).toContain('Arrived at');
});

test('a march that would end near an inn can press on to it', () => {
  const game = annOn({ miles: 27, to: stop('The Plough', { feeds: true }) });
  expect(status(game)).toContain('Today’s march ends 3 mi short of The Plough.Halt at 17:00 instead');
  game.play({ type: 'setMarch', hours: 9 }, DAY_ON);
  expect(reading(game, 'Distance')).toContain('At The Plough');
  expect(reading(game, 'Food')).toContain('20 days');
});

test('a party with no boat is told why it cannot go on, and with one it goes at the river’s pace', () => {
  const party = [walker('Ann'), walker('Bo', { role: 'hireling' })];
  const game = newGame({ party, rations: 10, legs: [{ terrain: 'river', name: 'The Slow Water' }] });
  game.whole.rules.overloadSlows = true;
  expect(status(game)).toContain('The party cannot go on: The Slow Water is water.');
  game.play({ type: 'setCampGear', use: 'boat', has: true }, DAY_ON);
  expect(reading(game, 'Distance')).toContain('25 of 50');
});

test('a small store is no alarm if more comes in time', () => {
  const game = annOn({ miles: 60, to: { rationsToBuy: 10 } }, 2);
  game.campaign.supplies.purse = 10;
  expect(reading(game, 'Food')).toBe('2 daysFood');
  game.play({ type: 'gainOrLose', rations: -1 });
  expect(reading(game, 'Food')).toContain('Food low');
});

test('half pace from exhaustion is named beside the day’s march', () => {
  const game = annOn({});
  const { rules } = game.campaign;
  rules.exhaustionHasEffects = true;
  rules.levelEffects = rules.levelEffects.map((level) => ({ ...level, halfPace: true }));
  game.play({ type: 'addExhaustion', who: 'Ann', level: { cause: 'ordinary', diseaseId: null } });
  expect(draw(game, <Today />).text).toContain('half pace: 12 mi a day');
});
