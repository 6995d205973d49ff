import { expect, test } from 'vitest';
import { timeOn } from '../../core';
import { walker } from '../../testing';
import { fallIll, onTheRoad, until, waitingFor } from '../../testing/ailing';
import { stop } from '../../testing/route';
import { complaintsOf } from './complaints';
import { prognosisOf } from './prognosis';
import type { Clothing } from '../../rules/gear';
import { dressed } from '../../testing/gear';

const prognosis = (game, id = 'Ash') => prognosisOf(game.campaign, game.who(id), game.who(id).illnesses[0]);
const complaints = (game) => complaintsOf(game.campaign, game.who('Ash'));

function hungryAndThirsty(leg = {}) {
  const game = onTheRoad('proficiency', { bonuses: [{ name: 'Hardy', value: 2, appliesTo: 'saves' }] }, leg);
  fallIll(game);
  game.play({ type: 'editCharacter', id: 'Ash', changes: { daysWithout: { food: 2, water: 1 } } });
  return game;
}

test('levels that tonight’s meal will lift do not count toward death', () => {
  const game = hungryAndThirsty();
  expect(prognosis(game).courses[0].death).toBeCloseTo(0.1213056, 9);
  expect(complaints(game)[0]).toMatchObject({
    name: 'Thirst',
    held: false,
    next: { what: 'At the meal, the exhaustion goes', at: timeOn(1, 18) },
  });
});

test('with nothing to eat or drink they do', () => {
  const game = hungryAndThirsty({ dry: true });
  game.campaign.journey.watered = false;
  game.play({ type: 'setSupplies', changes: { rations: 0 } });
  // Three more levels kill: three failures running, or after a first-night success, or four around a later one.
  expect(prognosis(game).courses[0].death).toBeCloseTo(0.6 ** 3 + 0.4 * 0.6 ** 3 + 2 * 0.4 * 0.6 ** 4, 9);
  expect(complaints(game)[0]).toMatchObject({ name: 'Thirst', held: true });
});

test('two doses are marked for the two of three patients who will get them', () => {
  const game = onTheRoad('proficiency', {}, {}, [walker('Bo'), walker('Cy')]);
  const names = ['Ash', 'Bo', 'Cy'];
  for (const name of names) fallIll(game, 'fever', name);
  game.play(
    { type: 'addExhaustion', who: 'Cy', level: { cause: 'disease', diseaseId: 'fever' } },
    { type: 'setSupplies', changes: { medicine: 2 } },
    { type: 'setProtocols', changes: { giveMedicine: true } },
  );
  expect(names.map((name) => prognosis(game, name).given.medicine)).toEqual([true, false, true]);
  expect(prognosis(game).caveats).toContain('Medicine is this patient’s share: 1 dose, one a night.');
});

test('bed rest is marked through a rest, and not once it is over', () => {
  const game = onTheRoad('proficiency');
  fallIll(game);
  game.play({ type: 'restDays', days: 2 });
  const marked = [];
  for (let morning = 0; morning < 2; morning++) {
    marked.push(prognosis(game).given.bedRest);
    game.roll(2);
  }
  expect([...marked, prognosis(game).given.bedRest]).toEqual([true, true, false]);
});

test.each(['heat', 'cold'])(
  'after a night in camp, the next save against %s is timed for the march',
  (temperature) => {
    const use = `${temperature}Gear` as Clothing;
    const game = dressed(onTheRoad('proficiency', {}, { temperature }), use);
    game.play({ type: 'setCampGear', use: 'tents', has: true });
    until(game, 6, 'rest');
    game.play({ type: 'setOwnClothing', use, who: ['Ash'], has: false });
    // Two hours of heat in camp count as one on the march. Tents keep the cold off until setting out.
    const at = timeOn(2, temperature === 'heat' ? 11 : 12);
    expect(complaints(game)[0].next.at).toBe(at);
    game.play({ type: 'travelDay' });
    expect([game.campaign.clock, waitingFor(game)]).toEqual([at, [temperature]]);
  },
);

test('no save is promised when the party will be under a roof first', () => {
  const leg = { miles: 6, temperature: 'cold', to: stop('Inn', { shelters: true }) };
  expect(complaints(onTheRoad('proficiency', {}, leg))).toEqual([]);
});
