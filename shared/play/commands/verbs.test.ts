import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { blankAnimal, withKind } from '../../rules/supplies';
import { marchLengths, weatherFaces } from '../../rules/travel';
import { firstSample, newGame, walker } from '../../testing';
import { campaignOf } from '../../world';
import { apply } from '../apply';

const trio = () => newGame({ party: ['Ash', 'Bo', 'Cy'].map((name) => walker(name)) });

test('Undo names what the GM did', () => {
  const campaign = firstSample(1);
  const { party, rules } = campaign;
  const labelOf = (command) => apply(campaign, command).label;
  const [leg] = campaignOf(campaign).legs;
  expect(labelOf({ type: 'editWay', id: leg.wayId, changes: { miles: 80 } })).toBe(`Edit ${leg.name}`);
  expect(labelOf({ type: 'editPlace', id: leg.to.id, changes: { notes: 'Smugglers' } })).toBe(
    `Write a note on ${leg.to.name}`,
  );
  expect(
    labelOf({ type: 'editTrapKinds', edit: { verb: 'change', at: 0, changes: { name: 'Snare' } } }),
  ).toBe(`Edit ${rules.trapKinds[0].name}`);
  const items = [{ name: 'Ring', value: 1, appliesTo: 'saves' }];
  expect(labelOf({ type: 'editBonuses', id: party[0].id, edit: { verb: 'add', items } })).toBe('Add a bonus');
  expect(labelOf({ type: 'adopt', choice: { kind: 'rest', days: 3 } })).toBe('Rest 3 days first');
});

test('an animal of another kind takes that kind’s name and load, unless the GM typed their own', () => {
  expect(withKind(blankAnimal('a', 'mule'), 'horse')).toMatchObject({ name: 'Riding horse', carries: 30 });
  const own = { ...blankAnimal('a', 'mule', 'Clover'), carries: 75 };
  expect(withKind(own, 'horse')).toEqual({ ...own, kind: 'horse' });
});

test('horses for everyone are only those that are lacking', () => {
  const game = trio();
  game.play(
    { type: 'editAnimals', edit: { verb: 'add', items: [blankAnimal('own', 'horse')] } },
    { type: 'gainOrLose', purse: 80 },
    { type: 'adopt', choice: { kind: 'ride' } },
  );
  expect(game.campaign.supplies.animals.map(({ kind }) => kind)).toEqual(['horse', 'horse', 'horse']);
});

test('a watch is moved or given up', () => {
  const game = trio();
  game.play({ type: 'setWatch', who: 'Cy', watch: 0 });
  expect(game.campaign.protocols.watchOrder).toEqual(['Cy', 'Ash', 'Bo']);
  game.play({ type: 'setWatch', who: 'Ash', watch: null });
  expect(game.campaign.protocols.watchOrder).toEqual(['Cy', 'Bo']);
});

test('training is ticked and unticked, and a character keeps one proficient save', () => {
  const game = trio();
  const train = (list, what, isTrained) => ({ type: 'train', id: 'Ash', list, what, isTrained });
  const sheet = () => game.campaign.party[0].sheet;
  game.play(train('skills', 'stealth', true), train('skills', 'stealth', true));
  expect(sheet().skills.filter((id) => id === 'stealth')).toHaveLength(1);
  game.play(
    train('skills', 'stealth', false),
    ...sheet()
      .saves.slice(1)
      .map((save) => train('saves', save, false)),
  );
  expect(sheet().skills).not.toContain('stealth');
  expect(game.refusalOf(train('saves', sheet().saves[0], false)).message).toContain('one or two');
});

describe('the calendar', () => {
  function withCalendar() {
    const game = trio();
    const calendar = {
      ...game.campaign.calendar,
      seasons: ['wet', 'dry', 'cold'].map((id) => ({ id, name: id, weather: 'spring' })),
      months: [
        { name: 'Long', days: 30, seasonId: 'wet' },
        { name: 'Short', days: 5, seasonId: 'cold' },
      ],
      start: { year: 1, month: 0, day: 20, weekday: 0 },
    };
    game.play({ type: 'setCalendar', calendar });
    return game;
  }

  test('gives the months of a removed season to the season before it', () => {
    const game = withCalendar();
    game.play({ type: 'editSeasons', edit: { verb: 'remove', at: 2 } });
    expect(game.campaign.calendar.months.map(({ seasonId }) => seasonId)).toEqual(['wet', 'dry']);
  });

  test('keeps day 1 in a month that is moved, and within one that is chosen', () => {
    const game = withCalendar();
    game.play({ type: 'editMonths', edit: { verb: 'move', at: 1, to: 0 } });
    expect(game.campaign.calendar.start).toMatchObject({ month: 1, day: 20 });
    game.play({ type: 'setFirstDay', changes: { month: 0 } });
    expect(game.campaign.calendar.start).toMatchObject({ month: 0, day: 5 });
    expect(game.refusalOf({ type: 'setFirstDay', changes: { day: 6 } }).message).toContain(
      'day of this calendar',
    );
  });
});

test('a montage that a reminder stopped goes on as if the reminder had been noted', () => {
  const play = (campaign, command) => apply(campaign, command).campaign;
  const reminder = { id: 'debt', at: timeOn(2, 12), text: 'The debt falls due' };
  const stopped = play(play(firstSample(1), { type: 'putReminder', reminder }), {
    type: 'montage',
    days: 3,
  });
  const noted = play(stopped, { type: 'answerReminder', promptId: campaignOf(stopped).prompts[0].id });
  expect(play(stopped, { type: 'continueMontage' })).toEqual(play(noted, { type: 'resume' }));
});

test('a long march is half as long again, but stops at bedtime', () => {
  const { day } = trio().campaign.rules;
  expect(marchLengths({ ...day, setOut: 8, halt: 16, sleep: 22 })).toEqual({ half: 4, full: 8, long: 12 });
  expect(marchLengths({ ...day, setOut: 8, halt: 16, sleep: 18 }).long).toBe(10);
});

test('each kind of weather has as many faces of the die as its weight', () => {
  const table = [7, 1, 2].map((weight) => ({ name: 'Rain', pace: 100, temperature: 'mild', weight }));
  expect([0, 1, 2].map((row) => weatherFaces(table, row))).toEqual(['1–7', '8', '9–10']);
});
