import { describe, expect, test } from 'vitest';
import { HOUR, ROUND, timeOn } from '../../core';
import { stop } from '../../testing/route';
import { DAY_ON, pairOn } from '../../testing/travelling';
import { currentPlace, milesTravelled } from '../../world';
import { forageTest } from './forage';
import { nearMissOf } from './standstill';

const miles = (game) => milesTravelled(game.campaign);
const pass = (hours, activity = 'travel') => ({ type: 'advance', hours, activity });
/** Three miles an hour, to an inn and beyond. */
const toInn = (distance) =>
  pairOn({ miles: distance, pace: 24, to: stop('Inn', { feeds: true }) }, { miles: 500, pace: 24 });

describe('a march that ends near a place', () => {
  test('a round lost on the way does not cost the night at the inn', () => {
    const game = toInn(24);
    game.play(pass(4), pass(ROUND / HOUR, 'wait'), DAY_ON);
    expect(currentPlace(game.campaign)?.name).toBe('Inn');
    expect(game.campaign.supplies.rations).toBe(100);
  });

  test.each([
    [24.75, 24.75],
    [24.8, 24],
  ])('fifteen minutes is the limit: of %d miles the party makes %d', (distance, made) => {
    const game = toInn(distance);
    expect(nearMissOf(game.campaign) === null).toBe(made === distance);
    game.play(DAY_ON);
    expect(miles(game)).toBe(made);
  });

  test.each([
    [0, 17],
    [9, 18],
  ])('pressing on, decided after %d hours, ends at the inn at %d:00', (after, hour) => {
    const game = toInn(27);
    game.play(pass(after));
    const miss = nearMissOf(game.campaign);
    expect(miss).toMatchObject({ milesShort: 3, at: timeOn(1, hour) });
    game.play({ type: 'setMarch', hours: miss.hours }, DAY_ON);
    expect(miles(game)).toBe(27);
    expect(game.campaign.supplies.rations).toBe(100);
  });

  test('more than two hours is no near miss', () => {
    expect(nearMissOf(toInn(30.1).campaign)).toBeNull();
  });
});

describe('lost time', () => {
  test.each([0, 6, 12, 16])('four hours lost %d hours after setting out cost twelve miles', (after) => {
    const game = toInn(500);
    game.play(pass(after), { type: 'loseTime', hours: 4 }, pass(48 - after));
    expect(miles(game)).toBe(36);
  });

  test('searches at different hours each take their own, but none from a stay', () => {
    const search = (game, who) =>
      game.play({ type: 'check', purpose: { kind: 'forage' }, tests: [forageTest(game.campaign, who)] });
    const forage = (game) => {
      search(game, 'Ann');
      game.play({ type: 'advance', hours: 1, activity: 'travel' });
      search(game, 'Bo');
    };
    const [marching, staying] = [toInn(500), toInn(500)];
    staying.play({ type: 'stay', days: 1 });
    forage(marching);
    forage(staying);
    marching.play(DAY_ON);
    staying.play(DAY_ON, DAY_ON);
    expect([miles(marching), miles(staying)]).toEqual([12, 24]);
  });

  test('the journal says why a march was short', () => {
    const game = toInn(500);
    game.play(
      { type: 'setWeather', weather: { name: 'Sleet', pace: 50, temperature: 'mild' } },
      { type: 'setMarch', hours: 6 },
      { type: 'loseTime', hours: 2 },
    );
    expect(game.play(DAY_ON).find(({ text }) => text === 'The party halts after 6 mi')?.aside).toBe(
      'Sleet, 50% pace; a march of 6 hours; held up until 10:00; 994 mi to go',
    );
  });

  test('by the house rule one exhausted walker halves the march, and the journal says so', () => {
    const game = toInn(500);
    const { rules } = game.campaign;
    rules.exhaustionHasEffects = true;
    rules.levelEffects = rules.levelEffects.map((level, index) => ({ ...level, halfPace: index === 0 }));
    game.play({ type: 'addExhaustion', who: 'Ann', level: { cause: 'ordinary', diseaseId: null } });
    expect(game.play(DAY_ON).find(({ text }) => text === 'The party halts after 12 mi')?.aside).toBe(
      'half pace from exhaustion; 988 mi to go',
    );
    game.play(DAY_ON);
    expect(miles(game)).toBe(12 + 24);
  });
});

describe('a pause in a broken passage', () => {
  function stoppedAtNoon() {
    const game = toInn(500);
    game.campaign.reminders.push({ id: 'ice', at: timeOn(1, 12), text: 'The ice gives way' });
    game.play(pass(48), { type: 'answerReminder' });
    return game;
  }

  test('leaves the rest of it to continue', () => {
    const game = stoppedAtNoon();
    game.play(pass(1, 'wait'), { type: 'interlude' });
    expect(game.campaign.clock).toBe(timeOn(1, 14));
    game.play({ type: 'resume' });
    expect([game.campaign.clock, miles(game)]).toEqual([timeOn(3, 8), 42]);
  });

  test('ends it by outlasting it', () => {
    const game = stoppedAtNoon();
    game.play(pass(44, 'wait'));
    expect(game.campaign.passage).toBeNull();
  });
});
