import { describe, expect, test } from 'vitest';
import { newDice } from '../../core';
import { Game, walker } from '../../testing';
import { goTo, walk, whereIs } from '../../testing/crossroads';
import { feverIn, pairAmongTowns, restFor, setFigures } from '../../testing/towns';
import { keepsApart } from '../../world';
import { outbreaksAtDawn } from './stricken';

const entriesOf = ({ journal }, type) => journal.filter(({ event }) => event.type === type);
const promptsOf = ({ campaign }) => campaign.prompts.map(({ kind }) => kind);
const MONTAGE = { type: 'montage' };
const SURE = { days: 14, exposure: 100 };

/** Bound for `b` by way of `a`, which is half a day off. Everyone is exposed there, and nobody falls ill. */
function boundThrough(stage, plans = {}) {
  const game = pairAmongTowns(['home', 'a', 12], ['a', 'b', 48]);
  game.whole.library.diseases = [{ ...game.whole.library.diseases[0], dc: 1 }];
  setFigures(game, { brewing: SURE, spreading: SURE, raging: SURE, carriedOneIn: 0 });
  game.whole.rules.prices.inn = 1;
  game.campaign.supplies.purse = 100;
  game.play(feverIn('a', stage), goTo('b'));
  Object.assign(game.campaign.journey.ahead[0], plans);
  return game;
}

describe('exposure', () => {
  test.each([
    ['brewing', 0.05],
    ['spreading', 0.15],
    ['raging', 0.3],
    ['waning', 0.1],
  ])('while it is %s is %d for each visitor, with the usual save', (stage, chance) => {
    const start = pairAmongTowns(['home', 'a', 3], ['a', 'b', 3]);
    start.whole.party = Array.from({ length: 100 }, (_, at) => walker(`Pilgrim ${at}`));
    start.campaign.protocols.keepApart = false;
    start.play(feverIn('a', stage), goTo('b'));
    let [exposed, ill] = [0, 0];
    for (let seed = 0; seed < 40; seed++) {
      const game = new Game({ ...start.whole, dice: newDice(seed).state() });
      game.play(MONTAGE);
      exposed += entriesOf(game, 'outbreakExposure').length;
      ill += game.whole.party.filter(({ illnesses }) => illnesses.length > 0).length;
    }
    // +0 fails DC 15 seven times in ten.
    for (const [count, share] of [
      [exposed, chance],
      [ill, chance * 0.7],
    ])
      expect(Math.abs(count / 4000 - share)).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / 4000));
  });

  test.each([
    [0, 1],
    [1, 1],
    [3, 3],
  ])('over %i nights is %i days', (nights, days) => {
    const game = boundThrough('brewing', { nights });
    game.play(MONTAGE);
    expect(entriesOf(game, 'outbreakExposure')).toHaveLength(2 * days);
  });

  test('comes once to those who leave a town where it has just begun', () => {
    const game = boundThrough('raging');
    game.play(feverIn('home'), walk(1));
    expect(entriesOf(game, 'outbreakExposure')).toHaveLength(2);
  });

  test('and the question are switched off with disease', () => {
    const game = boundThrough('raging');
    game.whole.rules.hazards.disease = false;
    game.play(walk(4));
    expect([promptsOf(game), entriesOf(game, 'outbreakExposure')]).toEqual([[], []]);
  });
});

describe('at the gate', () => {
  test('a brewing outbreak asks nothing, and nothing of it is public', () => {
    const game = boundThrough('brewing');
    game.play(walk(4));
    expect(entriesOf(game, 'save')).toHaveLength(2);
    expect([promptsOf(game), game.campaign.known.outbreaks]).toEqual([[], undefined]);
    expect(game.journal.filter(({ secret, text }) => !secret && text.includes('Fever'))).toEqual([]);
  });

  test('those who keep apart risk nothing, eat their own food and buy nothing, until they go in', () => {
    const game = boundThrough('raging', { nights: 3, rationsToBuy: 10 });
    game.play(walk(4));
    expect(promptsOf(game)).toEqual(['outbreak']);
    game.play({ type: 'keepApart', isApart: true }, { ...restFor(2), montage: false });
    expect(game.campaign.supplies).toMatchObject({ rations: 96, purse: 100 });
    expect([promptsOf(game), entriesOf(game, 'outbreakExposure')]).toEqual([[], []]);

    game.play({ type: 'keepApart', isApart: false }, { ...restFor(0.5), montage: false });
    const purse = 100 - 10 * game.whole.rules.prices.ration - 2;
    expect(game.campaign.supplies).toMatchObject({ rations: 106, purse });
    expect(entriesOf(game, 'outbreakExposure')).toHaveLength(2);
  });

  test.each([
    [true, 100, 0],
    [false, 100, 2],
    [true, 3, 2],
  ])('a montage with the protocol %s and %i rations has %i exposed', (keepApart, rations, exposed) => {
    const game = boundThrough('raging', { nights: 1 });
    Object.assign(game.campaign.protocols, { keepApart, forage: true });
    game.campaign.supplies.rations = rations;
    game.play(MONTAGE);
    expect(whereIs(game)).toBe('b');
    expect(entriesOf(game, 'outbreakExposure')).toHaveLength(exposed);
  });

  test('one that shows itself about the group asks once, and they go back in when it is over', () => {
    const game = pairAmongTowns(['home', 'a', 12]);
    setFigures(game, { brewing: { days: 2, exposure: 0 } });
    game.play({ type: 'moveTo', placeId: 'a' }, feverIn('a', 'brewing'), { ...restFor(40), montage: false });
    expect(promptsOf(game)).toEqual(['outbreak']);
    game.play({ type: 'keepApart', isApart: true });
    expect([promptsOf(game), keepsApart(game.campaign)]).toEqual([[], false]);
    expect(
      game.journal
        .filter(({ secret, quiet }) => !secret && !quiet)
        .map(({ text }) => text)
        .slice(-6),
    ).toEqual([
      'The party finds that Fever is spreading in a',
      'The party keeps apart from a',
      'The party finds that Fever is raging in a',
      'The party finds that Fever is waning in a',
      'The party finds that a is free of Fever',
      'The party goes into a',
    ]);
  });

  test('the question goes when the GM ends the outbreak, and they go in', () => {
    const game = boundThrough('raging', { rationsToBuy: 10 });
    game.play(walk(4), { type: 'endOutbreak', placeId: 'a', diseaseId: 'fever' });
    expect([promptsOf(game), keepsApart(game.campaign), game.campaign.supplies.rations]).toEqual([
      [],
      false,
      110,
    ]);
  });

  test('one group may go in while another waits outside', () => {
    const game = boundThrough('raging', { nights: 5 });
    game.play(walk(4), { type: 'keepApart', isApart: true }, { type: 'split', who: ['Bo'] });
    game.play({ type: 'keepApart', isApart: false, groupId: game.who('Bo').groupId }, restFor(1.5));
    expect(entriesOf(game, 'outbreakExposure').map(({ who }) => who)).toEqual([['Bo'], ['Bo']]);
    game.play({ type: 'join', otherId: game.who('Bo').groupId });
    expect(game.campaign.journey.outside).toEqual(['Ann', 'Bo']);
  });
});

describe('a patient', () => {
  function nightsThatStartOne({ contagious = true, placeId = 'a', isApart = false, incubation = '' }) {
    const game = pairAmongTowns(['home', 'a', 12]);
    game.whole.library.diseases = [{ ...game.whole.library.diseases[0], contagious, incubation }];
    game.play({ type: 'moveTo', placeId }, { type: 'keepApart', isApart });
    game.play({ type: 'exposeToDisease', who: ['Ann'], diseaseId: 'fever', save: false });
    const random = newDice('nights');
    return Array.from({ length: 6000 }).filter(() => {
      const campaign = { ...game.campaign };
      outbreaksAtDawn({ campaign, random, montage: true });
      return campaign.outbreaks[0]?.stage === 'brewing';
    }).length;
  }

  test('who is contagious starts an outbreak on one night in six', () => {
    expect(Math.abs(nightsThatStartOne({}) - 1000)).toBeLessThan(4 * Math.sqrt(6000 * (1 / 6) * (5 / 6)));
  });

  test.each([{ contagious: false }, { placeId: 'home' }, { isApart: true }, { incubation: '3' }])(
    'starts none with %j',
    (setting) => expect(nightsThatStartOne(setting)).toBe(0),
  );
});

test('a group cannot be inside a place and keep apart from it', () => {
  const game = pairAmongTowns();
  game.play({ type: 'goInside' }, { type: 'keepApart', isApart: true });
  expect(game.campaign.inside).toBeNull();
  expect(game.refusalOf({ type: 'goInside' })?.message).toContain('keeping apart');
});
