import { freeze } from 'immer';
import { describe, expect, test } from 'vitest';
import { dayOf, resumeDice, timeOn } from '../../core';
import { gatherPack, offerOf, readPackFile, writePackFile } from '../../io/file';
import { type Game, newGame, walker } from '../../testing';
import { stop } from '../../testing/route';
import { forecast } from '../../views/forecast';
import { copyForPlay } from '../../views/forecast/copy';
import { playOut, startingPoint } from '../../views/forecast/play-out';
import { projectForPlayers } from '../../views/player';
import { countdown } from '../../wording';
import { remindersBetween } from '../time';
import { nameOfReminder } from './stages';

const month = (name: string, days: number) => ({ name, days, seasonId: 'spring' });

/** Day 1 is a Oneday and 1 Thaw, and the moon is full on day 5 and every tenth day after. Eelgate is four days off. */
function onTheRoad(): Game {
  const game = newGame({
    party: [walker('Ash'), walker('Bea')],
    legs: [
      { name: 'The road', miles: 100, to: stop('Eelgate', { kind: 'town' }) },
      { name: 'The bridge', miles: 100, to: stop('Saltmere') },
    ],
  });
  Object.assign(game.whole.calendar, {
    months: [month('Thaw', 31), month('Seed', 30)],
    weekdays: ['Oneday', 'Twoday', 'Market', 'Rest'],
    moons: [{ id: 'moon', name: 'Moon', cycle: 10, fullOn: 5, givesLight: false }],
  });
  return game;
}

const put = (id: string, day: number, changes = {}, follows?: string) =>
  ({ type: 'putReminder', reminder: { id, at: timeOn(day, 12), text: id, ...changes }, follows }) as const;
const rest = (days: number) =>
  ({ type: 'advance', hours: days * 24, activity: 'rest', montage: true }) as const;
const daysOf = ({ campaign }: Game) => campaign.reminders.map(({ text, at }) => `${text} ${dayOf(at)}`);
const raised = ({ journal }: Game) =>
  journal.filter(({ kind }) => kind === 'reminder').map(({ at }) => dayOf(at));

const PLAGUE = { kind: 'outbreak', placeId: 'place1', diseaseId: 'fever', stage: 'raging' };
const CLOSE = { kind: 'closeWay', wayId: 'leg2' };

function withCoup(): Game {
  const game = onTheRoad();
  game.play(
    put('Rumours', 2, { effects: [PLAGUE] }),
    put('Guards', 4, { effects: [CLOSE] }, 'Rumours'),
    put('Coup', 12, { isDeadline: true, effects: [{ ...CLOSE, kind: 'openWay' }] }, 'Guards'),
    put('Fair', 6),
  );
  return game;
}

describe('a plot', () => {
  test('moves its later stages with the one that is hastened or delayed', () => {
    const game = withCoup();
    game.play({ type: 'moveReminder', id: 'Guards', days: 3 });
    expect(daysOf(game)).toEqual(['Rumours 2', 'Fair 6', 'Guards 7', 'Coup 15']);
    game.play({ type: 'moveReminder', id: 'Rumours', days: -1 });
    expect(daysOf(game)).toEqual(['Rumours 1', 'Fair 6', 'Guards 6', 'Coup 14']);
  });

  test('keeps its stages in order, and out of the past', () => {
    const game = withCoup();
    expect(game.refusalOf({ type: 'moveReminder', id: 'Coup', days: -9 })?.message).toContain(
      'before “Guards”',
    );
    expect(game.refusalOf({ type: 'moveReminder', id: 'Rumours', days: -2 })?.message).toContain(
      'already passed',
    );
    expect(game.refusalOf({ type: 'raiseReminder', id: 'Coup' })?.message).toContain('“Rumours” comes first');
  });

  test('can be made to happen now', () => {
    const game = withCoup();
    game.play(
      { type: 'renamePlot', id: 'Rumours', name: 'The baron' },
      { type: 'raiseReminder', id: 'Rumours' },
    );
    expect(daysOf(game)).toEqual(['Guards 3', 'Fair 6', 'Coup 11']);
    expect(game.campaign.prompts).toMatchObject([
      { text: 'The baron: Rumours', effects: ['Fever starts raging in Eelgate'] },
    ]);
    expect(game.campaign.outbreaks).toMatchObject([{ placeId: 'place1', stage: 'raging' }]);
  });

  test('that is stopped does no more', () => {
    const game = withCoup();
    game.play(rest(2), { type: 'stopPlot', id: 'Rumours' }, rest(3));
    expect([daysOf(game), game.campaign.world.ways[1].closed]).toEqual([['Fair 6'], undefined]);
  });

  test('acts once in a montage that it stops, and unknown to the players', () => {
    const game = withCoup();
    game.play({ type: 'montage' });
    expect(game.campaign).toMatchObject({
      clock: timeOn(2, 12),
      prompts: [{ effects: [expect.any(String)] }],
    });
    expect(game.journal.filter(({ text }) => text.includes('raging'))).toHaveLength(1);
    expect(JSON.stringify(projectForPlayers(game.campaign, game.journal))).not.toMatch(/Rumours|Coup|Fever/);
  });

  test('reveals a place to every group', () => {
    const game = onTheRoad();
    game.play(
      { type: 'split', who: ['Bea'] },
      put('Map', 1, { effects: [{ kind: 'reveal', placeId: 'place2' }] }),
      rest(1),
    );
    expect(game.whole.groups.map(({ known }) => known.places.includes('place2'))).toEqual([true, true]);
  });

  test('plays out in a forecast’s run as in a montage', () => {
    const game = withCoup();
    game.play({ type: 'setProtocols', changes: { keepApart: false } });
    const start = freeze(structuredClone(startingPoint(game.campaign)), true);
    const run = playOut(copyForPlay(start), resumeDice(start.dice), 100);
    game.play({ type: 'montage', stopForReminders: false, settlesFights: true });
    expect([run.clock, run.outbreaks]).toEqual([game.campaign.clock, game.campaign.outbreaks]);
    // They wait at Eelgate for the bridge to open, and it is four days across.
    expect([dayOf(run.clock), run.journey.ahead]).toEqual([16, []]);
  });

  test('counts in the forecast', () => {
    const game = onTheRoad();
    game.play({ type: 'setProtocols', changes: { keepApart: false } });
    expect(forecast(game.whole, { runs: 100, seed: 1 }).anyIllness).toBe(0);
    game.play(put('Plague', 2, { effects: [PLAGUE] }));
    expect(forecast(game.whole, { runs: 100, seed: 1 }).anyIllness).toBeGreaterThan(0.2);
  });

  test('keeps its stage when the place that it would act on is removed, and holds on to its disease', () => {
    const game = withCoup();
    expect(game.refusalOf({ type: 'unshelve', shelf: 'diseases', id: 'fever' })?.message).toContain('plot');
    game.play({ type: 'removePlace', id: 'place1' });
    expect(game.campaign.reminders.map(({ effects }) => effects?.length)).toEqual([0, 0, undefined, 0]);
    expect(game.refusalOf(put('Late', 3, { effects: [PLAGUE] }))?.code).toBe('missing');
  });
});

describe('repeats', () => {
  test.each([
    [{ kind: 'days', days: 25 }, [2, 27, 52, 77]],
    [{ kind: 'weekday', weekday: 2 }, Array.from({ length: 23 }, (_, n) => 3 + 4 * n)],
    [{ kind: 'date', month: null, day: 31 }, [31, 92]],
    [{ kind: 'date', month: 1, day: 1 }, [32, 93]],
    [{ kind: 'moon', moonId: 'moon', phase: 'new' }, [10, 20, 30, 40, 50, 60, 70, 80, 90]],
  ])('%j', (repeats, days) => {
    const game = onTheRoad();
    game.play(put('Again', 2, { repeats }));
    for (let first = 1; first < 93; first++)
      expect(remindersBetween(game.campaign, first, 93).map(({ at }) => dayOf(at))).toEqual(
        days.filter((day) => day >= first),
      );
    game.play(rest(93));
    expect(raised(game)).toEqual(days);
  });

  test('follow their date when the calendar is edited, and others keep their day', () => {
    const game = onTheRoad();
    game.play(put('Feast', 2, { repeats: { kind: 'date', month: 1, day: 1 } }), put('Debt', 35));
    const calendar = {
      ...game.campaign.calendar,
      months: [month('Thaw', 31), month('Mud', 10), month('Seed', 30)],
    };
    game.play({ type: 'setCalendar', calendar });
    expect(daysOf(game)).toEqual(['Debt 35', 'Feast 42']);
  });

  test('come once more when their moon is removed', () => {
    const game = onTheRoad();
    game.play(put('Howl', 2, { repeats: { kind: 'moon', moonId: 'moon', phase: 'full' } }));
    const entries = game.play({ type: 'setCalendar', calendar: { ...game.campaign.calendar, moons: [] } });
    expect(entries.at(-1)?.text).toContain('no longer repeats');
    expect(game.campaign.reminders).toEqual([{ id: 'Howl', at: timeOn(5, 12), text: 'Howl' }]);
  });
});

describe('a pack', () => {
  function adopt(game: Game, from: Game, keys: string[]) {
    const pack = readPackFile(writePackFile(gatherPack(from.campaign, keys)));
    if ('fault' in pack) throw new Error(JSON.stringify(pack));
    const offer = offerOf(game.campaign, pack);
    game.play(...offer.commands(() => 'theirs'));
    return offer.items.filter(({ kind }) => kind === 'plots').map(({ status }) => status);
  }

  test('brings a region’s plots, as far ahead as they were, and only once', () => {
    const [from, game] = [withCoup(), newGame({ party: [walker('Cy')] })];
    game.play(rest(100));
    const region = ['places/place1', 'places/place2'];
    expect(adopt(game, from, region)).toEqual(['new']);
    expect(adopt(game, from, region)).toEqual(['same']);
    expect(daysOf(game)).toEqual(['Rumours 102', 'Guards 104', 'Coup 112']);
    game.play(rest(4));
    expect(game.campaign.world.ways).toMatchObject([{ name: 'The bridge', closed: true }]);
  });

  test('begins tomorrow what is too late for today, and keeps a market on its weekday', () => {
    const [from, game] = [onTheRoad(), onTheRoad()];
    from.play(
      put('Bell', 1),
      put('Toll', 3, {}, 'Bell'),
      put('Stalls', 1, { repeats: { kind: 'weekday', weekday: 2 } }),
    );
    game.play(rest(5.5));
    adopt(game, from, ['plots/Bell', 'plots/Stalls']);
    expect(daysOf(game)).toEqual(['Bell 7', 'Stalls 7', 'Toll 9']);
  });
});

test.each([
  ['The debt is due. Pay it.', 'The debt is due'],
  ['Odo counts his seven coins aloud to both of the mules', 'Odo counts his seven coins aloud to both…'],
  ['x'.repeat(99), `${'x'.repeat(40)}…`],
  ['!', 'Reminder'],
])('“%s” is called “%s”', (text, name) => expect(nameOfReminder({ text })).toBe(name));

test('a countdown goes by the dates', () => {
  const left = [timeOn(9, 23), timeOn(10, 1), timeOn(25, 9)].map((at) => countdown(timeOn(9, 16), at));
  expect(left).toEqual(['today, 23:00', 'tomorrow', 'in 16 days']);
});

test('a plot that is named after its first stage does not say that stage twice', () => {
  const game = onTheRoad();
  const stage = (id: string, day: number, text: string) => ({ id, at: timeOn(day, 8), text });
  const entries = game.play(
    { type: 'putReminder', reminder: stage('one', 2, 'The baron marches') },
    { type: 'putReminder', reminder: stage('two', 3, 'The bridge burns'), follows: 'one' },
    { type: 'advance', hours: 49, activity: 'rest', montage: true },
  );
  expect(entries.filter(({ kind }) => kind === 'reminder').map(({ text }) => text)).toEqual([
    'Reminder: The baron marches',
    'Reminder: The baron marches: The bridge burns',
  ]);
});
