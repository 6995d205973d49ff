import { describe, expect, test } from 'vitest';
import { dayOf, newDice } from '../../core';
import { Game } from '../../testing';
import { addTowns, feverIn, pairAmongTowns, restFor, setFigures } from '../../testing/towns';
import { afterDawn, realmOf } from './spread';

const stagesOf = ({ whole }) =>
  Object.fromEntries(whole.outbreaks.map(({ placeId, stage }) => [placeId, stage]));
const FEVER_IN_A = { placeId: 'a', diseaseId: 'fever' };

/** Within four standard errors of the rule's chance. */
function expectShare(count, runs, chance) {
  expect(Math.abs(count / runs - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / runs));
}

/** How often each place has been sent a carrier after so many dawns. */
function timesReached(game, dawns, runs) {
  const [realm, random, counts] = [realmOf(game.campaign), newDice('spread'), {}];
  for (let run = 0; run < runs; run++) {
    let { outbreaks } = game.whole;
    for (let day = 2; day < 2 + dawns; day++) outbreaks = afterDawn(realm, outbreaks, day, random);
    for (const { placeId } of outbreaks) counts[placeId] = (counts[placeId] ?? 0) + 1;
  }
  return counts;
}

describe('stages', () => {
  test('last 7, 7, 14 and 14 days, and the place is then spared for a year', () => {
    const game = pairAmongTowns(['home', 'a', 24]);
    game.play(feverIn('a', 'brewing'));
    const seen = [7, 7, 14, 14, 365].map((days) => {
      game.play(restFor(days - 1));
      const last = stagesOf(game).a;
      game.play(restFor(1));
      return [last, stagesOf(game).a];
    });
    expect(seen).toEqual([
      ['brewing', 'spreading'],
      ['spreading', 'raging'],
      ['raging', 'waning'],
      ['waning', 'over'],
      ['over', undefined],
    ]);
  });

  test('turn once a dawn, however many groups there are', () => {
    const [one, two] = [0, 1].map(() => pairAmongTowns(['a', 'b', 24], ['b', 'c', 24], ['a', 'c', 48]));
    two.play({ type: 'split', who: ['Bo'] });
    for (const game of [one, two]) game.play(feverIn('a', 'spreading'), restFor(60));
    expect(one.whole.outbreaks.length).toBeGreaterThan(1);
    expect(two.whole.outbreaks).toEqual(one.whole.outbreaks);
  });
});

describe('spread', () => {
  test('is 1 in 20 along each way, at each of the 21 dawns of spreading and raging', () => {
    const game = pairAmongTowns(['a', 'b', 2400], ['c', 'a', 2400]);
    game.play(feverIn('a', 'brewing'));
    expect(timesReached(game, 7, 200)).toEqual({ a: 200 });
    for (const [dawns, chance] of [
      [8, 1 / 20],
      [60, 1 - 0.95 ** 21],
    ]) {
      const { b, c } = timesReached(game, dawns, 20_000);
      for (const count of [b, c]) expectShare(count, 20_000, chance);
    }
  });

  test('shares a way’s chance among the settlements beyond a fork', () => {
    const game = pairAmongTowns(['a', 'cross', 24], ['cross', 'b', 24], ['cross', 'c', 24], ['c', 'd', 24]);
    game.play(feverIn('a'));
    const { b, c, ...others } = timesReached(game, 1, 20_000);
    for (const count of [b, c]) expectShare(count, 20_000, 1 / 40);
    expect(others).toEqual({ a: 20_000 });
  });

  test('begins after a walker’s time, not a coach’s, and at a ship’s pace on water', () => {
    const transport = { name: 'Packet', pace: 120, fare: 0, feeds: true, shelters: true };
    const game = pairAmongTowns(
      ['a', 'cross', 24],
      ['cross', 'b', 36],
      ['a', 'c', 120, { transport }],
      ['a', 'd', 120, { transport, countryId: 'sea' }],
    );
    setFigures(game, { carriedOneIn: 1 });
    game.play(feverIn('a'), restFor(7));
    const news = game.journal.filter(({ event }) => event.type === 'outbreakReaches');
    expect(news.map(({ at, text, secret }) => [dayOf(at), text, secret])).toEqual([
      [3, 'Fever reaches d', true],
      [5, 'Fever reaches b', true],
      [7, 'Fever reaches c', true],
    ]);
  });

  test('does not take a closed way, go against a one-way way or come back to a place that is spared', () => {
    const game = pairAmongTowns(
      ['a', 'b', 24],
      ['c', 'a', 24, { oneWay: true }],
      ['a', 'd', 24],
      ['a', 'e', 24],
    );
    setFigures(game, { carriedOneIn: 1 });
    game.play({ type: 'closeWay', id: 'a-b' }, feverIn('d'), {
      type: 'endOutbreak',
      placeId: 'd',
      diseaseId: 'fever',
    });
    game.play(feverIn('a'), restFor(3));
    expect(stagesOf(game)).toEqual({ a: 'raging', d: 'over', e: 'brewing' });
    game.play({ type: 'closeWay', id: 'a-b', closed: false }, restFor(2));
    expect(stagesOf(game).b).toBe('brewing');
  });

  test('is the same however time is sliced, and writes a line a day at most', () => {
    const start = pairAmongTowns();
    addTowns(start.whole, 100);
    start.play(
      feverIn('town 30'),
      feverIn('town 31'),
      { type: 'split', who: ['Bo'] },
      { type: 'moveTo', placeId: 'town 32' },
    );
    const [whole, sliced] = [new Game(start.whole), new Game(start.whole)];
    whole.play(restFor(150));
    for (let slice = 0; slice < 120; slice++) sliced.play(restFor(1.25));
    expect(whole.whole.outbreaks.length).toBeGreaterThan(20);
    expect(sliced.whole).toEqual(whole.whole);
    expect(sliced.journal).toEqual(whole.journal);
    const days = whole.journal.filter(({ event }) => event.type === 'outbreakReaches').map(({ at }) => at);
    expect(new Set(days).size).toBe(days.length);
  });
});

describe('the GM', () => {
  test('sets a stage afresh, ends an epidemic with its carriers, and removes one without a trace', () => {
    const game = pairAmongTowns(['a', 'b', 240]);
    setFigures(game, { carriedOneIn: 1 });
    game.play(feverIn('a'), restFor(2), feverIn('a', 'waning'));
    expect(game.whole.outbreaks).toContainEqual({ ...FEVER_IN_A, stage: 'waning', until: 17 });
    expect(stagesOf(game)).toEqual({ a: 'waning', b: 'coming' });
    game.play({ type: 'tellOfOutbreak', ...FEVER_IN_A }, { type: 'endEpidemic', diseaseId: 'fever' });
    expect(stagesOf(game)).toEqual({ a: 'over' });
    game.play({ type: 'removeOutbreak', ...FEVER_IN_A });
    expect([game.whole.outbreaks, game.campaign.known.outbreaks]).toEqual([[], []]);
  });

  test.each([
    feverIn('nowhere'),
    { ...feverIn('a'), diseaseId: 'nothing' },
    feverIn('a', 'over'),
    { type: 'endOutbreak', ...FEVER_IN_A },
    { type: 'tellOfOutbreak', placeId: 'nowhere', diseaseId: 'fever' },
    { type: 'closeWay', id: 'nothing' },
    { type: 'keepApart', isApart: true, promptId: 'gone' },
  ])('is refused %j', (command) => {
    expect(pairAmongTowns(['a', 'b', 24]).refusalOf(command)).toBeDefined();
  });

  test.each([
    { type: 'removePlace', id: 'a' },
    { type: 'unshelve', shelf: 'diseases', id: 'fever' },
  ])('takes an outbreak and the news of it away with $type', (command) => {
    const game = pairAmongTowns(['a', 'b', 24]);
    game.play(feverIn('a'), { type: 'tellOfOutbreak', ...FEVER_IN_A }, command);
    expect([game.whole.outbreaks, game.campaign.known.outbreaks]).toEqual([[], []]);
  });

  test('keeps the worse outbreak of two places that are merged', () => {
    const game = pairAmongTowns(['a', 'b', 24]);
    game.play(feverIn('b', 'waning'), feverIn('a'));
    for (const placeId of ['b', 'a']) game.play({ type: 'tellOfOutbreak', placeId, diseaseId: 'fever' });
    game.play({ type: 'mergePlaces', id: 'a', intoId: 'b' });
    expect(game.whole.outbreaks).toMatchObject([{ placeId: 'b', stage: 'raging' }]);
    expect(game.campaign.known.outbreaks).toMatchObject([{ placeId: 'b', stage: 'raging' }]);
  });
});
